import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/binary.js';
import { assignmentIn } from '../../support/gradebook.js';
import { click, inBrowsers, press, textOf, textsOf, untilText } from '../../support/pages.js';
import { resultsIn, useServer } from '../../support/results.js';

const scratch = scratchFolder();
const serve = useServer();
const assignment = assignmentIn(
  scratch,
  'parts: [exercises: { prime: { points: 10 }, reverse: { points: 10 } }]',
);
const PEOPLE = {
  ann: { review: 'prime', pass: 'reverse', name: 'Ann Lee' },
  bob: { review: 'prime', fail: 'reverse' },
  cy: { pass: 'prime', fail: 'reverse', name: 'José Díaz', late: true },
};
const grid = (page) => textsOf(page, 'tbody tr');
const whose = (page) => textOf(page, 'dialog h2');

async function openClass(open, people = PEOPLE, terms = { assignment }, viewport = undefined) {
  const folder = resultsIn(scratch, terms);
  await folder.grade(people);
  const { address, review } = await serve(folder.path);
  const decisions = async () => (await review.write()) ?? folder.decisions();
  return { page: await open(address, viewport), folder, address, decisions };
}

inBrowsers('deciding', (open) => {
  test('reviews are settled by keys, the grid follows, and a reload loses none', async () => {
    const { page, decisions } = await openClass(open);
    await press(page, 'r', 'p', 'Enter');
    expect(await textOf(page, '.last')).toBe('Last decision: Ann Lee, prime: pass');
    await press(page, ['Far off, "f"'], 'Enter', ['=2'], 'Escape', ['1,5'], 'f', 'Enter');
    await page.reload();
    expect(await grid(page)).toEqual([
      'Ann Lee ✓ pass 20 / 20 ✓ ✓',
      'bob ✗ fail passed 0, needs 2 1.5 / 20 ✗1.5 ✗',
      'José Díazlate ✗ fail passed 1, needs 2 10 / 20 ✓ ✗',
    ]);
    expect(await decisions()).toEqual([
      'ann,prime,pass',
      'bob,prime,fail,1.5,"Far off, ""f""\n=2"',
    ]);
  });

  test('stray typing decides nothing, and what is unsaved is not left behind', async () => {
    const { page, decisions } = await openClass(open);
    await press(page, ['perfect, put up 5 of these'], 'Enter', ['p'], 'Enter', ['f'], 'Enter');
    await press(page, 'Escape', 'Enter', 'ArrowRight', 'Escape');
    expect(await whose(page)).toMatch(/^Ann Lee/);
    expect(await textOf(page, '.alert')).toContain('not saved yet');
    await click(page, 'Discard');
    await press(page, ['Pretty good'], 'Escape', ['2nd try'], 'Enter', 'Enter');
    expect(await page.$eval('dialog textarea', (box) => box.value)).toBe('Pretty good');
    expect(await decisions()).toEqual([]);
  });

  test('a double click settles one review, and Undo goes back to it', async () => {
    const { page, decisions } = await openClass(open);
    await press(page, 'r');
    await click(page, 'Pass', { count: 2, delay: 60 });
    expect(await whose(page)).toMatch(/^bob/);
    expect(await decisions()).toEqual(['ann,prime,pass']);
    await press(page, 'Control+z');
    expect(await whose(page)).toMatch(/^Ann Lee/);
    expect(await textOf(page, '.last')).toMatch(/^Took back Ann Lee, prime: pass/);
    expect(await decisions()).toEqual([]);
  });

  test('a question comes first, and one reply settles all who wait on it', async () => {
    const giving = (gives) => ({ pass: 'prime', gives });
    const [yes, odd] = [giving({ 0: 'yes' }), giving({ 0: '<b>' })];
    const people = { ann: yes, bob: yes, cy: odd, di: giving({ '-7': 'yes' }) };
    const { page, folder } = await openClass(open, people, {});
    const marks = () => textsOf(page, 'td.points b');
    expect(await textOf(page, 'main > :first-child li')).toMatch(
      /^prime input 0 your solution no 2 programs yes 1 program <b> See the work Does this case count/,
    );
    await click(page, 'See the work');
    expect(await textOf(page, 'dialog header')).toMatch(/^ann .*1 of 3/);
    await press(page, 'Escape');
    await click(page, 'It counts', { count: 2, delay: 60 });
    expect(await textOf(page, '.last')).toContain('prime: 0 counts, for 3 programs');
    expect(await marks()).toEqual(['0', '0', '0', '0+']);
    await click(page, 'It does not');
    await folder.grade(people);
    await page.reload();
    expect(await marks()).toEqual(['0', '0', '0', '1']);
    await click(page, '2 replies');
    await click(page, 'Ask again');
    expect(await marks()).toEqual(['0+', '0+', '0+', '1']);
    await click(page, 'Undo');
    expect(await marks()).toEqual(['0', '0', '0', '1']);
  });

  test('a second tab follows, and cannot overrule what it has not seen', async () => {
    const { page, address, decisions } = await openClass(open);
    await press(page, 'r');
    const other = await open(address);
    await press(other, 'r', 'f', 'Enter');
    await page.bringToFront();
    await press(page, 'p', 'Enter');
    expect(await textOf(page, '.alert')).toContain('decided elsewhere in the meantime');
    expect(await textOf(page, 'dialog header')).toMatch(/^Ann Lee.*fail by you/);
    expect(await decisions()).toEqual(['ann,prime,fail']);
    await press(page, 'p', 'Enter');
    expect(await decisions()).toEqual(['ann,prime,pass']);
  });
});

