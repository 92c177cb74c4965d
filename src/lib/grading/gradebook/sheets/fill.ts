/** Writes marks and comments into a site's sheet, and changes no other byte. */
import { type CellChange, withCells } from '../../../input/csv-edit.js';
import { escapeControls } from '../../../text.js';
import type { Student } from '../../intake/hand-in.js';
import { isExcused } from './roster.js';
import { rowsOf } from './rows.js';
import type { Enrolled, Sheet } from './sheet.js';
import { cellsIn, isSameMark, NO_MEMORY, rowKey, type RowMemory } from './typed.js';
import { type SheetMemory, theirComment, theirMark } from './typed.js';

export interface SheetMark {
  /** Null while a review could change them. The cell then stays as it is. */
  points: number | null;
  maxPoints: number;
  comment?: string;
}

export interface Filled {
  bytes: Buffer;
  /** To be given to the next filling. */
  memory: SheetMemory;
  /** The teacher's own marks that stay, though ours differ. */
  kept: { name: string; theirs: string; ours: string }[];
}

/** `marks` go by the student's key. A mark of the teacher's own stays, unless `replacesMarks`. */
export function fillSheet(
  sheet: Sheet,
  students: Student[],
  marks: ReadonlyMap<string, SheetMark>,
  { memory = {}, replacesMarks = false }: { memory?: SheetMemory; replacesMarks?: boolean } = {},
): Filled {
  const markFor = new Map<Enrolled, SheetMark | undefined>();
  for (const [key, people] of rowsOf(students, sheet)) {
    for (const person of people) if (!isExcused(person, sheet)) markFor.set(person, marks.get(key));
  }
  const changes: CellChange[] = [];
  const filled: Omit<Filled, 'bytes'> = { memory: { ...memory }, kept: [] };
  for (const person of sheet.people) {
    const [key, exported] = [rowKey(person, sheet), cellsIn(person, sheet)];
    const { points = null, maxPoints = 0, comment = '' } = markFor.get(person) ?? {};
    const ours = points === null ? '' : markOf(points, maxPoints, sheet);
    const known = memory[key] ?? NO_MEMORY;
    const row = replacesMarks && ours !== '' ? givenUp(known, exported.mark) : known;
    const theirs = theirMark(exported.mark, row, sheet);
    if (theirs !== '' && ours !== '' && !isSameMark(theirs, ours))
      filled.kept.push({
        name: person.name || (person.id ?? person.otherIds.join(' ').trim()),
        theirs,
        ours,
      });

    const ourComment = sheet.places.comments === undefined ? '' : asText(comment, sheet);
    const written = {
      mark: theirs || ours || exported.mark,
      comment: [theirComment(exported.comment, row), ourComment].filter(Boolean).join('\n'),
    };
    const change = (column: number | undefined, cell: keyof typeof written): void => {
      if (column !== undefined && written[cell] !== exported[cell])
        changes.push({ row: person.row, column, value: written[cell] });
    };
    change(sheet.places.marks, 'mark');
    change(sheet.places.comments, 'comment');
    filled.memory[key] = {
      ...row,
      written,
      ourMarks: including(row.ourMarks, theirs === '' ? ours : ''),
      ourComments: including(row.ourComments, ourComment),
    };
  }
  return { ...filled, bytes: bytesOf(sheet, changes) };
}

export function bytesOf(sheet: Sheet, changes: CellChange[] = []): Buffer {
  return Buffer.from(withCells(sheet.csv, changes), sheet.encoding);
}

/** From now on the mark in the site's sheet counts as ours, and so may be replaced. */
function givenUp(row: RowMemory, exported: string): RowMemory {
  const typed = { comment: row.typed?.comment };
  return { ...row, typed, ourMarks: including(row.ourMarks, exported) };
}

function including(texts: string[], text: string): string[] {
  return text === '' || texts.includes(text) ? texts : [...texts, text];
}

function markOf(points: number, maxPoints: number, { maximum, hasDecimalComma }: Sheet): string {
  const scaled = maximum !== undefined && maxPoints > 0 ? (points * maximum) / maxPoints : points;
  const text = String(Math.round(scaled * 100) / 100);
  return hasDecimalComma ? text.replace('.', ',') : text;
}

/** The sites show a comment as HTML, and a spreadsheet would run one that starts like a formula. */
function asText(comment: string, { encoding }: Sheet): string {
  const text = escapeControls(comment.replaceAll('\r\n', '\n'), '\n\t')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?=[a-z/!?])/gi, '&lt;')
    .replace(/^(?=\s*[=+\-@])/, "'");
  if (encoding !== 'latin1') return text;
  return text.replace(/[^\0-\xff]/gu, (character) => `&#${character.codePointAt(0)};`);
}
