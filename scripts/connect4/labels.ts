/** Says who is winning in each position of a game: by proof where the solver can, else by hindsight. */
import { Board } from '../../src/lib/connect4/board.js';
import { attempt, Effort } from '../../src/lib/connect4/effort.js';
import { Solver } from '../../src/lib/connect4/solver.js';
import { STANDARD_SIZE } from '../../src/lib/exercises/connect4.js';
import type { Turn } from './self-play.js';

export interface Example {
  moves: string;
  /** X's prospects: 1 for a win, a half for a draw, 0 for a loss. */
  label: number;
  isSolved: boolean;
}

/** A lead of so many points makes the odds of winning e to 1. */
export const POINTS_PER_LOG_ODDS = 200;
/** The share of an unsolved position's label that comes from the next one's. */
const HINDSIGHT = 0.8;
const FIRST_SOLVABLE_PLY = 20;

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export class Labeller {
  private readonly board = new Board(STANDARD_SIZE);
  private readonly effort = new Effort();
  private readonly solver = new Solver(this.board, this.effort);

  constructor(private readonly solverNodesPerGame: number) {}

  /** Where the solver's nodes run out, a label blends the search's value with the next label. */
  label(turns: Turn[]): Example[] {
    const examples = turns.map(({ moves, value }) => {
      const label = forX(moves, chanceOf(value / POINTS_PER_LOG_ODDS));
      return { moves, label, isSolved: false };
    });
    if (this.solverNodesPerGame > 0) this.solve(examples);
    for (let index = turns.length - 2; index >= 0; index--) {
      const example = examples[index];
      if (example.isSolved || turns[index].isStray) continue;
      example.label += HINDSIGHT * (examples[index + 1].label - example.label);
    }
    return examples;
  }

  /** Works back from the end of the game, as each solved position helps with the one before. */
  private solve(examples: Example[]): void {
    attempt(this.board, this.effort, this.solverNodesPerGame, () => {
      for (const example of examples.toReversed()) {
        const { moves, label } = example;
        if (moves.length < FIRST_SOLVABLE_PLY) break;
        this.board.load(moves);
        example.label = forX(moves, this.outcome(forX(moves, label) > 0.5));
        example.isSolved = true;
      }
    });
  }

  /** For the player to move. A right guess takes one question, and a wrong one two. */
  private outcome(seemsAhead: boolean): number {
    const { solver } = this;
    if (!seemsAhead && !solver.scoresAtLeast(0)) return 0;
    if (solver.scoresAtLeast(1)) return 1;
    return solver.scoresAtLeast(0) ? 0.5 : 0;
  }
}

/** Turns the prospects of the player to move into X's, or back. */
function forX(moves: string, prospects: number): number {
  return moves.length % 2 === 0 ? prospects : 1 - prospects;
}
