/** What the teacher's page shows of the pairs whose work is alike. */
import { shorten } from '../../../text.js';
import { MOST_CHARACTERS, type SourceFile } from '../../copying/fingerprints.js';
import type { AlikePair } from '../../copying/pairs.js';
import { sourcesOf } from '../../gradebook/alike.js';
import type { Gradebook } from '../../gradebook/book.js';
import { visible } from './program-view.js';

export interface AlikeView {
  /** With the students' names in place of their keys. */
  pairs: AlikePair[];
  /** By a program's place. One program can be in many pairs. */
  sources: Record<number, SourceFile[]>;
}

export function alikeView({ alike, rows }: Gradebook): AlikeView {
  const names = new Map(rows.map(({ student }) => [student.key, visible(student.name)]));
  const nameOf = (key: string): string => names.get(key) ?? key;
  const sides = alike.flatMap(({ matches }) => matches.flatMap((match) => match.sides));
  const places = new Set(sides.map(({ place }) => place));
  const sources = rows
    .flatMap(({ scores }) => scores.flatMap(({ programs }) => programs))
    .filter(({ place }) => places.has(place))
    .map(({ place, files }) => [place, sourcesOf(files).map(shown)] as const);
  return {
    pairs: alike.map(({ students: [a, b], matches }) => {
      return { students: [nameOf(a), nameOf(b)], matches };
    }),
    sources: Object.fromEntries(sources),
  };
}

function shown({ name, text }: SourceFile): SourceFile {
  return { name: visible(name), text: visible(shorten(text, MOST_CHARACTERS)).trimEnd() };
}
