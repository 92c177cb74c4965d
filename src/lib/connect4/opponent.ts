/** The computer's choice of a move, at each level. */
import { type BoardSize, formatSize, STANDARD_SIZE } from '../exercises/connect4.js';
import { pick, type Random, shuffled } from '../random.js';
import { listBits } from './bits.js';
import { Board } from './board.js';
import {
  HARD_DEPTH,
  MEDIUM_SIGHT,
  OPENING_DISCS,
  PLAIN_BUDGET,
  QUICK_SOLVE_NODES,
  SOLVABLE_CELLS,
  TUNED_BUDGET,
} from './budgets.js';
import { attempt, Effort } from './effort.js';
import { plainEvaluation } from './evaluation.js';
import { isCertain } from './lookahead.js';
import { Ranker } from './ranking.js';
import { Solver } from './solver.js';
import { TunedEvaluation } from './tuned-evaluation.js';
import { WEIGHTS } from './weights.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const EASY_BLOCKS_PERCENT = 60;

export class Opponent {
  private readonly board: Board;
  private readonly effort: Effort;
  private readonly solver: Solver;
  private readonly ranker: Ranker;
  private readonly isTuned: boolean;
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
    this.isTuned = level === 'hard' && formatSize(size) === formatSize(STANDARD_SIZE);
    const evaluation = this.isTuned
      ? new TunedEvaluation(this.board, WEIGHTS)
      : plainEvaluation(this.board);
    this.ranker = new Ranker(this.board, this.effort, evaluation, random);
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
    else if (this.level === 'medium') this.choice = this.ranker.rank(safe, MEDIUM_SIGHT).ranked[0];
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
    const { nodes, endingNodes, sharedNodes, openingWhim, whim } = this.isTuned
      ? TUNED_BUDGET
      : PLAIN_BUDGET;
    const sight = {
      depth: HARD_DEPTH,
      nodes: isEnding ? endingNodes : nodes,
      whim: count < OPENING_DISCS ? openingWhim : whim,
    };
    // An empty board gives the plain estimate nothing to go on, and the centre lies in the most fours.
    const { ranked, value } =
      count === 0 && !this.isTuned
        ? { ranked: this.centreFirst(safe), value: 0 }
        : this.ranker.rank(safe, sight);
    this.choice = ranked[0];
    if (!isCertain(value) && !isEnding) return;
    this.attempt(sharedNodes - sight.nodes, () => {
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

  private centreFirst(columns: number[]): number[] {
    const centre = (this.board.size.columns - 1) / 2;
    return columns.toSorted((one, other) => Math.abs(one - centre) - Math.abs(other - centre));
  }

  private attempt(nodes: number, search: () => void): boolean {
    return attempt(this.board, this.effort, nodes, search);
  }
}
