/** Finds each student's row in the sheet. Where there is any doubt, they have none. */
import { InputError } from '../../../errors.js';
import { quote } from '../../../text.js';
import type { Assignment } from '../../exercise/assignment.js';
import type { HandIn, Student } from '../../intake/hand-in.js';
import { groupBy } from '../../intake/items.js';
import { checkClassSet } from '../class-set.js';
import { FORMATS } from './formats.js';
import type { Enrolled, Sheet } from './sheet.js';

/** The same students with their full names, and notes on whoever is in only one of the two. */
export function withRoster(handIn: HandIn, sheet: Sheet, assignment?: Assignment): HandIn {
  if (handIn.site !== undefined && handIn.site !== sheet.site) {
    const [ours, theirs] = [handIn.site, sheet.site].map((site) => FORMATS[site].title);
    throw new InputError(
      `the download is ${ours}'s and the sheet is ${theirs}'s: give the sheet that ${ours} exports`,
    );
  }
  const rows = rowsOf(handIn.students, sheet);
  const matched = new Set([...rows.values()].flat());
  const lists = {
    'in the download, but with no row of their own in the sheet, so with no mark there':
      handIn.students.filter(({ key }) => !rows.has(key)).map(({ key }) => key),
    'in the sheet, but not in the download, so their cells stay as they are': sheet.people
      .filter((person) => !matched.has(person))
      .map(({ name, id, otherIds }) => name || id || otherIds[0]),
    'excused in the sheet, so their cells stay as they are': [...matched]
      .filter((person) => isExcused(person, sheet))
      .map(({ name }) => name),
  };
  const notes = Object.entries(lists)
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => `${what}: ${names.map((name) => quote(name, 80)).join(', ')}`);
  if (sheet.site === 'brightspace' && matched.size === 0) {
    notes.push(
      "Brightspace's students are matched by name: export the sheet with first and last names",
    );
  }
  if (sheet.maximum === undefined) {
    notes.push(
      `the sheet states no maximum for ${quote(sheet.column, 80)}, so marks are not scaled`,
    );
  }
  if (assignment === undefined) notes.push(...checkClassSet(handIn.submissions));
  const students = handIn.students.map((student) => {
    const own = rows.get(student.key);
    const isOwn = own?.length === 1 && own[0].group !== student.name;
    return isOwn && own[0].name ? { ...student, name: own[0].name } : student;
  });
  return { ...handIn, students, notes: [...handIn.notes, ...notes] };
}

export function isExcused({ row }: Enrolled, { places }: Sheet): boolean {
  return /^(ex|excused|exempt)$/i.test(row.cells[places.marks]);
}

/** By key. A Moodle team has its members' rows. A row that two students claim is neither's. */
export function rowsOf(students: Student[], sheet: Sheet): Map<string, Enrolled[]> {
  const index = (
    keysOf: (person: Enrolled) => (string | undefined)[],
  ): ((key: string) => Enrolled[]) => {
    const pairs = sheet.people.flatMap((person) =>
      [...new Set(keysOf(person).map((key) => plain(key ?? '')))].map((key) => ({ key, person })),
    );
    const groups = groupBy(pairs, ({ key }) => key);
    groups.delete('');
    return (key) => groups.get(plain(key))?.map(({ person }) => person) ?? [];
  };
  const byId = index(({ id }) => [id]);
  const byGroup = index(({ group }) => [group?.replaceAll('_', ' ')]);
  const byAnyId = index(({ id, otherIds }) => [
    id,
    ...otherIds,
    ...otherIds.map((one) => one.split('@')[0]),
  ]);
  // Some schools have Brightspace put a username before the name.
  const byName = index(({ name, otherIds }) =>
    [name, ...otherIds.map((id) => `${id} ${name}`)].map(sortedWords),
  );

  const candidatesOf = ({ key, name, id }: Student): Enrolled[] => {
    if (id !== null && sheet.site !== 'brightspace') {
      return byGroup(name).length > 0 ? byGroup(name) : byId(id);
    }
    // Brightspace's download and its sheet number people differently.
    const [named, numbered] = [byName(sortedWords(name)), byAnyId(id ?? key)];
    const both = named.filter((person) => numbered.includes(person));
    const unnamed = numbered.filter((person) => id === null || person.name === '');
    return [both, unnamed, named].find(({ length }) => length === 1) ?? [];
  };
  const claims = students.map((student) => [student.key, candidatesOf(student)] as const);
  const claimants = groupBy(
    claims.flatMap(([, people]) => people),
    (person) => person,
  );
  const isSole = (person: Enrolled): boolean => claimants.get(person)?.length === 1;
  return new Map(claims.filter(([, people]) => people.length > 0 && people.every(isSole)));
}

function plain(text: string): string {
  return text.normalize().toLowerCase();
}

/** "Álvarez, Ana" and "ana_alvarez" agree. */
function sortedWords(name: string): string {
  const bare = name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return (bare.match(/[\p{L}\d]+/gu) ?? []).sort().join(' ');
}
