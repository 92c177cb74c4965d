import { test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { IS_FULL_RUN } from './full-run.js';

/** `test`, or a skip that says which program is missing. A full run skips nothing. */
export function needs(program: string) {
  if (IS_FULL_RUN || !spawnSync(program, ['--version']).error) return test;
  console.warn(`Skipping the tests that need ${program}, which is not installed.`);
  return test.skip;
}

/** For a test that needs bash or a symbolic link, which Windows does not give every user. */
export const unixTest = process.platform === 'win32' ? test.skip : test;
