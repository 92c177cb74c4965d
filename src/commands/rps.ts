import { Option } from 'commander';
import { parseWholeBetween } from '../lib/numbers.js';
import { LEVELS, type Level } from '../lib/rps/ai.js';
import { play } from './rps/play.js';
import { replayGames } from './rps/replay.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const MOST_ROUNDS = 1_000_000_000;

export const command: CommandSpec<{ rounds?: number; level?: Level; replay?: boolean }> = {
  description:
    'Rock Paper Scissors against an AI that predicts your throw from the earlier rounds, and has ' +
    'chosen before you throw. Answer rock, paper, scissors or their initials, or quit.',
  operands: { '[throws...]': 'your throws; with --replay, those of both sides of one game' },
  options: [
    valueOption('--rounds <n>', 'stop after this many rounds', (text) =>
      parseWholeBetween(text, 1, MOST_ROUNDS, 'a number of rounds'),
    ),
    choiceOption('--level <level>', 'how the AI plays, hard unless given', LEVELS),
    new Option(
      '--replay',
      "read games (a player's throws, a tab, the opponent's), and print the AI's throws in the opponent's place",
    ),
  ],
  examples: [
    'pyfinal rps --rounds 20',
    'echo RPSR | pyfinal rps',
    'pyfinal rps --replay < games.txt',
  ],

  run: (args, { rounds = Infinity, level = 'hard', replay }, io) =>
    (replay ? replayGames : play)(args, level, rounds, io),
};
