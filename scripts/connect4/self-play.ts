/** Positions to learn from: games that a set of weights plays against itself. */
import { listBits } from '../../src/lib/connect4/bits.js';
import { Board } from '../../src/lib/connect4/board.js';
import { Effort } from '../../src/lib/connect4/effort.js';
import { isCertain } from '../../src/lib/connect4/lookahead.js';
import { Ranker } from '../../src/lib/connect4/ranking.js';
import { TunedEvaluation, type Weights } from '../../src/lib/connect4/tuned-evaluation.js';
import { STANDARD_SIZE } from '../../src/lib/exercises/connect4.js';
import { pick, type Random } from '../../src/lib/random.js';

export interface Turn {
  moves: string;
  /** What the search made of the position, in points for the player to move. */
  value: number;
  /** The move was drawn by chance, so what came of it says nothing of this position. */
  isStray: boolean;
}

const WHIM = 20;
const MOST_NODES = 30_000;
/** Stray moves show the weights positions that they would not choose. */
const STRAY_OPENING_MOVES = 6;
const STRAY_PERCENT = 4;

/** Each call of the result plays a game, up to where the search sees who wins. */
export function selfPlayer(weights: Weights, depth: number, random: Random): () => Turn[] {
  const board = new Board(STANDARD_SIZE);
  const ranker = new Ranker(board, new Effort(), new TunedEvaluation(board, weights), random);
  return () => {
    const turns: Turn[] = [];
    const strayMoves = random.between(1, STRAY_OPENING_MOVES);
    let moves = '';
    board.load(moves);
    for (let safe; (safe = listBits(board.now.safeColumns())).length > 0;) {
      let column = safe[0];
      // A search never estimates a position with a forced move.
      if (safe.length > 1) {
        const { ranked, value } = ranker.rank(safe, { depth, nodes: MOST_NODES, whim: WHIM });
        const isStray = board.count < strayMoves || random.between(1, 100) <= STRAY_PERCENT;
        turns.push({ moves, value: value - WHIM / 2, isStray });
        if (isCertain(value)) break;
        column = isStray ? pick(safe, random) : ranked[0];
      }
      board.play(column);
      moves += column + 1;
    }
    return turns;
  };
}
