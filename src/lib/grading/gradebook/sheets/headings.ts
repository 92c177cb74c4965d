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
}

export interface Person {
  name: string;
  /** What the site's download knows them by. */
  id?: string;
  /** Usernames, addresses and the school's own numbers. */
  otherIds: string[];
  group?: string;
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

/** A row's cell under the first heading that fits. Brightspace puts # before its ids. */
export function cellOf(header: string[], cells: string[], name: RegExp): string {
  return (cells[placeOf(header, name) ?? -1] ?? '').replace(/^#/, '');
}

export function commonPartsOf(header: string[], cells: string[]): Person {
  const names = [/^first ?name$/i, /^last ?name$/i].map((name) => cellOf(header, cells, name));
  const ids = cells.filter((cell, at) => cell !== '' && OTHER_IDS.test(header[at]));
  return { name: names.join(' ').trim(), otherIds: ids.map((id) => id.replace(/^#/, '')) };
}
