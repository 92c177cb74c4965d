/** What is kept of a run, for people to read. */
import type { Run } from '../core/run.js';
import type { Piece } from './result.js';

/** How much is kept from each end of a long text. */
const KEPT_LENGTH = 2000;
const GAP = '\n...\n';

export function abridged(text: string, kept = KEPT_LENGTH): string {
  if (text.length <= 2 * kept) return text;
  return copyOf(`${text.slice(0, kept)}${GAP}${text.slice(-kept)}`);
}

export function screenOf({ turns, closing, stderr, ending }: Run): Piece[] {
  const error = ending.kind === 'crash' ? `${ending.error}: ${ending.message}\n` : '';
  const pieces: Piece[] = [
    ...turns.flatMap(({ said, prompt, line }): Piece[] => [
      { kind: 'output', text: said + prompt },
      { kind: 'typed', text: `${line ?? ''}\n` },
    ]),
    { kind: 'output', text: closing },
    { kind: 'error', text: stderr || error },
  ];
  const shown = pieces.filter(({ text }) => text !== '');
  const length = shown.reduce((sum, { text }) => sum + text.length, 0);
  if (length <= 2 * KEPT_LENGTH) return shown;
  return [
    ...between(shown, 0, KEPT_LENGTH),
    { kind: 'output', text: GAP },
    ...between(shown, length - KEPT_LENGTH, length),
  ];
}

function between(pieces: Piece[], start: number, end: number): Piece[] {
  let offset = 0;
  return pieces.flatMap(({ kind, text }) => {
    const part = text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0));
    offset += text.length;
    return part === '' ? [] : { kind, text: copyOf(part) };
  });
}

/** A slice would hold the whole of a flood in memory, and a copy does not. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
}
