/** `mastermind --solve`: the computer breaks the code. */
import { badValue } from '../../lib/errors.js';
import { CODE_LENGTH, formatHint, type Hint, parseCode } from '../../lib/exercises/mastermind.js';
import { valuesOf } from '../../lib/input/judge-format.js';
import { findKeyword } from '../../lib/input/keywords.js';
import { type Clue, contradiction, parseHint } from '../../lib/mastermind/clues.js';
import { breakCode, nextGuess } from '../../lib/mastermind/codebreaker.js';
import type { Dialogue } from '../../lib/terminal/dialogue.js';
import type { Io } from '../../lib/terminal/io.js';
import { plural } from '../../lib/text.js';
import { answerEach, emptyInput, filled } from '../shared/items.js';

const RULES = `Think of four different digits.
Answer my guess with X-Y: X digits are
in place, and Y are right but elsewhere.
Type undo to take a hint back, or quit.`;

type Answer = Hint | 'undo' | 'quit';

export function solve(args: string[], io: Io): Promise<void> {
  return args.length > 0 ? playOut(args, io) : questionPlayer(io);
}

function playOut(args: string[], io: Io): Promise<void> {
  const secrets = [...valuesOf(args.join(' '))];
  if (secrets.length === 0) throw emptyInput();
  return answerEach(secrets, io, {
    prompt: 'Which secret?',
    parse: parseCode,
    answer(secret) {
      const guesses = breakCode(secret);
      io.answer(guesses.join(' '), { secret, guesses });
    },
  });
}

async function questionPlayer(io: Io): Promise<void> {
  const player = io.dialogue();
  player.tell(RULES);

  const clues: Clue[] = [];
  let secret: string | null = null;
  while (secret === null) {
    const guess = nextGuess(clues);
    player.tell(`Guess ${clues.length + 1}: ${io.narrationColors.bold(guess)}`);
    const answer = await askAbout(guess, clues, player);
    if (answer === 'quit') break;
    if (answer === 'undo') {
      clues.pop();
      continue;
    }
    clues.push({ guess, hint: answer });
    if (answer.exact === CODE_LENGTH) secret = guess;
  }

  const guesses = clues.map(({ guess }) => guess);
  const effort = plural(guesses.length, 'guess', 'guesses');
  player.tell(secret === null ? 'Your secret is safe.' : `I found ${secret} in ${effort}.`);
  io.result({ secret, guesses });
}

/** Asks until the hint fits the earlier ones. One that does not can be undone, or typed over. */
async function askAbout(guess: string, clues: readonly Clue[], player: Dialogue): Promise<Answer> {
  const parse = filled((text) => parseAnswer(text, clues.length > 0));
  let conflict: readonly Clue[] | undefined;
  for (;;) {
    const answer = await player.ask({ prompt: `Your hint for ${guess}?`, parse });
    if (answer === 'undo' && conflict !== undefined) {
      conflict = undefined;
      player.tell(`Guess ${clues.length + 1}: ${guess}`);
      continue;
    }
    if (typeof answer === 'string') return answer;

    const all = [...clues, { guess, hint: answer }];
    conflict = contradiction(all);
    if (conflict === undefined) return answer;
    player.tell('These hints contradict each other:');
    for (const clue of conflict) {
      player.tell(`  guess ${all.indexOf(clue) + 1}: ${clue.guess} got ${formatHint(clue.hint)}`);
    }
    player.tell(`Type undo, or a new hint for ${guess}.`);
  }
}

function parseAnswer(text: string, canUndo: boolean): Answer {
  const keyword = findKeyword(text, ['undo', 'quit']);
  if (keyword === 'undo' && !canUndo) {
    throw badValue(text, 'has no hint to take back: give one first, such as 1-2');
  }
  return keyword ?? parseHint(text);
}