inBrowsers(
  "the teacher's page",
  (open) => {
    test('bad points are refused, and a changed verdict drops the old ones and says so', async () => {
      const { page, decisions } = await openClass(open);
      await click(page, 'Díaz, reverse: fail');
      await press(page, ['.5'], 'Control+Enter', ['1/2'], 'Control+Enter');
      expect(await textOf(page, '.alert')).toContain('"1/2" is not a number of points');
      expect(await decisions()).toEqual(['cy,reverse,,0.5']);
      await click(page, 'Discard');
      await click(page, 'Pass');
      expect(await textOf(page, '.last')).toContain('pass, in place of 0.5 points');
      await click(page, 'Withdraw');
      expect(await decisions()).toEqual([]);
    });

    test('a regrade reaches the open page, and a verdict on the old program is refused', async () => {
      const { page, folder, decisions } = await openClass(open);
      await press(page, 'r');
      await folder.grade({ ...PEOPLE, ann: { ...PEOPLE.ann, source: 'input("anew")' } });
      await press(page, 'p', 'Enter');
      expect(await textOf(page, '.alert')).toContain('this work has changed');
      expect(await textOf(page, '.source')).toContain('anew');
      expect(await decisions()).toEqual([]);
    });

    test('a mistake lists who made it, and one comment and one undo reach them all', async () => {
      const { page, decisions } = await openClass(open);
      await page.click('.mistakes summary');
      expect(await textsOf(page, '.names button')).toEqual(['bob', 'José Díaz']);
      await page.type('.mistakes textarea', 'Try a slice');
      await click(page, 'Give it to 2 students');
      expect(await decisions()).toEqual(['bob,reverse,,,Try a slice', 'cy,reverse,,,Try a slice']);
      await click(page, 'Undo');
      expect(await decisions()).toEqual([]);
    });

    test('unread work is marked as the exercises that it holds, or closed', async () => {
      const people = { ann: { unread: '?' }, bob: { pass: 'prime', unread: '?' } };
      const { page } = await openClass(open, people);
      await press(page, 'r');
      for (const name of ['prime', 'reverse']) {
        await click(page, name);
        await press(page, 'p', 'Enter');
      }
      await press(page, 'n', 'Enter', 'n', 'Enter', 'Escape');
      expect(await textsOf(page, 'td.points')).toEqual(['20 / 20', '10 / 20']);
    });

    test('Enter opens the match of a search, and Next keeps to the filter', async () => {
      const { page } = await openClass(open);
      await click(page, 'Failing');
      await click(page, 'Díaz, reverse: fail');
      await press(page, 'ArrowRight');
      expect(await textOf(page, 'dialog header')).toMatch(/^bob Reverse.*1 of 2/);
      await press(page, 'Escape', '/', ['diaz, jose'], 'Enter');
      expect(await textOf(page, 'dialog header')).toMatch(/^José Díaz Reverse.*late.*needs 2/);
    });

    test('with no assignment, Failing lists only those with a program that fails', async () => {
      const people = { ann: { pass: 'prime' }, bob: { pass: 'reverse' }, cy: { fail: 'prime' } };
      const { page } = await openClass(open, people, {});
      await click(page, 'Failing');
      expect(await textsOf(page, 'tbody th')).toEqual(['cy']);
    });

    test("with all the exam's columns, the parts are named and nothing needs scrolling", async () => {
      const all = Array.from({ length: 14 }, (_, index) => index + 1).join(' ');
      const people = { 'Alexandria Featherstonehaugh': { fail: all }, bob: { pass: all } };
      const { page } = await openClass(open, people, { final: true });
      expect(await textsOf(page, '.parts th')).toEqual([
        'projects 1-10: 5 must pass',
        'projects 11-14: 1 must pass',
      ]);
      expect(await page.$eval('.scroller', (one) => one.scrollWidth - one.clientWidth)).toBe(0);
    });

    test('it fits a narrow screen', async () => {
      const { page } = await openClass(open, PEOPLE, { assignment }, { width: 360, height: 640 });
      const overflow = (selector) =>
        page.$eval(selector, (one) => one.scrollWidth - one.clientWidth);
      expect(await overflow('html')).toBe(0);
      await press(page, 'r');
      expect([await overflow('dialog'), await overflow('.evidence')]).toEqual([0, 0]);
    });

    test('when the server is gone, it says that nothing is saved, and keeps the typing', async () => {
      const folder = resultsIn(scratch, { assignment });
      await folder.grade(PEOPLE);
      const { address, close } = await serve(folder.path);
      const page = await open(address);
      await close();
      await press(page, 'r', ['Good'], 'Escape', 'p', 'Enter');
      await untilText(page, '.alert', 'Not saved: pyfinal review has stopped');
      expect(await textOf(page, 'dialog header')).toMatch(/^Ann Lee.*review/);
      expect(await page.$eval('dialog textarea', (box) => box.value)).toBe('Good');
    });

    test('index.html shows the decisions, takes none, and names the command', async () => {
      const folder = resultsIn(scratch, { assignment });
      await folder.grade(PEOPLE, { verdicts: 'ann,prime,pass,,Fine' });
      const page = await open(pathToFileURL(join(folder.path, 'index.html')).href);
      await click(page, 'Ann Lee, prime: pass, by you');
      expect(await textOf(page, 'footer')).toBe('Your comment: Fine');
      expect(await textOf(page, '.status-bar')).toContain('pyfinal review');
      expect(await page.$('.verdict')).toBeNull();
    });

    test('of a long run, the marked line is in view', async () => {
      const line = (text, isMarked = false) => ({ pieces: [{ kind: 'output', text }], isMarked });
      const filler = Array(150).fill(line('Hello'));
      const screen = [...filler, line('yes', true), ...filler];
      const { page } = await openClass(open, { ann: { review: 'prime', screen } });
      await press(page, 'r');
      const seen = await page.$eval('.screen .marked', (marked) => {
        const { x, y } = marked.getBoundingClientRect();
        return document.elementFromPoint(x + 20, y + 5).textContent;
      });
      expect(seen.trim()).toBe('yes');
    });
  },
  ['Chromium'],
);
