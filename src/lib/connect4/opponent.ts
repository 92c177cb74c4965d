/** The computer's choice of a move, at each level. */
import type { BoardSize } from '../exercises/connect4.js';
import { pick, type Random, shuffled } from '../random.js';
import { listBits } from './bits.js';
import { Board } from './board.js';
import { Effort } from './effort.js';
import { isCertain, Lookahead, UNBOUNDED } from './lookahead.js';
import { Solver } from './solver.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** How far a level looks. `whim` is the most that chance adds to a move's value. */
interface Sight {
  depth: number;
  nodes: number;
  whim: number;
}
const MEDIUM: Sight = { depth: 3, nodes: 100_000, whim: 40 };
const HARD: Sight = { depth: 40, nodes: 600_000, whim: 4 };
/** More whim early on sends each game its own way, at the time when that costs least. */
const HARD_OPENING: Sight = { ...HARD, whim: 40 };
const OPENING_DISCS = 16;
/** Near the end, nodes are better spent on solving. */
const ENDING_NODES = 300_000;

const QUICK_SOLVE_NODES = 100_000;
/** What looking ahead and a second try at solving have between them. */
const SHARED_NODES = 900_000;
/** With more empty cells than this, only a quick win can be proved in time. */
const SOLVABLE_CELLS = 46;
const EASY_BLOCKS_PERCENT = 60;

export class Opponent {
  private readonly board: Board;
  private readonly effort: Effort;
  private readonly solver: Solver;
  private readonly lookahead: Lookahead;
  /** The best move so far, which stands if a search is cut short. */
  private choice = 0;

  /** `onWork` is called many times a second while it thinks. */
  constructor(
    size: BoardSize,
    private readonly level: Level,
    private readonly random: Random,
    onWork?: () => void,
  ) {
    this.board = new Board(size);
    this.effort = new Effort(onWork);
    this.solver = new Solver(this.board, this.effort);
    this.lookahead = new Lookahead(this.board, this.effort);
  }

  /** The column to play, from 1, after the legal moves of an unfinished game. */
  bestColumn(moves: string): number {
    this.board.load(moves);
    const { now } = this.board;
    const wins = listBits(now.columnsAt(now.myThreats, 0));
    const blocks = listBits(now.columnsAt(now.theirThreats, 0));
    const open = listBits(now.openColumns());
    const safe = shuffled(listBits(now.safeColumns()), this.random);

    if (wins.length > 0) this.choice = pick(wins, this.random);
    else if (this.level === 'easy') this.playCarelessly(open, blocks);
    else if (safe.length === 0) this.choice = pick(blocks.length > 0 ? blocks : open, this.random);
    else if (safe.length === 1) this.choice = safe[0];
    else if (this.level === 'medium') this.choice = this.lookAhead(safe, MEDIUM).ranked[0];
    else this.playHard(safe);
    return this.choice + 1;
  }

  /** Often blocks a four, and otherwise takes the more central of two columns drawn by chance. */
  private playCarelessly(open: number[], blocks: number[]): void {
    const notices = blocks.length > 0 && this.random.between(1, 100) <= EASY_BLOCKS_PERCENT;
    const drawn = [0, 1].map(() => pick(notices ? blocks : open, this.random));
    this.choice = this.centreFirst(drawn)[0];
  }

  private playHard(safe: number[]): void {
    if (this.attempt(QUICK_SOLVE_NODES, () => this.playPerfectly(safe))) return;
    const { count, emptyCells } = this.board;
    const isEnding = emptyCells <= SOLVABLE_CELLS;
    const sight = { ...(count < OPENING_DISCS ? HARD_OPENING : HARD) };
    if (isEnding) sight.nodes = ENDING_NODES;
    // An empty board gives the estimate nothing to go on, and the centre lies in the most fours.
    const { ranked, value } =
      count === 0 ? { ranked: this.centreFirst(safe), value: 0 } : this.lookAhead(safe, sight);
    this.choice = ranked[0];
    if (!isCertain(value) && !isEnding) return;
    this.attempt(SHARED_NODES - sight.nodes, () => {
      // Who wins is cheaper to find than how soon, and matters more.
      if (!isCertain(value)) this.secureOutcome(ranked);
      this.playPerfectly(ranked);
    });
  }

  private playPerfectly(columns: number[]): void {
    const score = this.solver.score();
    this.choice = columns.find((column) => this.solver.reaches(column, score)) ?? this.choice;
  }

  /** Passes over each move that is proved to lose, and then looks for one that is proved to win. */
  private secureOutcome(ranked: number[]): void {
    const holding = ranked.find((column) => {
      this.choice = column;
      return this.solver.reaches(column, 0);
    });
    this.choice = holding ?? ranked[0];
    this.choice = ranked.find((column) => this.solver.reaches(column, 1)) ?? this.choice;
  }

  /** Searches one move deeper each time. A move that proves better goes to the front. */
  private lookAhead(safe: number[], sight: Sight): { ranked: number[]; value: number } {
    const ranked = [...safe];
    const whims = Array.from(this.board.heights, () => this.random.between(0, sight.whim));
    const deepest = Math.min(sight.depth, this.board.emptyCells);
    let value = 0;
    this.lookahead.forget(sight.nodes);
    this.attempt(sight.nodes, () => {
      for (let depth = 1; depth <= deepest; depth++) {
        let best = -UNBOUNDED;
        for (const column of [...ranked]) {
          const found = this.lookahead.valueOf(column, depth, best - whims[column], UNBOUNDED, 0);
          const liking = isCertain(found) ? found : found + whims[column];
          if (liking <= best) continue;
          best = liking;
          ranked.unshift(...ranked.splice(ranked.indexOf(column), 1));
        }
        value = best;
      }
    });
    return { ranked, value };
  }

  private centreFirst(columns: number[]): number[] {
    const centre = (this.board.size.columns - 1) / 2;
    return columns.toSorted((one, other) => Math.abs(one - centre) - Math.abs(other - centre));
  }

  private attempt(nodes: number, search: () => void): boolean {
    const { count } = this.board;
    const isFinished = this.effort.finishes(nodes, search);
    while (this.board.count > count) this.board.undo();
    return isFinished;
  }
}
