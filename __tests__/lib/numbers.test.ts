import { expect, test } from '@jest/globals';
import { parseNumber, parseWhole } from '../../src/lib/numbers.js';

test.each([
  ['+5', '5'],
  ['-5', '-5'],
  ['−5', '-5'],
  ['.5', '0.5'],
  ['5.', '5'],
  ['1e3', '1000'],
  ['1E−3', '0.001'],
  ['1_000', '1000'],
  ['007', '7'],
  ['-0.0', '0'],
  ['0e999999999', '0'],
  ['5.e1', '50'],
])('%s is %s', (text, plain) => {
  expect(parseNumber(text).toFixed()).toBe(plain);
});

test.each([
  '',
  '.',
  '-',
  '0x10',
  'NaN',
  'Infinity',
  '12abc',
  '1e',
  '1__0',
  '_1',
  '1_',
  '1.2.3',
  '--1',
  '1 2',
  '½',
])('%p is not a number', (text) => {
  expect(() => parseNumber(text)).toThrow('not a number');
});

test('a number has at most 5,000 digits, with its exponent written out', () => {
  for (const text of ['1e4999', '9'.repeat(5000), '1e-5000']) {
    expect(parseNumber(text).toFixed().replace('0.', '')).toHaveLength(5000);
  }
  for (const text of [
    '1e5000',
    '9'.repeat(5001),
    '9'.repeat(1e6),
    '1e-5001',
    `1e${'9'.repeat(400)}`,
  ]) {
    expect(() => parseNumber(text)).toThrow('5,000 digits');
  }
});

test('a whole number may be written with a point or an exponent', () => {
  expect(['6.0', '0.6e1', '60e-1'].map(parseWhole)).toEqual([6n, 6n, 6n]);
  expect(() => parseWhole('6.0000000000000000001')).toThrow('fraction');
});
