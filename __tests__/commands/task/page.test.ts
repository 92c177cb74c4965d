import { beforeAll, describe, expect, test } from '@jest/globals';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradeProgram } from '../../../src/lib/grading/engine/grade.js';
import { embeddedBackend } from '../../../src/lib/grading/runners/embedded/backend.js';
import { judgeOf } from '../../../src/lib/grading/workbook/packing.js';
import { scratchFolder } from '../../support/binary.js';
import { folderOf, RIGHT_PRIME } from '../../support/grading.js';
import { run } from '../../support/run.js';
import { unpacked, writePage } from '../../support/workbook.js';

const FARE = `"""Secretdocstring."""
secret_age = int(input("Age: "))  # secret comment
if secret_age == 90125:
    print("Secretword")
elif secret_age < 0:
    raise ValueError("no" + "" * 0x5EC2E7)
else:
    print("Child fare" if secret_age < 16 else "Full fare")
`;
const HOSTILE = '</script><script>alert(1)</script><!--';

const folder = folderOf(scratchFolder(), {
  'unit.yaml': `title: ${HOSTILE}
parts:
  - exercises: { fare: { folder: fare }, half: { folder: half }, primes: { folder: primes }, reverse: {} }
`,
  'fare/exercise.yaml': `title: Fare # secret remark
answer: lines
inputs: [3, 40]
edges: [90125]
checks: [secret check]
`,
  'fare/task.md': `Say which fare is due. ${HOSTILE}`,
  'fare/solution.py': FARE,
  'fare/mistakes/secret_name.py': '"""secret hint"""\nsecret_slip = input()\nprint("Full fare")\n',
  'half/exercise.yaml':
    'title: Half\ncalls: [half(4), half(3)]\nedges: [{ call: half(86753090) }]\n',
  'half/solution.py': `def half(n):
    secret_rest = n % 2
    if secret_rest:
        raise ValueError("odd" * secret_rest)
    return n // 2
`,
  'primes/exercise.yaml': readFileSync('exercises/prime/exercise.yaml'),
  'primes/solution.py': readFileSync('exercises/prime/solution.py'),
  'alike/exercise.yaml': 'title: Alike\nanswer: yes-no\ninputs: [3, 5]\nedges: [4]\n',
  'alike/solution.py': RIGHT_PRIME,
});
const at = (name) => join(folder, name);

describe("a page with a teacher's own exercises", () => {
  let parts;
  beforeAll(() => {
    parts = unpacked(writePage(at('site/unit.html'), '--assignment', at('unit.yaml')));
  });
  const contents = () => /id="contents">([^<]*)/.exec(parts.page)[1];

  test('holds their ordinary cases, and none of their secrets', () => {
    expect(Object.keys(parts)).toEqual([
      'worker',
      'wasm',
      'library',
      'harness',
      'exercises',
      'page',
    ]);
    // Only these two differ from one page to the next. Neither has anything packed inside it.
    const own = contents() + parts.exercises;
    expect(own).toContain('Child fare');
    expect(own).toContain('half(3)');
    expect(own).not.toMatch(/secret|5EC2E7|90125|86753090|43376545|[\w+/]{60}/i);
    expect(own).not.toContain(folder);
    for (const text of Object.values(parts))
      expect(/secret_(age|rest|slip|name)|secretword|half\(86753090/i.test(text)).toBe(false);
  });

  test('keeps their text out of its markup', () => {
    expect(JSON.parse(contents()).title).toBe(HOSTILE);
    expect(parts.page.includes(HOSTILE)).toBe(false);
  });

  test('can judge one that names built-in code, with no solution to draw new cases from', async () => {
    const judge = await judgeOf(JSON.parse(parts.exercises).primes, undefined);
    const terms = { seed: 0, timeoutSeconds: 5 };
    const backend = embeddedBackend({ ...terms, jobs: 1 });
    const program = [{ name: 'primes.py', bytes: Buffer.from(RIGHT_PRIME) }];
    const grade = gradeProgram(program, judge, { ...terms, backend });
    expect((await grade.finally(() => backend.close())).verdict).toBe('pass');
  });

  test('is at most 12 MB, with the licences of what it embeds', () => {
    expect(statSync(at('site/unit.html')).size).toBeLessThan(12e6);
    const notices = parts.page.match(/^== .*/gm);
    const some = ['@codemirror/view', 'preact', 'zod', 'Pyodide', 'CPython'];
    expect(notices).toEqual(expect.arrayContaining(some.map((name) => `== ${name}`)));
  });
});

test('--page replaces a page of its own, and no other file', async () => {
  const page = at('again.html');
  for (const name of ['prime', 'reverse'])
    expect((await run(['task', name, '--page', page])).code).toBe(0);
  expect(readFileSync(page, 'utf8').slice(0, 1000)).toContain('<title>Reverse a word');

  writeFileSync(page, '<h1>My course</h1>');
  const { code, stderr } = await run(['task', '--page', page]);
  expect([code, readFileSync(page, 'utf8')]).toEqual([2, '<h1>My course</h1>']);
  expect(stderr).toContain('already exists');
});

test.each([
  [['--page', at('page.txt')], 'must end in .html'],
  [['prime', '--solution', '--page', at('page.html')], 'cannot be used with'],
  [[at('alike'), '--page', at('page.html')], 'line 3: all of inputs have one answer'],
])('task is refused, and writes nothing: %#', async (args, cause) => {
  const { code, stderr } = await run(['task', ...args]);
  expect(stderr).toContain(cause);
  expect([code, existsSync(args.at(-1))]).toEqual([2, false]);
});
