/** Plays against a program's computer so as to see wins in each direction, and at each edge. */
import {
  type BoardSize,
  type Cell,
  drop,
  type Game,
  legalMoves,
  nextDisc,
} from '../../../exercises/connect4.js';
import { type Random, shuffled } from '../../../random.js';
import { allLines, directionOf, edgesOf, isWon } from './lines.js';

export class Explorer {
  /** The directions, the edges in each direction and the discs that games have been won with. */
  readonly seen = new Set<string>();
  private wanted: Cell[][];

  constructor(
    private readonly size: BoardSize,
    private readonly random: Random,
  ) {
    this.wanted = allLines(size);
  }

  /** Returns whether the game was won in a new way. */
  note(game: Game): boolean {
    if (!this.isNew(game)) return false;
    for (const kind of [game.result, ...this.kindsOf(game.winningCells)]) this.seen.add(kind);
    this.wanted = this.wanted.filter((line) => this.isWanted(line));
    return true;
  }

  /** It stops short of a full board, which a program need not cope with. */
  move(game: Game): string | undefined {
    if (game.moves.length + 2 >= this.size.columns * this.size.rows) return undefined;
    const moves = shuffled(legalMoves(game), this.random);
    const worths = moves.map((move) => this.worthOf(drop(game, move)));
    return moves[worths.indexOf(Math.max(...worths))];
  }

  /** A new way to win is welcome from either side, and one that has been seen is put off. */
  private worthOf(next: Game): number {
    if (isWon(next)) return this.isNew(next) ? Infinity : -1000;
    const losses = legalMoves(next)
      .map((move) => drop(next, move))
      .filter(isWon);
    if (losses.length > 0) return losses.every((game) => this.isNew(game)) ? 1000 : -500;
    // A strong computer lets us make no line, so its own are left open in the directions not yet seen.
    let [ours, theirs] = [0, 0];
    for (const line of this.wanted) {
      const discs = line.map(([column, row]) => next.stacks[column][row]).filter(Boolean);
      if (discs.some((disc) => disc !== discs[0])) continue;
      const isUnseen = !this.seen.has(directionOf(line));
      if (discs[0] !== nextDisc(next))
        ours = Math.max(ours, discs.length ** 2 * (isUnseen ? 2 : 1));
      else if (isUnseen) theirs = Math.max(theirs, 10 * discs.length);
    }
    return ours + theirs + this.random.between(0, 3);
  }

  private isNew({ winningCells, result }: Game): boolean {
    return winningCells.length === 4 && (this.isWanted(winningCells) || !this.seen.has(result));
  }

  private isWanted(line: Cell[]): boolean {
    return this.kindsOf(line).some((kind) => !this.seen.has(kind));
  }

  private kindsOf(line: Cell[]): string[] {
    const direction = directionOf(line);
    return [direction, ...edgesOf(line, this.size).map((edge) => `${direction}, ${edge}`)];
  }
}
