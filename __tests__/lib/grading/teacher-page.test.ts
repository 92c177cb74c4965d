import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/binary.js';
import { assignmentIn, bookOf } from '../../support/gradebook.js';
import { pagesOf, press, savedVerdicts, useBrowser, withBrowser } from '../../support/pages.js';

const scratch = scratchFolder();
const open = useBrowser();
const assignment = assignmentIn(
  scratch,
  'parts: [exercises: { prime: { points: 10 }, reverse: { points: 10 } }]',
);
const PEOPLE = {
  ann: { review: 'prime', pass: 'reverse' },
  bob: { review: 'prime', fail: 'reverse' },
  cy: { pass: 'prime', fail: 'reverse', name: 'José' },
};
const openClass = async (people, terms = {}, options = {}) =>
  open(await pagesOf(bookOf(people, { assignment, ...terms }), scratch), options);
const grid = async (page) =>
  (await page.locator('tbody tr').allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '));
const rowsOf = (verdicts) =>
  verdicts
    .replace(/,sha-\w+/g, '')
    .trim()
    .split('\n')
    .slice(1);

withBrowser("the teacher's page", () => {
  test('reviews are settled by keys, the grid follows, and a reload loses none', async () => {
    const page = await openClass(PEOPLE);
    expect(await grid(page)).toEqual([
      'ann ? ✓ 10+ / 20 ? undecided',
      'bob ? ✗ 0+ / 20 ✗ fail',
      'José ✓ ✗ 10 / 20 ✗ fail',
    ]);
    await press(page, 'r', 'p', 'c', ['Put, "f"'], 'Shift+Enter', ['=2'], 'Enter', ['7.5'], 'f');
    const settled = ['ann ✓ ✓ 20 / 20 ✓ pass', 'bob ✗7.5 ✗ 7.5 / 20 ✗ fail'];
    expect((await grid(page)).slice(0, 2)).toEqual(settled);
    expect(await page.locator('dialog[open]').count()).toBe(0);

    await page.reload();
    expect((await grid(page)).slice(0, 2)).toEqual(settled);
    const verdicts = await savedVerdicts(page);
    const [, { scores }] = bookOf(PEOPLE, { assignment, verdicts }).rows;
    expect(scores[0].decision).toMatchObject({
      verdict: 'fail',
      points: 7.5,
      comment: 'Put, "f"\n=2',
    });
  });

  test('a click overrules the grader, Undo takes it back, and too many points are refused', async () => {
    const page = await openClass(PEOPLE);
    await page.getByLabel('José, reverse: fail').click();
    await press(page, ['11'], 'p');
    expect((await grid(page))[2]).toBe('José ✓ ✗ 10 / 20 ✗ fail');
    await page.locator('dialog input').fill('');
    await page.getByRole('button', { name: '✓ Pass' }).click();
    expect((await grid(page))[2]).toBe('José ✓ ✓ 20 / 20 ✓ pass');
    await press(page, 'u');
    expect(rowsOf(await savedVerdicts(page))).toEqual([]);
  });

  test('earlier decisions are saved again, those that fit nothing too', async () => {
    const page = await openClass(PEOPLE, { verdicts: 'ann,6,fail,3,Hm\ngone,prime,pass' });
    await press(page, 'r', 'p');
    expect(rowsOf(await savedVerdicts(page))).toEqual([
      'gone,prime,pass,,,',
      'ann,prime,fail,3,Hm,',
      'bob,prime,pass,,',
    ]);
  });

  test('after a regrade, an edited file and a new program win over what the browser kept', async () => {
    const index = await pagesOf(bookOf(PEOPLE, { assignment }), scratch);
    const page = await open(index);
    await press(page, 'r', 'p', 'p');
    const verdicts = (await savedVerdicts(page)).replace('ann,prime,pass', 'ann,prime,fail');
    const people = { ...PEOPLE, bob: { ...PEOPLE.bob, source: 'input("new")' } };
    await pagesOf(bookOf(people, { assignment, verdicts }), scratch, dirname(index));
    await page.reload();
    expect((await grid(page)).slice(0, 2)).toEqual([
      'ann ✗ ✓ 10 / 20 ✗ fail',
      'bob ? ✗ 0+ / 20 ✗ fail',
    ]);
    expect(await page.locator('.notes').innerText()).toContain('"bob" has changed their prime');
  });

  test('unread work is marked as the exercises that it holds, or closed', async () => {
    const people = { ann: { unread: '?' }, bob: { pass: 'prime', unread: '?' } };
    const page = await openClass(people);
    await press(page, 'r');
    for (const name of ['prime', 'reverse']) {
      await page.locator('dialog').getByRole('button', { name }).click();
      await press(page, 'p');
    }
    await press(page, 'n', 'n');
    expect(await grid(page)).toEqual(['ann ✓ ✓ 20 / 20 ✓ pass', 'bob ✓ – 10 / 20 ✗ fail']);
    const { rows } = bookOf(people, { assignment, verdicts: await savedVerdicts(page) });
    expect(rows.map(({ points }) => points)).toEqual([20, 10]);
  });

  test('a search, the arrow keys and the commonest mistakes lead to the work', async () => {
    const page = await openClass(PEOPLE);
    await press(
      page,
      '/',
      ['jose'],
      'Tab',
      'Tab',
      'Tab',
      'Tab',
      'ArrowRight',
      'ArrowRight',
      'Enter',
    );
    expect(await page.locator('dialog h2').innerText()).toMatch(/^José Reverse/);
    await press(page, 'Escape');
    await page.locator('.mistakes').getByRole('button', { name: '2 reverse is odd' }).click();
    expect(await page.locator('dialog header').innerText()).toMatch(/^bob .*1 of 2/s);
  });

  test('of a long run, the answer is in view', async () => {
    const book = bookOf({ ann: { review: 'prime' } });
    const [program] = book.rows[0].scores[0].programs;
    const text = `${'Hello\n'.repeat(150)}yes\n${'Bye\n'.repeat(150)}`;
    program.evidence = { ...program.evidence, screen: [{ kind: 'output', text }] };
    const page = await open(await pagesOf(book, scratch));
    await press(page, 'r');
    const { x, y } = await page.locator('.screen .marked').boundingBox();
    const seen = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x + 20, y + 5).textContent,
      [x, y],
    );
    expect(seen.trim()).toBe('yes');
  });

  test('among 300 students, 30 reviews take a key each', async () => {
    const work = (index) => (index % 10 ? { pass: 'prime reverse' } : PEOPLE.ann);
    const page = await openClass(
      Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`s${index}`, work(index)])),
    );
    await press(page, 'r', ...'p'.repeat(30));
    expect(await page.locator('.results').innerText()).toMatch(/^300 pass/);
  });

  test('it fits a narrow screen', async () => {
    const page = await openClass(PEOPLE, {}, { viewport: { width: 360, height: 640 } });
    const overflow = (selector) =>
      page.locator(selector).evaluate((one) => one.scrollWidth - one.clientWidth);
    expect(await overflow('html')).toBe(0);
    await press(page, 'r');
    expect([await overflow('dialog'), await overflow('.evidence')]).toEqual([0, 0]);
  });
});
