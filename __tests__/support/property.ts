import fc from 'fast-check';
import { IS_FULL_RUN } from './full-run.js';

/** A fixed seed, so that a failure repeats. The quick run takes the first part of the same cases. */
export function holds(property, numRuns = 300) {
  return fc.assert(property, { seed: 2035, numRuns: runsOf(numRuns) });
}

export function runsOf(inFullRun: number): number {
  return IS_FULL_RUN ? inFullRun : Math.ceil(inFullRun / 4);
}

/** Text made of the given pieces. */
export function textOf(pieces: string[], maxLength = 30) {
  return fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });
}

/** The bytes, cut into chunks of the given sizes in turn. */
export function cut(bytes: Buffer, sizes: number[]): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length;) {
    chunks.push(bytes.subarray(at, (at += sizes[chunks.length % sizes.length])));
  }
  return chunks;
}
