import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { prints, printsJson, refuses } from '../support/tables.js';

const RULE = '-'.repeat(37);
const CARD = `${RULE}\nWashington Driver License\nDL 5015208\nLN Mullen\nFN Anthony James\nDOB 05/15/71\nEXP 05/15/21\n${RULE}\n`;

prints([
  [['dmv', 'anthony JAMES mullen', '05/15/71', '--seed', '1'], '', CARD],
  ['dmv anthony james mullen 5/15/1971 --seed 1', '', CARD],
  ['dmv --seed 1', 'cher\n1/1/70\n\nanthony james mullen\nMay 15, 1971\n', CARD, 2],
]);
printsJson([
  [
    'dmv --seed 1 --expires 2030',
    'a b c\n3/4/25',
    [
      {
        number: '5015208',
        lastName: 'C',
        firstNames: 'A B',
        born: '2025-03-04',
        expires: '2030-03-04',
      },
    ],
  ],
]);
refuses([
  ['dmv', 'a b\n15/05/71', 'line 2: "15/05/71"'],
  ['dmv', '\na b\n', 'line 2: "a b" stands alone'],
  ['dmv', '', 'empty'],
]);

test('a terminal greets, and asks each question until it is answered', async () => {
  const { stdout, stderr } = await run('dmv --seed 1', {
    typed: ['cher', 'anthony james mullen', '2/30/71', '5/15/71'],
  });
  expect(stdout).toBe(CARD);
  expect(stderr).toMatch(
    /^Welcome to the DMV \(estimated wait time is 3 hours\)\n\? Please enter your first, middle, and last name:/,
  );
  expect(stderr).toContain('? Enter date of birth (MM/DD/YY): 5/15/71');
});

test.each([
  ['Mullen, Anthony James', 'Mullen', 'Anthony James'],
  ['van Dyke, Dick', 'Van Dyke', 'Dick'],
  ['John Smith, jr.', 'Smith Jr.', 'John'],
  ['Smith, Jr., John', 'Smith Jr.', 'John'],
  ['Naoko Ii', 'Ii', 'Naoko'],
])('the last name of %s is %s', async (name, lastName, firstNames) => {
  const { stdout } = await run(['dmv', name, '05/15/71', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ lastName, firstNames });
});
