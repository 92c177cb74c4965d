/** `mastermind --play`: the computer holds the secret. */
import { InputError } from '../../lib/errors.js';
import {
  drawSecret,
  formatHint,
  mastermindHint,
  parseCode,
} from '../../lib/exercises/mastermind.js';
import { findKeyword } from '../../lib/input/keywords.js';
import { type Clue, secretsLeft } from '../../lib/mastermind/clues.js';
import { breakCode, nextGuess } from '../../lib/mastermind/codebreaker.js';
import type { Io } from '../../lib/terminal/io.js';
import { plural } from '../../lib/text.js';
import { filled } from '../shared/items.js';

const RULES = `I hold a secret: four different digits.
I answer a guess with X-Y: X digits are
in place, and Y are right but elsewhere.
Type hint for help, or quit to give up.`;

export async function play(args: string[], io: Io): Promise<void> {
  if (args.length > 0) {
    throw new InputError('--play draws its own secret and asks for guesses: give it no codes');
  }
  const secret = drawSecret(io.random());
  const player = io.dialogue();
  const { bold } = io.narrationColors;
  player.tell(RULES);

  const clues: Clue[] = [];
  while (clues.at(-1)?.guess !== secret) {
    const answer = await player.ask({ prompt: 'Your guess?', parse: filled(parseAnswer) });
    if (answer === 'quit') break;
    if (answer === 'hint') {
      const left = plural(secretsLeft(clues).length, 'secret is', 'secrets are');
      player.tell(`${left} left. Try ${bold(nextGuess(clues))}.`);
      continue;
    }
    const hint = mastermindHint(secret, answer);
    clues.push({ guess: answer, hint });
    player.tell(`Guess ${clues.length}: ${answer} gets ${bold(formatHint(hint))}`);
  }

  const guesses = clues.map(({ guess }) => guess);
  player.tell(farewell(secret, guesses));
  io.result({ secret, guesses });
}

/** A guess, whose digits may stand apart, or a keyword. */
function parseAnswer(text: string): string {
  const code = /^\d([\s,]+\d){3}$/.test(text) ? text.replace(/\D/g, '') : text;
  return findKeyword(text, ['hint', 'quit']) ?? parseCode(code);
}

function farewell(secret: string, guesses: string[]): string {
  if (guesses.at(-1) !== secret) return `The secret was ${secret}.`;
  const found = `You found ${secret} in ${plural(guesses.length, 'guess', 'guesses')}!`;
  return `${found}\nI would have needed ${breakCode(secret).length}.`;
}
