/** The English of Connect 4. */
export const ASKS_FOR_ROWS = /\b(rows|height|high|tall)\b/i;
export const ASKS_FOR_COLUMNS = /\b(columns|cols|width|wide)\b/i;
export const ASKS_FOR_ROW = /(?<!in a )\brow\b/i;
export const ASKS_FOR_LENGTH = /in a row|to (win|connect)|connect how/i;
export const ASKS_FOR_PLAYERS = /\bplayers\b|\b(1|one) or (2|two)\b/i;
export const ASKS_FOR_SIGN =
  /\b(symbol|character|letter|token|piece|marker|sign|x\W{1,4}or\W{1,4}o)\b/i;
export const TWO_PEOPLE =
  /\b(2|two)\W?player|multi|friend|pvp|\b(human|player)\W{1,3}vs?\W{1,3}(human|player)/i;
export const OFFERS_COMPUTER = /\b(computer|ai|cpu|bot)\b/i;
export const TELLS_OF_A_MOVE = /\b(played|placed|dropped|chose|picked|selected|moved|last move)\b/i;
export const LETTERED_COLUMNS = /\bA\W{1,9}B\W{1,9}C\b/i;
/** Between two people, this is said to whoever has just moved. */
export const YOU_WIN = /\byou('ve| have| are the)? w[io]n(ner)?[!.]*(,|$)/i;
/** An empty cell that makes a row look like a border. */
export const DASH = /^[-_=]$/;
/** In the name of a variable or a function. */
export const LOOKS_AHEAD = /depth|mini?_?max|negamax|mcts|simulat/i;
export const RANGE = /\b([01]) ?(?:-|to|and|through) ?(\d+)\b/;

/** How a disc of each colour may be drawn: as a picture, by its initial, or in a terminal's colour. */
export const COLOURS: Record<string, RegExp> = {
  red: /🔴|🟥|^r$|[[;][349]1[m;]/iu,
  yellow: /🟡|🟨|^y$|[[;][349]3[m;]/iu,
  blue: /🔵|🟦|^b$|[[;][349]4[m;]/iu,
  green: /🟢|🟩|^g$|[[;][349]2[m;]/iu,
  black: /⚫|⬛|^b$/iu,
  white: /⚪|⬜|^w$/iu,
};
