import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runBinary, scratchFolder } from '../../../support/binary.js';
import { fullRunTest } from '../../../support/full-run.js';
import { folderOf, RIGHT_PRIME } from '../../../support/grading.js';

const scratch = scratchFolder();
const program = join(folderOf(scratch, { 'prime.py': RIGHT_PRIME }), 'prime.py');

function expectPass(cache) {
  const env = { XDG_CACHE_HOME: cache };
  const { stderr, code } = runBinary(['grade', program, '--python', 'embedded'], { env });
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
}

test('a snapshot is made once, a stale one is cleared away, and a damaged one replaced', () => {
  const cache = folderOf(scratch, { 'pyfinal/old.snapshot': 'of another version' });
  utimesSync(join(cache, 'pyfinal/old.snapshot'), 0, 0);
  expectPass(cache);
  const names = readdirSync(join(cache, 'pyfinal'));
  expect(names).toEqual([expect.stringMatching(/^[\da-f]{32}\.snapshot$/)]);
  const file = join(cache, 'pyfinal', names[0]);
  const { ino } = statSync(file);
  expectPass(cache);
  expect(statSync(file).ino).toBe(ino);

  const damaged = readFileSync(file);
  damaged[damaged.length >> 1] ^= 1;
  writeFileSync(file, damaged);
  expectPass(cache);
  expect(statSync(file).ino).not.toBe(ino);
});

fullRunTest('a cache that cannot be written costs only time', () =>
  expectPass(join(program, 'cache')),
);
