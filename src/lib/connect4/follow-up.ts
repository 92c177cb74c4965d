/**
 * A proof without a search. If every column has an even number of empty cells, a player can answer
 * each move in the same column, and so gets every second cell. If the cells that this leaves to the
 * opponent hold no four, the player cannot lose; if the player's own then hold one, the player wins.
 *
 * The player first takes the lowest empty cell, the foot, of one odd column. The other odd columns
 * pair off: a move at one foot is answered at another. To be safe, those feet all count as the
 * opponent's.
 */
import { countBits, lowestBit } from './bits.js';
import type { Board } from './board.js';
import {
  cellAt,
  Cells,
  columnsOf,
  EVEN_ROWS,
  fromLowestUp,
  inLeft,
  inMiddle,
  inRight,
  ODD_ROWS,
  startsOfFours,
  startsOfUprightFours,
} from './cells.js';

export const NO_PROOF = -100;
const DRAW = 0;
export const WIN = 1;

export class FollowUp {
  // Who has which cells in the end, if the opponent gets all the feet.
  private readonly mine = new Cells();
  private readonly theirs = new Cells();
  private readonly feet = new Cells();
  /** The lower cell of each pair, counting the pairs from the top of the board. */
  private lowerRows = ODD_ROWS;

  constructor(private readonly board: Board) {
    if (board.size.rows % 2 === 1) this.lowerRows = EVEN_ROWS;
  }

  /** A score that the player to move is sure of, or NO_PROOF. It skips a proof short of `wanted`. */
  outcome(wanted: number): number {
    const { board, feet } = this;
    const { myThreats } = board.now;
    if (wanted > WIN && (myThreats.left | myThreats.middle | myThreats.right) === 0)
      return NO_PROOF;
    // With an even number of empty cells, taking a foot leaves one odd column with no partner.
    const isOneOver = (board.emptyCells & 1) === 0;
    const unpaired = isOneOver ? this.oddColumnToAThreat() : 0;
    if (isOneOver && unpaired === 0) return NO_PROOF;
    const winScore = Math.max((this.shareOutCells(unpaired) + 1) >> 1, WIN);
    if (winScore < wanted) return NO_PROOF;
    // If all the feet together would not be enough, there is no need to try them one by one.
    if (this.outcomeWith(feet.left, feet.middle, feet.right) === NO_PROOF) return NO_PROOF;
    let best = NO_PROOF;
    for (let rest = columnsOf(feet.left, feet.middle, feet.right); rest !== 0; rest &= rest - 1) {
      const cell = cellAt(lowestBit(rest), board.heights[lowestBit(rest)]);
      const foot = 1 << cell;
      best = Math.max(
        best,
        this.outcomeWith(foot & inLeft(cell), foot & inMiddle(cell), foot & inRight(cell)),
      );
    }
    return best === WIN ? winScore : best;
  }

  /** An odd column, from 1, where answering leads to a threat and so wins; 0 if there is none. */
  private oddColumnToAThreat(): number {
    const { lowerRows } = this;
    const { playable, myThreats } = this.board.now;
    const odd = columnsOf(
      playable.left & ~lowerRows,
      playable.middle & ~lowerRows,
      playable.right & ~lowerRows,
    );
    const found =
      odd &
      columnsOf(
        myThreats.left & lowerRows,
        myThreats.middle & lowerRows,
        myThreats.right & lowerRows,
      );
    return found === 0 ? 0 : 1 + lowestBit(found);
  }

  /** Also says how many cells, at the least, would still be empty on the player's winning turn. */
  private shareOutCells(unpaired: number): number {
    const { area, now } = this.board;
    const { filled, mine, playable, myThreats } = now;
    const bottom = cellAt(unpaired - 1, 0);
    const turned = unpaired === 0 ? 0 : 0xff << bottom;
    const leftRows = this.lowerRows ^ (turned & inLeft(bottom));
    const middleRows = this.lowerRows ^ (turned & inMiddle(bottom));
    const rightRows = this.lowerRows ^ (turned & inRight(bottom));
    this.feet.set(
      playable.left & ~leftRows,
      playable.middle & ~middleRows,
      playable.right & ~rightRows,
    );
    this.mine.set(
      mine.left | (area.left & ~(filled.left | playable.left | leftRows)),
      mine.middle | (area.middle & ~(filled.middle | playable.middle | middleRows)),
      mine.right | (area.right & ~(filled.right | playable.right | rightRows)),
    );
    // The game ends at the first threat that the player gets, so nothing above one is played.
    const leftOver = area.left & fromLowestUp(myThreats.left & this.mine.left);
    const middleOver = area.middle & fromLowestUp(myThreats.middle & this.mine.middle);
    const rightOver = area.right & fromLowestUp(myThreats.right & this.mine.right);
    this.theirs.set(
      area.left & ~(this.mine.left | leftOver),
      area.middle & ~(this.mine.middle | middleOver),
      area.right & ~(this.mine.right | rightOver),
    );
    return countBits(leftOver) + countBits(middleOver) + countBits(rightOver);
  }

  /** The outcome if the player takes these feet, and the opponent gets the others. */
  private outcomeWith(left: number, middle: number, right: number): number {
    const { mine, theirs } = this;
    const myLeft = mine.left | left;
    const myMiddle = mine.middle | middle;
    const myRight = mine.right | right;
    const theirLeft = theirs.left & ~left;
    const theirMiddle = theirs.middle & ~middle;
    const theirRight = theirs.right & ~right;
    let myFours = 0;
    for (let rise = -1; rise <= 1; rise++) {
      const fromLeft = startsOfFours(myLeft, myMiddle, rise);
      const fromMiddle = startsOfFours(myMiddle, myRight, rise);
      // A four that lies straight above one of the player's would be finished too late.
      const dangers =
        (startsOfFours(theirLeft, theirMiddle, rise) & ~fromLowestUp(fromLeft)) |
        (startsOfFours(theirMiddle, theirRight, rise) & ~fromLowestUp(fromMiddle));
      if (dangers !== 0) return NO_PROOF;
      myFours |= fromLeft | fromMiddle;
    }
    const upright =
      startsOfUprightFours(theirLeft) |
      startsOfUprightFours(theirMiddle) |
      startsOfUprightFours(theirRight);
    if (upright !== 0) return NO_PROOF;
    return myFours === 0 ? DRAW : WIN;
  }
}
