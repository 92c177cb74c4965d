import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';

const FOLDER = join('src', 'lib', 'grading', 'wording');
const modules = await Promise.all(
  readdirSync(FOLDER).map((name) => import(`../../../src/lib/grading/wording/${name}`)),
);
const source = readdirSync('src', { recursive: true })
  .map((name) => join('src', name))
  .filter((path) => /\.(tsx?|py)$/.test(path) && !path.startsWith(FOLDER))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

/** The codes of every table whose name ends so, with any repeats. */
function codesOf(ending: string): string[] {
  return modules
    .flatMap(Object.entries)
    .filter(([name]) => name.endsWith(ending))
    .flatMap(([, table]) => Object.keys(table));
}

test.each(['_FINDINGS', '_CAUSES'])('no two tables of *%s share a code', (ending) => {
  const codes = codesOf(ending);
  expect(codes.length).toBeGreaterThan(20);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test.each(['_FINDINGS', '_CAUSES'])('the source uses every code of *%s', (ending) => {
  const isUsed = (code) => source.includes(`'${code}'`) || source.includes(`"${code}"`);
  expect(codesOf(ending).filter((code) => !isUsed(code))).toEqual([]);
});
