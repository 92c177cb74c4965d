export const ASKS = {
  forDoor: /door/i,
  toKeep: /\bk\W?eep/i,
  toSwitch: /\b(switch|swap|change|trade)\b/i,
  toPlayAgain: /(play|go|try your luck) again|(another|new) (game|round)|replay/i,
};

export const SAYS = {
  money: /[$€£] ?-?\d[\d.]{0,30}|(?<![\d.])\d[\d.]{0,30} ?(?:[$€£](?! ?\d)|dollar|buck)/gi,
  /** "x 10", "10x" and "10 times". */
  multiplier: /(?<![a-z])[x×*] ?\d[\d.]{0,9}|(?<![\d.$])\d[\d.]{0,9}(?:x\b| times\b)/gi,
  takesHome: /tak(e|es|ing) home|walk(s|ing)? away|go(es|ing)? home|\byou(?:'ve| have)? w[io]n\b/i,
  otherwise: /could|would|\bif\b|\bdoor|more|extra|instead/i,
};

/** What is tried at any question, besides the words that the program itself tests for. */
export const USUAL_REPLIES = ['1', '2', 'y', 'n', 'yes', 'no', 'keep', 'deal', 'k', 'd'];

/** What the three doors may be called. */
export const DOOR_NAMES = ['1 2 3', '0 1 2', 'A B C', 'a b c', 'one two three', 'left middle right']
  .map((names) => names.split(' '))
  .concat(['door', 'Door'].map((word) => [`${word} 1`, `${word} 2`, `${word} 3`]));
