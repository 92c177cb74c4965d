/** Seeded inputs for the pipeline benchmarks. Each maker gives the text of `count` items, in pieces. */
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { rollDice } from '../../src/lib/dice.js';
import { drawSecret } from '../../src/lib/exercises/mastermind.js';
import { pick, type Random, seededRandom } from '../../src/lib/random.js';
import { SCRATCH } from '../measure.js';

export type Maker = (count: number, random: Random) => Iterable<string>;

function* lines(count: number, make: (index: number) => string): Generator<string> {
  for (let index = 0; index < count; index++) yield `${make(index)}\n`;
}

const hex = (bits: number): string => (bits >>> 0).toString(16).padStart(8, '0');

const double = (random: Random): number => (random.between(0, 2 ** 53 - 1) / 2 ** 53) * 1000;

export const twoDecimals: Maker = (count, random) =>
  lines(count, () => (random.between(0, 99_999) / 100).toFixed(2));

/** Doubles as Python prints them, with up to 17 significant digits. */
export const fullPrecision: Maker = (count, random) => lines(count, () => String(double(random)));

/** A header, and rows whose third column is the one to read. Every tenth name is in quotes. */
export const table: Maker = function* (count, random) {
  yield 'id,name,score,comment\n';
  yield* lines(count, (index) => {
    const name = index % 10 === 0 ? `"student ${index}"` : `student-${index}`;
    const score = (random.between(0, 99_999) / 100).toFixed(2);
    return `${index},${name},${score},${pick(['on time', 'late', ''], random)}`;
  });
};

export const oneDigit: Maker = (count, random) => lines(count, () => String(random.between(0, 9)));

export const counting: Maker = (count) => lines(count, (index) => String(index + 1));

export const belowBillion: Maker = (count, random) =>
  lines(count, () => String(random.between(0, 999_999_999)));

export const linesOf32: Maker = (count, random) =>
  lines(count, () => [0, 1, 2, 3].map(() => hex(random.between(0, 2 ** 32 - 1))).join(''));

/** Lines of 16 characters, each of which occurs twice, in a shuffled order. */
export const halfDistinct: Maker = (count, random) => {
  const ids = Int32Array.from({ length: count }, (_, index) => index >> 1);
  return lines(count, (index) => {
    const other = random.between(index, count - 1);
    const id = ids[other];
    ids[other] = ids[index];
    return hex(Math.imul(id, 0x9e3779b1)) + hex(Math.imul(id, 0x85ebca6b));
  });
};

export const hands: Maker = function* (count, random) {
  yield `${count}\n`;
  yield* lines(count, () => rollDice(5, random).join(' '));
};

export const guesses: Maker = function* (count, random) {
  const codes = Array.from({ length: 50_000 }, () => drawSecret(random));
  yield `${codes[0]} ${count}\n`;
  for (let index = 1; index <= count; index++)
    yield pick(codes, random) + (index < count ? ' ' : '\n');
};

/** Writes an input over the one before it, and gives its path. */
export function writeInput(make: Maker, count: number): string {
  const path = join(SCRATCH, `input-${count}`);
  const file = openSync(path, 'w');
  let pending = '';
  for (const piece of make(count, seededRandom(1))) {
    if ((pending += piece).length < 2 ** 16) continue;
    writeSync(file, pending);
    pending = '';
  }
  writeSync(file, pending);
  closeSync(file);
  return path;
}
