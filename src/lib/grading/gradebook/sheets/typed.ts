/** Tells the teacher's own marks and comments in a sheet from those that we wrote there. */
import type { Enrolled, Sheet } from './sheet.js';

export interface Cells {
  mark: string;
  comment: string;
}

/** What is known of one student's cells in one column. */
export interface RowMemory {
  /** As they stand in our gradebook.csv. */
  written?: Cells;
  /** What the teacher typed there. It holds until the site's sheet has something newer than `over`. */
  typed?: Partial<Cells>;
  over?: Cells;
  /** All that we ever wrote, which may come back in a later export. */
  ourMarks: string[];
  ourComments: string[];
}

/** By `rowKey`. */
export type SheetMemory = Record<string, RowMemory>;

export const NO_MEMORY: RowMemory = { ourMarks: [], ourComments: [] };

/** A spreadsheet drops the zeros in front of an id, so they do not count. */
export function rowKey({ id, otherIds, name }: Enrolled, { column }: Sheet): string {
  return JSON.stringify([column, (id || otherIds.find(Boolean) || name).replace(/^0+/, '')]);
}

export function cellsIn({ row }: Enrolled, { places }: Sheet): Cells {
  return { mark: row.cells[places.marks] ?? '', comment: row.cells[places.comments ?? -1] ?? '' };
}

/** "85", "85.00" and "85,0" are one mark. */
export function isSameMark(a: string, b: string): boolean {
  const valueOf = (mark: string): number => (mark === '' ? NaN : Number(mark.replace(',', '.')));
  return a === b || valueOf(a) === valueOf(b);
}

/**
 * Takes in what was typed into our gradebook.csv since we wrote it from the `exported` sheet.
 * `strangers` are the rows that the export does not have, or not under that id.
 */
export function withTyping(
  memory: SheetMemory,
  edited: Sheet,
  exported: Sheet,
): { memory: SheetMemory; strangers: Enrolled[] } {
  const sources = new Map(exported.people.map((person) => [rowKey(person, exported), person]));
  const updated = { ...memory };
  for (const person of edited.people) {
    const key = rowKey(person, exported);
    const [row, source] = [memory[key], sources.get(key)];
    if (row?.written === undefined || source === undefined) continue;
    const cells = cellsIn(person, edited);
    const typed = {
      ...(!isSameMark(cells.mark, row.written.mark) && { mark: inStyleOf(exported, cells.mark) }),
      ...(cells.comment !== row.written.comment && { comment: cells.comment }),
    };
    if (Object.keys(typed).length === 0) continue;
    const over = cellsIn(source, exported);
    updated[key] = { ...row, written: cells, typed: { ...row.typed, ...typed }, over };
  }
  const strangers = edited.people.filter((person) => !sources.has(rowKey(person, exported)));
  return { memory: updated, strangers };
}

/** The teacher's spreadsheet may have a decimal comma where the site has a point. */
function inStyleOf({ hasDecimalComma }: Sheet, mark: string): string {
  return mark.replace(/(?<=^\d*)[.,](?=\d\d?$)/, hasDecimalComma ? ',' : '.');
}

/** The teacher's mark, from our gradebook.csv or from the site. Empty if they gave none. */
export function theirMark(exported: string, row: RowMemory, { site }: Sheet): string {
  // Blackboard fills an unmarked cell with words, such as "Needs Grading", in the site's language.
  const isMark = site === 'blackboard' ? /\d/.test(exported) : !/^-?$/.test(exported);
  const isTheirs = isMark && !row.ourMarks.some((mark) => isSameMark(mark, exported));
  const isNewer = isTheirs && !isSameMark(exported, row.over?.mark ?? '');
  return (isNewer ? undefined : row.typed?.mark) ?? (isTheirs ? exported : '');
}

/** The teacher's part of a comment. Ours comes after it, on a line of its own. */
export function theirComment(exported: string, row: RowMemory): string {
  const withoutOurs = (text: string): string => {
    const endings = row.ourComments.filter((ours) => `\n${text}`.endsWith(`\n${ours}`));
    const longest = Math.max(0, ...endings.map(({ length }) => length));
    return text.slice(0, text.length - longest).trim();
  };
  const isNewer = withoutOurs(exported) !== '' && exported !== row.over?.comment;
  return withoutOurs((isNewer ? undefined : row.typed?.comment) ?? exported);
}
