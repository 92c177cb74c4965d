import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, rmSync, utimesSync, watch } from 'node:fs';
import { get } from 'node:http';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { startReview } from '../../scripts/drive/review.js';
import { ROOT, scratchFolder } from '../support/binary.js';
import { folderOf, needing } from '../support/grading.js';
import { holds } from '../support/property.js';
import { clientOf, exportOf, resultsIn, useServer } from '../support/results.js';
import { run } from '../support/run.js';

const scratch = scratchFolder();
const serve = useServer();
const PASS = { verdict: 'pass' };

/** A class in which everybody waits for a review. */
async function waitingClass(size = 2) {
  const keys = Array.from({ length: size }, (_, index) => `s${index}`);
  const people = Object.fromEntries(keys.map((key) => [key, { review: 'prime' }]));
  const sheet = exportOf(Object.fromEntries(keys.map((key) => [key, ''])));
  const folder = resultsIn(scratch, { sheet });
  await folder.grade(people);
  return { folder, keys, people };
}

async function served(size = 2) {
  const made = await waitingClass(size);
  const { address, review } = await serve(made.folder.path);
  const client = clientOf(address);
  return { ...made, address, review, client, view: (await client.status()).view };
}

test.each([
  [scratch, 'has no results: make them with pyfinal grade --out'],
  [join(ROOT, '__tests__/folders/1.0'), 'grade the class again with the same --out'],
])('%#: a folder with nothing to show is refused, and left as it is', async (path, message) => {
  expect(await run(['review', path])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(path, '.pyfinal'))).toBe(false);
});

test('only the address that was printed is answered, and only for our own page', async () => {
  const { address, folder } = await served();
  folder.write('mine.txt', 'mine');
  const codeOf = async (path, headers = {}) => {
    const [response] = await once(get(new URL(path, address), { headers }), 'response');
    return response.resume().statusCode;
  };
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{24}\//);
  const paths = [
    'index.html',
    'feedback/s0.html',
    '/',
    '/x/status',
    'mine.txt',
    '.pyfinal/state.json',
  ];
  expect(await Promise.all(paths.map((path) => codeOf(path)))).toEqual([
    200, 200, 403, 403, 404, 404,
  ]);
  expect(await codeOf('status', { Host: 'school.example' })).toBe(403);
  expect(await codeOf('status', { Origin: 'https://school.example' })).toBe(403);
  const post = async (headers, body) =>
    (await fetch(new URL('action', address), { method: 'POST', headers, body })).status;
  expect(await post({}, '{"kind":"refresh"}')).toBe(403);
  expect(await post({ Origin: new URL(address).origin }, '{"kind"')).toBe(400);
});

test('a sheet that is fetched has the last decision', async () => {
  const { address, client, view } = await served();
  await client.decide(view, 's1', { verdict: 'fail', points: '0,25' });
  expect(await (await fetch(new URL('gradebook.csv', address))).text()).toContain('s1,100.00,25,');
});

test('a file in the way stops no decision, and is named until it is moved', async () => {
  const { folder, client, view, review } = await served();
  folder.write('index.html', 'mine');
  expect((await client.decide(view, 's0', PASS)).refusal).toBeUndefined();
  await review.write();
  expect(await client.status()).toMatchObject({
    isBehind: true,
    trouble: expect.stringContaining('index.html'),
  });
  rmSync(join(folder.path, 'index.html'));
  await review.write();
  expect(await client.status()).toMatchObject({ isBehind: false });
  expect(folder.cells()).toEqual(['100', '']);
});

test('a mark and a row that are typed in meanwhile are kept', async () => {
  const { folder, client, view, review } = await served(3);
  folder.edit('gradebook.csv', 's0,100.00,', '$&85');
  folder.edit('verdicts.csv', /$/, 's1,prime,fail\n');
  await client.decide(view, 's0', PASS);
  await review.write();
  expect(folder.cells()).toEqual(['85', '0', '']);
  expect((await client.status()).notes.join()).toContain('"s0" has "85" and would get 100');
});

test('an older verdicts file does not take back what was decided on the page since', async () => {
  const { folder, people, client, view } = await served();
  await folder.grade(people, { verdicts: 's0,prime,pass' });
  await client.decide(view, 's0', { verdict: 'fail' }, PASS);
  expect(await folder.grade(people, { verdicts: 's0,prime,pass' })).toContain(
    'decided again on the page',
  );
  expect(folder.decisions()).toEqual(['s0,prime,fail']);
});

