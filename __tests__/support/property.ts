import fc from 'fast-check';
import { IS_FULL_RUN } from './full-run.js';

/** A fixed seed, so that a failure repeats. */
export function holds(property, numRuns = IS_FULL_RUN ? 300 : 100) {
  return fc.assert(property, { seed: 2035, numRuns });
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
