/** `--best` and `--solve`: one answer for each position. */
import { Board } from '../../lib/connect4/board.js';
import { Effort } from '../../lib/connect4/effort.js';
import { type Level, Opponent } from '../../lib/connect4/opponent.js';
import { Solver } from '../../lib/connect4/solver.js';
import { badValue } from '../../lib/errors.js';
import { type BoardSize, type Game, replay } from '../../lib/exercises/connect4.js';
import type { Io } from '../../lib/terminal/io.js';
import { withCommas } from '../../lib/text.js';
import { answerEach } from '../shared/items.js';

interface Source {
  size: BoardSize;
  /** The one position to answer. Without it, positions are read. */
  moves?: string;
}

export function answerBest(source: Source, level: Level, io: Io): Promise<void> {
  const opponent = new Opponent(source.size, level, io.random(), () =>
    io.progress.update('Thinking'),
  );
  return answerPositions(source, io, ({ moves, result }) => {
    if (result === 'draw') throw badValue(moves, 'fills the board: give a game that is not over');
    const column = opponent.bestColumn(moves);
    io.answer(String(column), { moves, column });
  });
}

export function answerSolve(source: Source, seconds: number, io: Io): Promise<void> {
  let current = { moves: '', deadline: 0 };
  const effort = new Effort((nodes) => {
    io.progress.update(`Solving: ${withCommas(nodes)} positions`);
    if (performance.now() < current.deadline) return;
    const cure = 'raise --timeout, or use --best for a good move';
    throw badValue(current.moves, `was not solved in ${seconds} s: ${cure}`);
  });
  const board = new Board(source.size);
  const solver = new Solver(board, effort);

  return answerPositions(source, io, ({ moves }) => {
    current = { moves, deadline: performance.now() + 1000 * seconds };
    board.load(moves);
    effort.nodes = 0;
    const score = solver.score();
    io.answer(`${moves} ${score}`, { moves, score, nodes: effort.nodes });
  });
}

function answerPositions(
  { size, moves }: Source,
  io: Io,
  answer: (game: Game) => void,
): Promise<void> {
  return answerEach(moves === undefined ? [] : [moves], io, {
    prompt: 'The moves so far, such as 4453?',
    parse: (line) => parsePosition(line, size),
    answer(game) {
      answer(game);
      // The next position may take a minute, and this answer should not wait for it.
      io.out.flush();
    },
  });
}

/** The moves that start a line. A score or a comment may follow them. */
function parsePosition(line: string, size: BoardSize): Game {
  if (/^\d([\s,]+\d){2,999}$/.test(line)) {
    throw badValue(line, 'has gaps between its moves: write them together, such as 4453');
  }
  const game = replay(line.replace(/(?<=\d)[\s,;#].*/s, ''), size);
  if (game.winningCells.length > 0) {
    throw badValue(game.moves, `is already won by ${game.result}: give a game that is not over`);
  }
  return game;
}
