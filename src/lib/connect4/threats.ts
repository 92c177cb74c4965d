/**
 * Sorts the threats on the standard board into kinds, each with a weight of its own. When the board
 * fills up, someone has to play below a threat: X gets the odd rows, and O the even ones.
 */
import { countBits, lowestBit } from './bits.js';
import type { Board } from './board.js';
import { columnsOf, EVEN_ROWS, MAX_CELLS, MAX_COLUMNS, ODD_ROWS } from './cells.js';
import { liveColumns } from './evaluation.js';

/** How many results `balance` and `lowestThreat` have. Each is two kinds: one for either mover. */
const BALANCES = 3 ** 4 * 2;
const LOWEST_THREATS = 3 * 4 * 2 * 3;

const FIRST_BALANCE = MAX_CELLS;
const FIRST_COLUMN = FIRST_BALANCE + 2 * BALANCES;
export const THREAT_KINDS = FIRST_COLUMN + 2 * LOWEST_THREATS;
export const MOST_KINDS_AT_ONCE = 2 + MAX_COLUMNS;

/** Fills `kinds` with those of the position, and says how many there are. The first is the number of discs. */
export function listThreatKinds(board: Board, kinds: Int32Array): number {
  const { myThreats, theirThreats } = board.now;
  const mover = board.count & 1;
  const x = mover === 0 ? myThreats : theirThreats;
  const o = mover === 0 ? theirThreats : myThreats;
  const threatened = columnsOf(x.left | o.left, x.middle | o.middle, x.right | o.right);
  kinds[0] = board.count;
  if (threatened === 0) return 1;

  const xOdd = liveColumns(x, ODD_ROWS, o, EVEN_ROWS);
  const xEven = liveColumns(x, EVEN_ROWS, o, EVEN_ROWS);
  const oOdd = liveColumns(o, ODD_ROWS, x, ODD_ROWS);
  const oEven = liveColumns(o, EVEN_ROWS, x, ODD_ROWS);
  kinds[1] = FIRST_BALANCE + 2 * balance(xOdd, xEven, oOdd, oEven) + mover;
  let count = 2;
  for (let rest = threatened; rest !== 0; rest &= rest - 1) {
    const column = lowestBit(rest);
    const kind = lowestThreat(x.column(column), o.column(column), board.heights[column]);
    kinds[count++] = FIRST_COLUMN + 2 * kind + mover;
  }
  return count;
}

/** How many columns each side has with odd and with even threats, and whether odd ones share any. */
function balance(xOdd: number, xEven: number, oOdd: number, oEven: number): number {
  const counts = 27 * upToTwo(xOdd) + 9 * upToTwo(xEven) + 3 * upToTwo(oOdd) + upToTwo(oEven);
  return 2 * counts + ((xOdd & oOdd) === 0 ? 0 : 1);
}

/** A column's lowest threat: whose it is, whose lies on top of it, odd or even, and how far off. */
function lowestThreat(xRows: number, oRows: number, height: number): number {
  const row = lowestBit(xRows | oRows);
  const owners = 4 * (ownersAt(xRows, oRows, row) - 1) + ownersAt(xRows, oRows, row + 1);
  const distance = Math.min(Math.max(row - height - 1, 0), 2);
  return 3 * (2 * owners + (row & 1)) + distance;
}

/** 0 for nobody, 1 for X, 2 for O, 3 for both. */
function ownersAt(xRows: number, oRows: number, row: number): number {
  return ((xRows >> row) & 1) + 2 * ((oRows >> row) & 1);
}

function upToTwo(columns: number): number {
  return Math.min(countBits(columns), 2);
}
