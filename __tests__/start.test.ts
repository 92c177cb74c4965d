/** What the built binary loads in order to start. */
import { expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runBinary, scratchFolder } from './support/binary.js';

const SPY = join(scratchFolder(), 'spy.cjs');
writeFileSync(
  SPY,
  `process.on('exit', () => require('fs').writeSync(2, JSON.stringify(Object.keys(require.cache))));`,
);

// Texts that minifying leaves in YAML, zod, the grader and the embedded Python's back end.
const HEAVY = [/YAMLParseError/, /ZodError/, /solution\.py|bwrap/, /loadPyodide/];

function loadedBy(commandLine) {
  const { stderr, code } = runBinary(commandLine.split(' '), {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(SPY)}` },
  });
  expect(code).toBe(0);
  return JSON.parse(stderr).filter((path) => basename(path) !== 'spy.cjs');
}

function heavyPartsOf(files) {
  return HEAVY.filter((mark) => files.some((file) => mark.test(readFileSync(file, 'utf8'))));
}

test.each(['prime 7', '--version', '--seed 5 --json 6 97', 'yahtzee 1 6 6 1 6', '8ball why'])(
  'pyfinal %s loads no package, and no YAML, zod, Pyodide or grader',
  (commandLine) => {
    const files = loadedBy(commandLine);
    expect(files.filter((file) => /node_modules/.test(file))).toEqual([]);
    expect(heavyPartsOf(files)).toEqual([]);
  },
);

test('the grader does load what the others must not', () => {
  expect(heavyPartsOf(loadedBy('grade --help'))).toContain(HEAVY[2]);
});
