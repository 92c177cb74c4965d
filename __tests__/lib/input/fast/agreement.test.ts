/** Each fast path against the rule that it stands in for. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatHint } from '../../../../src/lib/exercises/mastermind.js';
import { pigLatinText, WORD_END } from '../../../../src/lib/exercises/pig-latin.js';
import {
  average,
  countLetters,
  dedupe,
  isPrime,
  mastermindHint,
  nameHand,
  reverseText,
} from '../../../../src/lib/index.js';
import { tallyLetters } from '../../../../src/lib/input/fast/letter-tally.js';
import { changeInPieces } from '../../../../src/lib/input/long-lines.js';
import { reversedLines } from '../../../../src/lib/input/fast/reversed-lines.js';
import { isSmallPrime } from '../../../../src/lib/input/fast/small-primes.js';
import { foldCase } from '../../../../src/lib/unicode.js';
import { holds, textOf } from '../../../support/property.js';
import { run } from '../../../support/run.js';
import { sieve } from '../../../support/sieve.js';

const lines = fc.array(
  textOf(['a', 'A', 'b', '1', ' ', '\u00a0', 'é', 'e\u0301', 'ß', '🇸', '👩‍👧'], 3),
  { minLength: 2, maxLength: 80, size: 'max' },
);
const asInput = (texts) => texts.map((text) => `${text}\n`).join('');
const digits = (most) => textOf([...'0001999'], most).map((text) => text || '0');

test('average', () => {
  const number = fc.oneof(
    fc.integer({ min: -3, max: 3 }).map(String),
    fc
      .tuple(fc.constantFrom('', '-', '+'), digits(18), digits(18))
      .map(([sign, whole, part]) => `${sign}${whole}.${part}`),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n.toExponential(18)),
    fc.constantFrom(
      '9999999999999999999',
      '99999999999999999999',
      '-0.10000000000000000001',
      '-0.1',
      '1_0',
      '10.',
      '1E+1',
      '0e5',
      '1e4999',
      '999999999999999',
      '-0',
      '0.1',
      '0.10000000000000000001',
      '0.09999999999999999999',
      '1e400',
      '2e400',
      '-1e400',
      '1e-400',
      '9007199254740993',
      '9007199254740992',
    ),
  );
  return holds(
    fc.asyncProperty(
      fc.array(number, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.constantFrom('\n', ' '),
      async (numbers, separator) => {
        const { stdout } = await run('average --json', { stdin: numbers.join(separator) });
        expect(JSON.parse(stdout)).toEqual(average(numbers));
      },
    ),
  );
});

test('average of numbers whose sum passes 2^53', async () => {
  const { stdout } = await run('average --decimals 1', { stdin: '999999999999999\n'.repeat(1001) });
  expect(stdout).toContain('mean: 999999999999999.0\n');
});

test('average of more numbers than one exact addition holds', async () => {
  const stdin = '9999999999999999999\n'.repeat(2 ** 20 + 1);
  expect((await run('average', { stdin })).stdout).toContain('mean: 9999999999999999999\n');
});

test('average refuses what the rule refuses', () =>
  holds(
    fc.asyncProperty(textOf([...'019.-+eE'], 6), async (text) => {
      fc.pre(!/^-*$/.test(text));
      const { code } = await run('average', { stdin: `1\n2\n${text}\n` });
      if (code === 0) expect(average([text]).count).toBe(1);
      else expect(() => average([text])).toThrow();
    }),
    300,
  ));

test('a row of a table is read in the same way at its top and far below', () => {
  const filler = (delimiter) => `${['x', '7', 'y'].join(delimiter)}\n`.repeat(101);
  const cell = fc.oneof(
    fc.constantFrom('', ' ', 'a', 'Total', '"Sum"', '5', '"5"', '2.5', '1.250', '-3e2', 'NA', '5%'),
    fc.constantFrom('"a,;\tb"', '"a""b"', '"a\n9,9,9\nb"', '5"', '"5', '""', '\u00a0', ' "5"'),
  );
  const row = fc.oneof(fc.tuple(cell, cell, cell), fc.array(cell, { maxLength: 4 }));
  return holds(
    fc.asyncProperty(row, fc.constantFrom(',', ';', '\t'), async (cells, delimiter) => {
      const [header, text] = [['a', 'b', 'c'], cells].map((each) => `${each.join(delimiter)}\n`);
      const read = async (stdin) => {
        const { stdout, stderr, code } = await run('average --column b', { stdin });
        return code === 0 ? { stdout, notes: stderr.replace(/line \d+/g, '') } : code;
      };
      expect(await read(header + filler(delimiter) + text)).toEqual(
        await read(header + filler(delimiter).slice(0, 6) + text + filler(delimiter).slice(6)),
      );
    }),
    250,
  );
});

test('dedupe', () =>
  holds(
    fc.asyncProperty(lines, async (texts) => {
      const stdin = asInput(['x', 'y', ...texts]);
      const trimmed = ['x', 'y', ...texts.map((text) => text.trim()).filter(Boolean)];
      expect((await run('dedupe', { stdin })).stdout).toBe(asInput(dedupe(trimmed)));
      expect((await run('dedupe -i', { stdin })).stdout).toBe(asInput(dedupe(trimmed, foldCase)));
      expect((await run('dedupe --lines', { stdin })).stdout).toBe(
        asInput(dedupe(['x', 'y', ...texts])),
      );
    }),
    100,
  ));

test('reverse', () => {
  holds(
    fc.property(lines, (texts) => {
      expect(String(reversedLines(Buffer.from(asInput(texts))))).toBe(
        asInput(texts.map(reverseText)),
      );
    }),
  );
  const long = 'ab🇸🇪e\u0301'.repeat(40_000);
  expect(String(reversedLines(Buffer.from(`${long}\n`))) === `${reverseText(long)}\n`).toBe(true);
});

test('letters', () => {
  holds(
    fc.property(lines, (texts) => {
      const blocks = texts.map((text) => ({ bytes: Buffer.from(`${text}\n`) }));
      expect(tallyLetters(blocks)).toEqual(countLetters(texts.join('\n')));
    }),
  );
});

test('pig-latin on a long line', () => {
  const long = "Don't  stop,🙂𐐀x 'now'. ".repeat(10_000);
  expect(changeInPieces(long, WORD_END, pigLatinText) === pigLatinText(long)).toBe(true);
});

test('prime', () => {
  expect(sieve(200_000).filter((prime, n) => isSmallPrime(n) !== prime)).toEqual([]);
  expect([1373653, 25326001, 161304001, 960946321].filter(isSmallPrime)).toEqual([]);
  return holds(
    fc.asyncProperty(fc.integer({ min: 0, max: 1_000_000_050 }), async (start) => {
      const numbers = Array.from({ length: 100 }, (_, step) => start + step);
      const verdicts = numbers.map((n) => `${n} is ${isPrime(n) ? '' : 'not '}prime`);
      expect((await run('prime', { stdin: asInput(numbers) })).stdout).toBe(asInput(verdicts));
    }),
    100,
  );
});

test('yatzee', () => {
  const hand = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 5, maxLength: 5 });
  return holds(
    fc.asyncProperty(
      fc.array(hand, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(' ', ',', ', '),
      async (hands, separator) => {
        const { stdout } = await run('yatzee', {
          stdin: asInput([hands.length, ...hands.map((dice) => dice.join(separator))]),
        });
        expect(stdout).toBe(hands.flat().includes(7) ? '' : `${hands.map(nameHand).join(' ')}\n`);
      },
    ),
  );
});

test('mastermind', () => {
  const code = fc.nat(9999).map((number) => String(number).padStart(4, '0'));
  return holds(
    fc.asyncProperty(
      fc.array(code, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(' ', '\n', ', '),
      async (guesses, separator) => {
        const { stdout } = await run('mastermind', {
          stdin: `0472 ${guesses.length}\n${guesses.join(separator)}`,
        });
        const isValid = guesses.every((guess) => new Set(guess).size === 4);
        expect(stdout).toBe(
          isValid
            ? `${guesses.map((guess) => formatHint(mastermindHint('0472', guess))).join(' ')}\n`
            : '',
        );
      },
    ),
  );
});
