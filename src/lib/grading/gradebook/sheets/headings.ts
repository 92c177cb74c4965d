/** What the sites' sheets have in common. */

/** A column that takes marks. */
export interface Column {
  at: number;
  heading: string;
  title: string;
  /** As it is written. */
  maximum?: string;
  comments?: number;
  /** Why marks in points cannot go there. */
  fault?: string;
  /** What the teacher must see to before the site will take these marks. */
  warning?: string;
}

export interface Person {
  name: string;
  /** What the site's download knows them by. */
  id?: string;
  /** Usernames, addresses and the school's own numbers. Each kind has the same place in every row. */
  otherIds: string[];
  /** Their key in the download of a Canvas quiz, where the id runs on from the name. */
  quizKey?: string;
  /** The cells that may name their Moodle team. */
  teams?: string[];
  /** The cell that says that their work was late. */
  lateStatus?: string;
  /** The heading and the cell that say that Moodle will not change their grade. */
  lock?: string;
}

export interface Layout {
  columns: Column[];
  /** A row that is no student's has none. */
  personOf(cells: string[]): Person | undefined;
}

export const OTHER_IDS =
  /^(sis (user|login) id|(student|integration) id|id number|username|org ?defined ?id|e-?mail( address)?)$/i;

export function placeOf(header: string[], name: RegExp): number | undefined {
  const at = header.findIndex((heading) => name.test(heading));
  return at === -1 ? undefined : at;
}

/** A row's cell under the first heading that fits. */
export function cellOf(header: string[], cells: string[], name: RegExp): string {
  return cells[placeOf(header, name) ?? -1] ?? '';
}

export function commonPartsOf(header: string[], cells: string[]): Person {
  const names = [/^first ?name$/i, /^last ?name$/i].map((name) => cellOf(header, cells, name));
  const ids = header.flatMap((heading, at) => (OTHER_IDS.test(heading) ? (cells[at] ?? '') : []));
  // Brightspace puts # before its ids.
  return { name: names.join(' ').trim(), otherIds: ids.map((id) => id.replace(/^#/, '')) };
}
