/** The README and docs/ against the real program. */
import { describe, expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMANDS } from '../src/commands/index.js';
import * as library from '../src/lib/index.js';
import { runShell } from './support/binary.js';
import { IS_FULL_RUN } from './support/full-run.js';
import { unixTest } from './support/needs.js';
import { run } from './support/run.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, 'utf8');
const withoutTrailingSpace = (text) => text.replace(/ +$/gm, '').trimEnd();
/** A report names the Python that it ran on, which differs from machine to machine. */
const anyPython = (text) => text.replace(/\n\nRan on .*/g, '');

/** Each `$ command` in a console block, with the lines under it. */
function examplesOf(text) {
  return [...text.matchAll(/^```console\n(.*?)^```/gms)].flatMap(([, block]) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((example) => {
        const [command, ...output] = example.split('\n');
        return { command, output: output.join('\n') };
      }),
  );
}

describe.each(PAGES)('%s', (page) => {
  const text = read(page);
  const examples = examplesOf(text);

  for (const { command, output } of examples) {
    const gradesClass = /grade examples\/class /.test(command);
    (gradesClass && !IS_FULL_RUN ? test.skip : unixTest)(command, () => {
      const { stdout } = runShell(`exec 2>&1\n${command}`);
      expect(withoutTrailingSpace(anyPython(stdout))).toBe(withoutTrailingSpace(anyPython(output)));
    });
  }

  test('has no example outside a console block, where it would not be run', () => {
    expect(text.match(/^ *\$ /gm) ?? []).toHaveLength(examples.length);
  });

  test('links only to files that exist', () => {
    const links = [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)].map(
      ([, link]) => link,
    );
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});

test.each(COMMANDS.map(({ name }) => name))(
  'the docs name %s and each of its flags',
  async (name) => {
    const manual = PAGES.map(read).join('\n');
    const flags = (await run([name, '--help'])).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(read('docs/commands.md')).toMatch(new RegExp(`^### ${name}\\b`, 'm'));
    expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
  },
);

test('the library page lists just what the package exports', () => {
  const listed = [...read('docs/library.md').matchAll(/^\| `(\w+)/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(library).sort());
});
