/** Plays against a program's computer so as to see as many different lines of four as it allows. */
import {
  type BoardSize,
  type Cell,
  drop,
  type Game,
  legalMoves,
  LINE_LENGTH,
  nextDisc,
} from '../../../exercises/connect4.js';
import { type Random, shuffled } from '../../../random.js';
import { allLines, DIRECTION_NAMES, directionOf, isWon, lengthsAt } from './lines.js';

export class Explorer {
  readonly directions = new Set<string>();
  private unseen: Cell[][];

  constructor(
    size: BoardSize,
    private readonly random: Random,
  ) {
    this.unseen = allLines(size);
  }

  note(game: Game): void {
    if (!isWon(game)) return;
    if (game.winningCells.length === LINE_LENGTH)
      this.directions.add(directionOf(game.winningCells));
    const made = this.newLines(game);
    this.unseen = this.unseen.filter((line) => !made.includes(line));
  }

  /** It stops short of a full board, which a program need not cope with. */
  move(game: Game): string | undefined {
    const { size, moves } = game;
    if (moves.length + 2 >= size.columns * size.rows) return undefined;
    const rated = shuffled(legalMoves(game), this.random).map((move) => ({
      move,
      worth: this.worthOf(drop(game, move)),
    }));
    return rated.reduce((best, one) => (one.worth > best.worth ? one : best)).move;
  }

  /** A new line is welcome from either side, and one that has been seen is put off. */
  private worthOf(next: Game): number {
    if (isWon(next)) return this.newLines(next).length > 0 ? Infinity : -1000;
    const { stacks } = next;
    const theirs = nextDisc(next);
    const theirWins = legalMoves(next).flatMap((move) => {
      const lengths = lengthsAt(stacks, Number(move) - 1, theirs);
      return DIRECTION_NAMES.filter((_, at) => lengths[at] >= LINE_LENGTH);
    });
    if (theirWins.length > 0)
      return theirWins.some((name) => this.directions.has(name)) ? -500 : 1000;
    // A strong computer lets us make no line, so its own are left open in the directions still wanted.
    let [ourBest, theirBest] = [0, 0];
    for (const line of this.unseen) {
      const discs = line.map(([column, row]) => stacks[column][row]).filter(Boolean);
      if (discs.some((disc) => disc !== discs[0])) continue;
      const isWanted = !this.directions.has(directionOf(line));
      if (discs[0] !== theirs) ourBest = Math.max(ourBest, discs.length ** 2 * (isWanted ? 2 : 1));
      else if (isWanted) theirBest = Math.max(theirBest, 10 * discs.length);
    }
    return ourBest + theirBest + this.random.between(0, 3);
  }

  private newLines({ stacks, result }: Game): Cell[][] {
    return this.unseen.filter((line) =>
      line.every(([column, row]) => stacks[column][row] === result),
    );
  }
}
