/** The pieces of a program that are looked for in others: short runs of tokens, and lines as they are worded. */
import { TokenHash, WinnowFilter } from '@dodona/dolos-core';
import { tokenize } from './tokens.js';

export interface SourceFile {
  name: string;
  text: string;
}

/** The first line and the last, counted from 1. */
export type LineRange = [number, number];

export interface Fingerprint {
  /** Negative for a line's wording. */
  hash: number;
  /** Among the program's files. */
  file: number;
  lines: LineRange;
}

const TOKENS_IN_RUN = 8;
/** A program is compared up to here, so that a huge file cannot hold up the class. */
export const MOST_CHARACTERS = 50_000;
/** Shorter lines, such as `else:`, leave no choice of words. */
const SHORTEST_WORDED_LINE = 12;

const runs = new WinnowFilter(TOKENS_IN_RUN, 1);
const hasher = new TokenHash();

export function fingerprintsOf(files: SourceFile[]): Fingerprint[] {
  let room = MOST_CHARACTERS;
  return files.flatMap(({ text }, file) => {
    const source = text.slice(0, room);
    room -= source.length;
    try {
      return fingerprintsIn(source, file);
    } catch (error) {
      // Thousands of nested brackets overflow the parser's stack.
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
}

function fingerprintsIn(source: string, file: number): Fingerprint[] {
  const { sections, headerEnd } = tokenize(source);
  const found = sections.flatMap((tokens) =>
    runs.fingerprints(tokens.map(({ text }) => text)).map(({ hash, start, stop }): Fingerprint => {
      return { hash, file, lines: [tokens[start].line, tokens[stop].line] };
    }),
  );
  for (const [index, line] of source.split('\n').entries()) {
    const text = line.trim();
    if (index < headerEnd || text.length < SHORTEST_WORDED_LINE) continue;
    found.push({ hash: -1 - hasher.hashToken(text), file, lines: [index + 1, index + 1] });
  }
  return found;
}
