/** A Mastermind secret and guesses at it. Each guess is kept as a number, so that millions take little room. */
import { InputError } from '../errors.js';
import { CODE_LENGTH, parseCode } from '../exercises/mastermind.js';
import type { Block, Note } from './blocks.js';
import { DeclaredCount, type ProblemReader, readProblem, valuesOf } from './judge-format.js';
import { TypedList } from './typed-list.js';

const [ZERO, SPACE] = Buffer.from('0 ');

export interface Guesses {
  secret: string;
  guesses: Iterable<number>;
}

export function fourDigits(guess: number): string {
  return String(guess).padStart(CODE_LENGTH, '0');
}

/** Arguments are the secret, then the guesses, with no count. */
export function guessesFromArguments(args: string[]): Guesses {
  const [secret, ...guesses] = [...valuesOf(args.join(' '))].map(parseCode);
  if (guesses.length === 0) throw noGuesses();
  return { secret, guesses: guesses.map(Number) };
}

/** The judge's format: the secret and the number of guesses, then the guesses. */
export function readGuesses(blocks: Iterable<Block>, note: Note): Guesses {
  const reader = new GuessReader();
  readProblem(blocks, reader, note);
  const { secret, count, guesses } = reader;
  count?.check(guesses.length);
  if (secret === undefined || (count === undefined && guesses.length === 0)) throw noGuesses();
  return { secret, guesses: guesses.view() };
}

function noGuesses(): InputError {
  return new InputError('there are no guesses: give a secret, then guesses, such as 1492 2013');
}

class GuessReader implements ProblemReader {
  readonly guesses = new TypedList(Int32Array);
  secret?: string;
  count?: DeclaredCount;

  readLine(values: Iterable<string>, line?: number): void {
    const isFirstLine = this.secret === undefined;
    for (const value of values) {
      const isSecondValue = this.count === undefined && this.guesses.length === 0;
      if (this.secret === undefined) this.secret = parseCode(value);
      // Below the first line, a value is still the count if it is too short to be a guess.
      else if (isSecondValue && (isFirstLine || value.length < CODE_LENGTH)) {
        this.count = new DeclaredCount(value, ['guess', 'guesses'], line);
      } else this.guesses.push(Number(parseCode(value)));
    }
  }

  readPlainLine(bytes: Buffer, start: number, end: number): boolean {
    const lengthBefore = this.guesses.length;
    for (let at = start; at < end; at += CODE_LENGTH + 1) {
      const after = at + CODE_LENGTH;
      const guess =
        after === end || (after < end && bytes[after] === SPACE) ? codeAt(bytes, at) : -1;
      if (guess === -1) {
        this.guesses.length = lengthBefore;
        return false;
      }
      this.guesses.push(guess);
    }
    return true;
  }
}

/** The four different digits at `start` as a number, or -1 if they are anything else. */
function codeAt(bytes: Buffer, start: number): number {
  let code = 0;
  let digitsSeen = 0;
  for (let at = start; at < start + CODE_LENGTH; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9 || digitsSeen & (1 << digit)) return -1;
    digitsSeen |= 1 << digit;
    code = 10 * code + digit;
  }
  return code;
}
