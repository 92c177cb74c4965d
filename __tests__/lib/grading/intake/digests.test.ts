import { expect, test } from '@jest/globals';
import { digestOf } from '../../../../src/lib/grading/gradebook/digest.js';
import { matchDecisions } from '../../../../src/lib/grading/gradebook/match.js';
import { scratchFolder } from '../../../support/binary.js';
import { CODE, finderIn } from '../../../support/hand-in.js';

const { find, findZipped } = finderIn(scratchFolder());
const digest = ({ handIn }) =>
  digestOf(
    handIn.students[0],
    handIn.submissions.filter(({ student }) => student === 'ann'),
    'prime',
  );

test.each([
  'work.docx',
  'prime.png',
  'main.py',
  'work.rar',
  'work.zip',
  'prime.ipynb',
  'venv/prime.py',
])('the digest of an unread %s follows its content, zipped or not', async (name) => {
  const files = (text) => ({
    [`ann/${name}`]: text.repeat(30_000),
    'bo/prime.py': CODE,
    'cy/prime.py': CODE,
  });
  const first = digest(await find(files('one')));
  expect(digest(await findZipped(files('one')))).toBe(first);
  expect(digest(await find(files('two')))).not.toBe(first);
  expect(digest(await findZipped(files('two')))).not.toBe(first);
});

// The digests below are as release 1.0.0 wrote them.
test('the digest of a program is as it was', async () => {
  expect(digest(await find({ 'ann/prime.py': CODE }))).toBe('sha-22f5f1fef6c9');
});

test('so is that of a notebook: the digest of its cells, with magics as comments', async () => {
  const cells = ['%time\nn = 1', 'print(n)'].map((source) => ({ cell_type: 'code', source }));
  expect(digest(await find({ 'ann/prime.ipynb': JSON.stringify({ cells }) }))).toBe(
    digest(await find({ 'ann/prime.py': '# %time\nn = 1\n\nprint(n)\n' })),
  );
});

test('an older row on unread work holds, with a note, and from then on only for this content', async () => {
  const row = {
    student: 'ann',
    exercise: 'prime',
    verdict: 'pass',
    digest: 'sha-74721d0b6b2b',
  } as const;
  const first = matchDecisions([row], (await find({ 'ann/work.docx': 'one' })).handIn);
  const kept = first.decisions.get('ann').get('prime');
  expect([kept.verdict, first.notes]).toEqual([
    'pass',
    [expect.stringContaining('only by name and size')],
  ]);

  const same = matchDecisions([kept], (await find({ 'ann/work.docx': 'one' })).handIn);
  expect(same).toMatchObject({ unused: [], notes: [] });
  const changed = matchDecisions([kept], (await find({ 'ann/work.docx': 'two' })).handIn);
  expect(changed).toMatchObject({
    unused: [kept],
    notes: [expect.stringContaining('has changed')],
  });
});
