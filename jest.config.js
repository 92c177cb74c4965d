import { availableParallelism } from 'node:os';
import { createDefaultEsmPreset } from 'ts-jest';

/** These drive a Unix shell, terminal or signal, so they are left out on Windows. */
const UNIX_ONLY = [
  'pipes',
  'terminal',
  'completion',
  'machine',
  'harness',
  'embedded',
  'choose-backend',
  'gradescope',
];

export default {
  ...createDefaultEsmPreset(),
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  // Jest leaves one core free, which is half of a small machine.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // A worker never frees the modules of a finished file, and a large heap slows the later ones.
  workerIdleMemoryLimit: '600MB',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns:
    process.platform === 'win32' ? UNIX_ONLY.map((name) => `/${name}\\.test\\.ts$`) : [],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // Many tests start real processes; the limit only has to catch a hang.
  testTimeout: 120_000,
};
