/** Judges guesses at a glance, by the groups that they split the secrets into. */
import { ALL_CODES, type Code, reply, SOLVED, split } from './codes.js';
import { USUAL_COST } from './costs.js';

export interface Candidate {
  guess: Code;
  /** From `split`, largest first. */
  groups: Code[][];
}

const CODE_COUNT = ALL_CODES.length;

/** What one more secret adds to the usual cost of a group of each size. */
const GROWTH = USUAL_COST.slice(1).map((cost, size) => cost - USUAL_COST[size]);

/** A row of replies for each secret. Rows are filled as needed, and take no memory until then. */
const replies = new Uint8Array(CODE_COUNT * CODE_COUNT);

function rowOf(secret: Code): number {
  const row = secret * CODE_COUNT;
  if (replies[row + secret] !== SOLVED) {
    for (let guess = 0; guess < CODE_COUNT; guess++) replies[row + guess] = reply(secret, guess);
  }
  return row;
}

const sizes = new Int32Array(SOLVED + 1);

/** For each guess, the usual costs of the groups that it leaves, added up. */
function estimate(secrets: readonly Code[], guesses: readonly Code[]): Float64Array {
  const rows = Int32Array.from(secrets, rowOf);
  const estimates = new Float64Array(guesses.length);
  for (let index = 0; index < guesses.length; index++) {
    const guess = guesses[index];
    let total = 0;
    for (let group = 0; group <= SOLVED; group++) sizes[group] = 0;
    for (let row = 0; row < rows.length; row++)
      total += GROWTH[sizes[replies[rows[row] + guess]]++];
    // A secret that the guess hits costs nothing more.
    estimates[index] = total - sizes[SOLVED];
  }
  return estimates;
}

/**
 * A number that two splits share if one is a relabelling of the other, and seldom otherwise: it
 * depends only on the replies that the secrets of each group give to each other.
 */
function fingerprint(groups: readonly Code[][]): number {
  const scramble = (bits: number): number => Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  let whole = 0;
  for (const group of groups) {
    let part = 1;
    for (const one of group) {
      let seen = 1;
      for (const other of group) seen += scramble(scramble(replies[one * CODE_COUNT + other] + 1));
      part += scramble(seen);
    }
    whole += scramble(part);
  }
  return whole;
}

/** The guesses whose estimate is within `ceiling`, likeliest first, and no two of them alike. */
export function* candidates(
  secrets: readonly Code[],
  guesses: readonly Code[],
  ceiling: () => number,
): Generator<Candidate> {
  const estimates = estimate(secrets, guesses);
  const seen = new Set<number>();
  for (;;) {
    let next = 0;
    for (let index = 1; index < estimates.length; index++) {
      if (estimates[index] < estimates[next]) next = index;
    }
    if (estimates[next] === Infinity || estimates[next] > ceiling()) return;
    estimates[next] = Infinity;
    const groups = split(secrets, guesses[next]).sort((a, b) => b.length - a.length);
    const print = fingerprint(groups);
    if (groups[0].length < secrets.length && !seen.has(print))
      yield { guess: guesses[next], groups };
    seen.add(print);
  }
}
