/** For tests that run real programs: what this machine has, and folders of submissions. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe } from '@jest/globals';
import { runBinary } from './binary.js';
import { IS_FULL_RUN } from './full-run.js';
import { jsonLines } from './run.js';

const found = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']);
/** The interpreter itself: a version manager's shim would slow every test. */
export const PYTHON = found.status === 0 ? String(found.stdout).trim() : '';
const hasSandbox = spawnSync('bwrap', '--unshare-all --ro-bind / / true'.split(' ')).status === 0;

/** A `describe` that is skipped aloud if something is missing, or fails in a full run. */
export function needing(missing: string | false) {
  if (!missing) return describe;
  return (name, tests) => {
    if (IS_FULL_RUN) throw new Error(`"${name}" needs ${missing}`);
    process.stderr.write(`Skipping "${name}": it needs ${missing}\n`);
    describe.skip(name, tests);
  };
}

export const withPython = needing(!PYTHON && 'Python 3');
export const withSandbox = needing(!PYTHON ? 'Python 3' : !hasSandbox && 'a working bubblewrap');

export const RIGHT_PRIME = `n = int(input("Number: "))
print("prime" if n > 1 and all(n % d for d in range(2, n)) else "not prime")
`;
export const WRONG_PRIME = RIGHT_PRIME.replace('n > 1 and ', '');
export const UNCLEAR_LETTERS = 'print(len(input("Text: ")), "letters")\n';

/** A new folder in `parent`, with these files. */
export function folderOf(parent: string, files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(parent, 'class-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Grades with the built binary, outside the sandbox unless the flags say otherwise. */
export function grade(args: string[], options = {}) {
  const python = args.includes('--run') ? [] : ['--python', PYTHON];
  return runBinary(['grade', '--sandbox', 'off', ...python, ...args], options);
}

export function gradeByStudent(args: string[], options = {}) {
  const results = jsonLines(grade(['--json', ...args], options).stdout);
  return Object.fromEntries(results.map((result) => [result.student, result]));
}

/** The command lines of the living processes that hold `word`. It finds none without /proc. */
export function processesWith(word: string): string[] {
  const commandLine = (id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const ids = process.platform === 'linux' ? readdirSync('/proc') : [];
  return ids
    .filter(Number)
    .map(commandLine)
    .filter((line) => line.includes(word));
}
