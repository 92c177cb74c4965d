/** Writes marks and comments into a site's sheet, and changes no other byte. */
import { type CellChange, withCells } from '../../../input/csv-edit.js';
import { escapeControls } from '../../../text.js';
import type { Student } from '../../intake/hand-in.js';
import { isExcused, rowsOf } from './roster.js';
import type { Sheet } from './sheet.js';

export interface SheetMark {
  /** Null while a review could change them. The cell then stays as it is. */
  points: number | null;
  maxPoints: number;
  comment?: string;
}

/** `marks` go by the student's key. */
export function fillSheet(
  sheet: Sheet,
  students: Student[],
  marks: ReadonlyMap<string, SheetMark>,
): Buffer {
  const changes: CellChange[] = [];
  for (const [key, people] of rowsOf(students, sheet)) {
    const { points = null, maxPoints = 0, comment } = marks.get(key) ?? {};
    for (const { row } of people.filter((person) => !isExcused(person, sheet))) {
      const { marks: column, comments } = sheet.places;
      if (points !== null) changes.push({ row, column, value: markOf(points, maxPoints, sheet) });
      if (comment && comments !== undefined) {
        changes.push({ row, column: comments, value: asText(comment, sheet) });
      }
    }
  }
  return Buffer.from(withCells(sheet.csv, changes), sheet.encoding);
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
