import { test } from '@jest/globals';
import { spawnSync } from 'node:child_process';

/** `test`, or a skip that says which program is missing. With PYFINAL_TEST_ALL set, nothing is skipped. */
export function needs(program: string) {
  if (process.env.PYFINAL_TEST_ALL || !spawnSync(program, ['--version']).error) return test;
  console.warn(`Skipping the tests that need ${program}, which is not installed.`);
  return test.skip;
}

/** For a test that needs bash or a symbolic link, which Windows does not give every user. */
export const unixTest = process.platform === 'win32' ? test.skip : test;
