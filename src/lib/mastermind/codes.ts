/** Codes and hints as small numbers, because a search compares millions of them. */
import { CODE_LENGTH, type Hint } from '../exercises/mastermind.js';

/** A position in `CODE_TEXTS`. */
export type Code = number;
/** A hint as one number: see `replyOf`. */
export type Reply = number;

export const DIGITS = [...'0123456789'];

/** Every row of `length` different symbols, in order. */
export function arrangements(symbols: readonly string[], length: number): string[] {
  if (length === 0) return [''];
  return arrangements(symbols, length - 1).flatMap((start) =>
    symbols.filter((symbol) => !start.includes(symbol)).map((symbol) => start + symbol),
  );
}

export const CODE_TEXTS: readonly string[] = arrangements(DIGITS, CODE_LENGTH);
export const ALL_CODES: readonly Code[] = CODE_TEXTS.map((_, code) => code);

const CODE_BY_VALUE = new Uint16Array(DIGITS.length ** CODE_LENGTH);
/** One bit for each digit that a code has. */
const DIGIT_SETS = new Uint16Array(ALL_CODES.length);
/** A code's digits, four bits each. */
const DIGIT_ROWS = new Uint16Array(ALL_CODES.length);
CODE_TEXTS.forEach((text, code) => {
  CODE_BY_VALUE[Number(text)] = code;
  DIGIT_ROWS[code] = parseInt(text, 16);
  for (const digit of text) DIGIT_SETS[code] |= 1 << Number(digit);
});

const SET_SIZES = new Uint8Array(1 << DIGITS.length);
for (let set = 1; set < SET_SIZES.length; set++) SET_SIZES[set] = SET_SIZES[set >> 1] + (set & 1);

/** `text` must have passed `parseCode`. */
export function codeOf(text: string): Code {
  return CODE_BY_VALUE[Number(text)];
}

export function replyOf({ exact, misplaced }: Hint): Reply {
  return exact * (CODE_LENGTH + 1) + misplaced;
}

export const SOLVED = replyOf({ exact: CODE_LENGTH, misplaced: 0 });

/** The same as `replyOf(mastermindHint(secret, guess))`, without strings. */
export function reply(secret: Code, guess: Code): Reply {
  const differences = DIGIT_ROWS[secret] ^ DIGIT_ROWS[guess];
  let exact = 0;
  for (let place = 0; place < CODE_LENGTH; place++) {
    if (((differences >> (4 * place)) & 15) === 0) exact++;
  }
  return exact * CODE_LENGTH + SET_SIZES[DIGIT_SETS[secret] & DIGIT_SETS[guess]];
}

/** The secrets that a guess does not hit, grouped by their reply to it, lowest reply first. */
export function split(secrets: readonly Code[], guess: Code): Code[][] {
  const groups: Code[][] = [];
  for (const secret of secrets) {
    if (secret !== guess) (groups[reply(secret, guess)] ??= []).push(secret);
  }
  return groups.filter((group) => group.length > 0);
}

/** The digits that none of the secrets has. */
export function absentDigits(secrets: readonly Code[]): string[] {
  const present = secrets.reduce((set, secret) => set | DIGIT_SETS[secret], 0);
  return DIGITS.filter((digit) => (present & (1 << Number(digit))) === 0);
}
