/** An estimate of who is ahead: open fours, added up move by move, and the threats that stand. */
import { countBits } from './bits.js';
import type { Board } from './board.js';
import { type Cells, columnsOf, fromLowestUp } from './cells.js';
import { gainOf } from './patterns.js';

/** What a search asks of an estimate. It calls `start` first, and tells of each move from there. */
export interface Evaluation {
  /** The lead in open fours of the player to move. */
  start(): number;
  /** What the move just played added to its player's lead. */
  lastMoveGain(): number;
  /** The last move is about to be undone. */
  takeBack(): void;
  /** For the player to move. */
  threatsWorth(): number;
}

/** Rules of thumb that suit any board. They measure a lead from where the search starts. */
export function plainEvaluation(board: Board): Evaluation {
  return {
    start: () => 0,
    lastMoveGain: () => lastMoveGain(board),
    takeBack: () => {},
    threatsWorth: () => threatsWorth(board),
  };
}

/** A four across counts for more on a low row, which is reached sooner. */
const WEIGHT_OF_ROW = [3, 3, 2, 2, 1, 1, 1, 0];
const PER_HALF_COLUMN_OFF_CENTRE = 3;

const ANY_THREAT = 12;
const FAVOURED_THREAT = 25;
const DECIDING_THREAT = 80;

/** What the move just played did for its player's open fours, and against the opponent's. */
function lastMoveGain({ now, lines, heights, size }: Board): number {
  const across = gainOf(lines.across) * WEIGHT_OF_ROW[heights[now.column] - 1];
  const offCentre = Math.abs(2 * now.column + 1 - size.columns);
  return (
    across + gainOf(lines.rising) + gainOf(lines.falling) - PER_HALF_COLUMN_OFF_CENTRE * offCentre
  );
}

/**
 * For the player to move. When the board fills up, someone has to play below a threat, and its row
 * decides who. With an even number of rows, the odd ones favour X and the even ones O.
 */
export function threatsWorth(board: Board): number {
  const { myThreats, theirThreats } = board.now;
  const myRows = board.favouredRows();
  const myFavoured = liveColumns(myThreats, myRows, theirThreats, ~myRows);
  const myOthers = liveColumns(myThreats, ~myRows, theirThreats, ~myRows);
  const theirFavoured = liveColumns(theirThreats, ~myRows, myThreats, myRows);
  const theirOthers = liveColumns(theirThreats, myRows, myThreats, myRows);

  const hasLastMove = (board.emptyCells & 1) === 1;
  const verdict = hasLastMove
    ? 0 - waitingGame(theirFavoured, myFavoured, myOthers)
    : waitingGame(myFavoured, theirFavoured, theirOthers);
  return (
    Math.imul(DECIDING_THREAT, verdict) +
    FAVOURED_THREAT * (countBits(myFavoured) - countBits(theirFavoured)) +
    ANY_THREAT * (countBits(myOthers) - countBits(theirOthers))
  );
}

/**
 * Who wins if no new threat is made: 1 for the challenger, -1 for the player who would fill the
 * last cell, 0 for neither. A challenger's favoured threat beats any number of the other's, but is
 * cancelled by one of the other's on the same kind of row in another column.
 */
function waitingGame(challenges: number, favoured: number, others: number): number {
  const lead = countBits(challenges) - countBits(others & ~challenges);
  if (lead > 0) return 1;
  return favoured !== 0 || lead < -1 ? -1 : 0;
}

/** The columns with a threat on these rows, unless a rival's favoured threat lies below it. */
export function liveColumns(
  threats: Cells,
  rows: number,
  rivals: Cells,
  rivalRows: number,
): number {
  return columnsOf(
    threats.left & rows & ~(fromLowestUp(rivals.left & rivalRows) << 1),
    threats.middle & rows & ~(fromLowestUp(rivals.middle & rivalRows) << 1),
    threats.right & rows & ~(fromLowestUp(rivals.right & rivalRows) << 1),
  );
}
