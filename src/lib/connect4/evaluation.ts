/**
 * What the threats on the board are worth. When the board fills up, someone has to play below a
 * threat, and its row decides who. On an even number of rows, X gets the odd ones and O the even
 * ones: those are each player's favoured rows.
 */
import { countBits } from './bits.js';
import type { Board } from './board.js';
import { type Cells, columnsOf, fromLowestUp } from './cells.js';

const ANY_THREAT = 12;
const FAVOURED_THREAT = 25;
const DECIDING_THREAT = 80;

/** For the player to move. */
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
function liveColumns(threats: Cells, rows: number, rivals: Cells, rivalRows: number): number {
  return columnsOf(
    threats.left & rows & ~(fromLowestUp(rivals.left & rivalRows) << 1),
    threats.middle & rows & ~(fromLowestUp(rivals.middle & rivalRows) << 1),
    threats.right & rows & ~(fromLowestUp(rivals.right & rivalRows) << 1),
  );
}
