export const TOPIC = /play|start|guess/i;

export const ASKS = {
  forGuess: /guess/i,
  /** Without these, "Guess again?" asks for the guess. */
  whether: /\b(y|yes|do you|would you|are you|want|wanna|ready)\b/i,
  toPlayAgain: /play again|(another|new) (game|round)/i,
};

export const SAYS = {
  won: /congra|figured? it|you (got|guessed|found) (it|the|my|right|correct)|you w[io]n\b|well done/i,
  /** Also said of a miss, as in "close to the correct number". */
  mayHaveWon:
    /(?<!not |n't |in)correct|that's (it|right)|(took you|\bin) \d{1,4} (tr|guess|attempt)/i,
  lost: /\b(los[et]|out of|over|sorry|no more|failed|wrong|invalid)\b/i,
  temperature: /\b(hot|warm|cold)\b/i,
  /** "Scalding hot" may be said of the right guess too, but these cannot. */
  missed: /\b(warm|cold|too (high|low)|wrong|incorrect)\b/i,
  direction: /\btoo (high|low|big|small)\b|\b(higher|lower)\b/gi,
  tooHigh: /\btoo (high|big)\b|\b(go|try|aim|guess) lower\b/i,
  tooLow: /\btoo (low|small)\b|\b(go|try|aim|guess) higher\b/i,
  /** Only the farthest hint has these words, and few write it out in full. */
  farthest: /\b(icy|freezing|miserabl[ey])\b/i,
  game: /guess|number/i,
  countInWords: /\b(one|two|three|first|second|third)\b/i,
};

/** What marks each closing remark, by the fewest tries that earn it. */
export const REMARKS = new Map([
  [1, /\blucky\b/i],
  [2, /\bamazing\b/i],
  [5, /\bok(ay)?\b/i],
  [7, /\bmeh\b/i],
  [8, /not your game/i],
  [10, /\bworst\b/i],
]);
