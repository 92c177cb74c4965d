import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cut, holds, textOf } from '../../support/property.js';
import { run } from '../../support/run.js';

// prettier-ignore
const PIECES = [
  '1', '2', '0', '05', '500', '1492', '1 2 3 4 5', '5/15/71', '.', ',', ',', ';', '-', '+', 'e', '_', ' ', ' ', '\t', '\n', '\n', '\r\n',
  '[', ']', '(', ')', '"', "'", 'a', 'a b', 'é', '\u0301', '🙂', '\u00a0', '\x1b', 'ft', 'answer:', 'input data:',
];
const input = fc.oneof(
  { weight: 5, arbitrary: textOf(PIECES, 12).map((text) => Buffer.from(text)) },
  { weight: 1, arbitrary: fc.uint8Array().map((bytes) => Buffer.from(bytes)) },
);
const sizes = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 });

test.each([
  'age',
  'username',
  '8ball --seed 1',
  'dmv --seed 1',
  'pig-latin',
  'pig-latin --text',
  'feet-to-yards',
  'reverse',
  'prime',
  'prime --column a',
  'dedupe',
  'dedupe --split --json',
  'average --histogram',
  'average --column 2',
  'letters --each',
  'mastermind',
  'yatzee',
  'guess --secret 2',
])('%s gives an answer or a clean error, wherever the chunks are cut', (commandLine) =>
  holds(
    fc.asyncProperty(input, sizes, async (bytes, chunkSizes) => {
      const whole = await run(commandLine, { stdin: bytes });
      expect(whole.stderr).not.toMatch(/unexpected failure|undefined|NaN/);
      expect(whole.stderr).not.toContain('\x1b');
      expect(whole.code !== 2 || whole.stderr !== '').toBe(true);
      const pieces = await run(commandLine, { stdin: cut(bytes, chunkSizes) });
      expect(pieces).toEqual(whole);
    }),
    200,
  ),
);
