import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { asks, prints, printsJson } from '../support/tables.js';

prints([
  [['reverse', 'Python', ' a b'], '', 'nohtyP\nb a \n'],
  ['reverse', 'a🇸🇪\r\n\ncafe\u0301 ', '🇸🇪a\n\n e\u0301fac\n'],
  ['reverse', '', ''],
  ['reverse -5x -- --json', '', 'x5-\nnosj--\n'],
]);
printsJson([
  [
    'reverse',
    'ab\n\n',
    [
      { input: 'ab', output: 'ba' },
      { input: '', output: '' },
    ],
  ],
]);
asks([['reverse', ['abc'], 'cba\n']]);

test('control characters reach a pipe as they are, and a terminal spelled out', async () => {
  expect((await run(['reverse', 'J2[\x1b'])).stdout).toBe('\x1b[2J\n');
  expect((await run(['reverse', 'J2[\x1b'], { typed: [] })).stdout).toBe('\\u001b[2J\n');
  expect((await run(['reverse', '\x9b', '--json'])).stdout).toBe(
    '{"input":"\\u009b","output":"\\u009b"}\n',
  );
});
