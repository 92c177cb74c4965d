import { Option } from 'commander';
import { type Level, LEVELS } from '../lib/connect4/opponent.js';
import { badValue } from '../lib/errors.js';
import { type BoardSize, parseSize, STANDARD_SIZE } from '../lib/exercises/connect4.js';
import { parseNumber } from '../lib/numbers.js';
import { play } from './connect4/play.js';
import { answerBest, answerSolve } from './connect4/positions.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const TIMEOUT_SECONDS = 60;

interface Options {
  players?: '1' | '2';
  level?: Level;
  first?: 'you' | 'ai';
  size?: BoardSize;
  moves?: string;
  best?: boolean;
  solve?: boolean;
  timeout?: number;
}

export const command: CommandSpec<Options> = {
  description:
    'Connect 4: take turns to drop a disc into a column, and win with four in a line, across, up ' +
    'or diagonally. Answer with a column, undo, hint or quit.',
  options: [
    choiceOption('--players <n>', '1 (the default) plays against the AI', ['1', '2']),
    choiceOption('--level <level>', 'how well the AI plays; hard by default', LEVELS),
    choiceOption('--first <who>', 'who is X, and starts; you by default', ['you', 'ai']),
    valueOption('--size <size>', 'COLUMNSxROWS, from 4x4 to 9x8 (the default)', parseSize),
    valueOption('--moves <columns>', 'start after these moves, such as 5546', (text) =>
      text.trim(),
    ),
    new Option('--best', "print the AI's column for --moves, or for each line").conflicts('solve'),
    new Option('--solve', 'print the exact score of --moves, or of each line'),
    valueOption(
      '--timeout <seconds>',
      `how long --solve may take on one position (${TIMEOUT_SECONDS})`,
      parseSeconds,
    ),
  ],
  examples: [
    'pyfinal connect4',
    'pyfinal connect4 --level easy --size 7x6',
    'pyfinal connect4 --players 2',
    'pyfinal connect4 --best --moves 5546',
    'pyfinal connect4 --solve --size 7x6 < positions.txt',
  ],

  run(_, options, io) {
    const { size = STANDARD_SIZE, level = 'hard', moves, timeout = TIMEOUT_SECONDS } = options;
    if (options.solve) return answerSolve({ size, moves }, timeout, io);
    if (options.best) return answerBest({ size, moves }, level, io);
    const aiDisc = options.first === 'ai' ? 'X' : 'O';
    return play(
      { size, level, moves: moves ?? '', aiDisc: options.players === '2' ? undefined : aiDisc },
      io,
    );
  },
};

function parseSeconds(text: string): number {
  const seconds = parseNumber(text);
  if (seconds.lte(0)) throw badValue(text, 'is not a time limit: use seconds above 0, such as 60');
  return seconds.toNumber();
}
