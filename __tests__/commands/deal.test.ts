import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { printsJson, refuses } from '../support/tables.js';

const SET_UP = { dice: [5, 4], quickCash: 900, doors: [135, 9000, 1575] };
const KEPT = { ...SET_UP, choice: 'keep', door: null, opened: [], prize: 900 };
const BIG_DEAL = { ...SET_UP, choice: 'deal', door: 2, opened: [1, 2, 3], prize: 9000 };

printsJson([
  ['deal --seed 42', 'KEEP\n', [KEPT]],
  ['deal --seed 42 --choice keep', '', [KEPT]],
  ['deal --seed 42', '\nmaybe\nd\n4\n2\n', [BIG_DEAL]],
  ['deal --seed 42 --door 2', '', [BIG_DEAL]],
  ['deal --seed 42 --choice deal', '2', [BIG_DEAL]],
]);
refuses([
  ['deal --door 4', '', '"4" is not a door'],
  ['deal --choice keep --door 1', '', 'drop one'],
]);

test('no amount is shown before its door opens', async () => {
  const { stdout } = await run('deal --seed 42 --door 3');
  expect([...new Set(stdout.match(/\$[\d,]*\d/g))]).toEqual([
    '$100',
    '$900',
    '$135',
    '$1,575',
    '$9,000',
  ]);
});

test('piped answers are echoed after their questions, and input that ends early is an error', async () => {
  const { stderr, code } = await run('deal', { stdin: 'deal\n4\n' });
  expect(code).toBe(2);
  expect(stderr.split('\n')).toEqual([
    'Keep the cash, or make a deal? deal',
    'Which door? 4',
    'pyfinal deal: line 2: "4" is not a door: use 1 to 3',
    'Which door? ',
    'pyfinal deal: the input ended before the game did: "Which door?" needs an answer',
    '',
  ]);
});

test('with --no-input a terminal gets no pauses, and no questions', async () => {
  expect(await run('deal --door 1 --no-input', { typed: [] })).toMatchObject({
    stderr: '',
    code: 0,
  });
  expect((await run('deal --no-input', { typed: ['keep'] })).code).toBe(2);
});