test('no order of verdicts, undos and regrades loses or invents a decision', async () => {
  const student = fc.constantFrom('s0', 's1');
  const step = fc.tuple(fc.constantFrom('pass', 'fail', 'undo', 'regrade', 'resubmit'), student);
  const play = async (steps) => {
    const { folder, people, client, review } = await served();
    const versions = { s0: 0, s1: 0 };
    // What is decided on each version of each program, after each decision so far.
    const history = [{}];
    for (const [deed, key] of steps) {
      const { view, last } = await client.status();
      const subject = `${key} ${versions[key]}`;
      const verdict = history.at(-1)[subject];
      if (deed === 'resubmit') people[key].source = `input()${'#'.repeat((versions[key] ^= 1))}`;
      if (deed === 'regrade' || deed === 'resubmit') await folder.grade(people);
      else if (deed === 'undo') {
        await client.act({ kind: 'undo', step: last?.id ?? 0 });
        if (history.length > 1) history.pop();
      } else if (deed !== verdict) {
        await client.decide(view, key, { verdict: deed }, { verdict });
        history.push({ ...history.at(-1), [subject]: deed });
      }
    }
    await review.write();
    const marks = Object.entries(versions).map((pair) => history.at(-1)[pair.join(' ')]);
    expect(folder.cells()).toEqual(
      marks.map((verdict) => ({ pass: '100', fail: '0' })[verdict] ?? ''),
    );
  };
  await holds(fc.asyncProperty(fc.array(step, { minLength: 8 }), play), 6);
});

describe('as a process of its own', () => {
  test('it loses nothing to a second server and a grade at the same time', async () => {
    const { folder, keys, people, client, view } = await served(12);
    const other = await startReview(folder.path);
    const clients = [client, clientOf(other.address)];
    await Promise.all([
      ...keys.slice(2).map((key, index) => clients[index % 2].decide(view, key, PASS)),
      folder.grade(people, { verdicts: 's0,prime,pass' }),
      folder.grade(people, { verdicts: 's1,prime,pass' }),
    ]);
    expect((await other.stop()).code).toBe(130);
    expect(folder.cells()).toEqual(keys.map(() => '100'));
  });

  test('killed while it replaces the files, it has every decision that it had confirmed', async () => {
    const { folder, keys } = await waitingClass(40);
    const first = await startReview(folder.path);
    const client = clientOf(first.address);
    const { view } = await client.status();
    const works = view.students.map(({ key, works }) => ({ ...works[0], student: key }));
    const watcher = watch(folder.path);
    const killed = once(watcher, 'change').then(() => first.stop('SIGKILL'));
    await client.act({ kind: 'comment', works, comment: 'Seen' });
    await killed.finally(() => watcher.close());

    // The lock would take ten seconds to go stale.
    const lock = join(folder.path, '.pyfinal/lock');
    if (existsSync(lock)) utimesSync(lock, 0, 0);
    await (await startReview(folder.path)).stop();
    expect(folder.cells()).toEqual(keys.map(() => ',Seen'));
    expect(keys.filter((key) => !folder.read(`feedback/${key}.html`).includes('Seen'))).toEqual([]);
    expect(Object.keys(folder.snapshot())).toHaveLength(keys.length + 5);
  });
});

needing(process.platform !== 'linux' && 'Linux')('the browser', () => {
  test('is opened on the address', async () => {
    const { folder } = await waitingClass();
    const bin = folderOf(scratch, {
      'xdg-open': '#!/bin/sh\necho "$1" > "$0.new"; mv "$0.new" "$0.got"',
    });
    chmodSync(join(bin, 'xdg-open'), 0o755);
    const env = { PATH: bin + delimiter + process.env.PATH };
    const review = await startReview(folder.path, { flags: [], env });
    while (!existsSync(join(bin, 'xdg-open.got'))) await sleep(20);
    await review.stop();
    expect(readFileSync(join(bin, 'xdg-open.got'), 'utf8')).toBe(`${review.address}\n`);
  });
});

const SMALL_DISK = ['--dev-bind', '/', '/', '--size', String(2 ** 20), '--tmpfs'];
const hasSmallDisk = spawnSync('bwrap', [...SMALL_DISK, scratch, 'true']).status === 0;

needing(!hasSmallDisk && 'bubblewrap 0.7')('on a full disk', () => {
  test('a decision is refused or kept whole, and all is written once there is room', async () => {
    const { folder } = await waitingClass();
    const disk = folderOf(scratch, {});
    // The disk is only the server's, so a shell beside it fills it and frees it when told to.
    const script = `cp -r "${folder.path}/." .; "$@" <&- & while read -r line; do eval "$line"; echo; done`;
    const wrapper = ['bwrap', ...SMALL_DISK, disk, '--chdir', disk, 'sh', '-c', script, 'sh'];
    const review = await startReview('.', { wrapper });
    const client = clientOf(review.address);
    const until = async (isMet) => {
      while (!isMet(await client.status())) await sleep(20);
    };
    try {
      const { view } = await client.status();
      await review.tell('cat /dev/zero > filler');
      const refused = await client.decide(view, 's0', PASS);
      expect(refused).toMatchObject({
        refusal: expect.stringContaining('no space left'),
        decisions: [],
      });

      await review.tell('truncate -s -16K filler');
      expect((await client.decide(view, 's1', PASS)).decisions).toHaveLength(1);
      await until(({ trouble }) => trouble?.includes('no space left'));
      expect(await review.tell('printf %s $(grep -c ,100, gradebook.csv)')).toBe('0');

      await review.tell('rm filler');
      await client.act({ kind: 'refresh' });
      await until(({ isBehind }) => !isBehind);
      expect(await review.tell('printf %s $(grep ,100, gradebook.csv)')).toContain('s1,100.00,100');
    } finally {
      await review.tell('kill $!; wait');
      await review.stop();
    }
  });
});
