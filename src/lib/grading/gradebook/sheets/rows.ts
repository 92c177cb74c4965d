/**
 * Finds each student's row in the sheet. Where there is any doubt, they have none.
 * An id is only ever looked up among ids of its own kind.
 */
import { groupBy } from '../../core/group-by.js';
import type { Student } from '../../intake/hand-in.js';
import type { Enrolled, Sheet } from './sheet.js';

type LookUp = (key: string) => Enrolled[];
type Matcher = (student: Student) => Enrolled[];

/** By key. A Moodle team has its members' rows. A row that two students claim is neither's. */
export function rowsOf(students: Student[], sheet: Sheet): Map<string, Enrolled[]> {
  const { site, people } = sheet;
  const isLabelled = (one: Student): boolean => one.id !== null && (one.site ?? site) === site;
  const bySite = MATCHERS[site](people, students.filter(isLabelled));
  const byFolder = folderMatcher(sheet, students);
  const claims = students.map((student) => {
    const match = isLabelled(student) ? bySite : byFolder;
    return [student.key, match(student)] as const;
  });
  const claimants = groupBy(
    claims.flatMap(([, rows]) => rows),
    (person) => person,
  );
  const isSole = (person: Enrolled): boolean => claimants.get(person)?.length === 1;
  return new Map(claims.filter(([, rows]) => rows.length > 0 && rows.every(isSole)));
}

const MATCHERS: Record<Sheet['site'], (people: Enrolled[], students: Student[]) => Matcher> = {
  canvas(people) {
    const byId = indexOf(people, ({ id }) => [id]);
    // In a quiz, student141 could be "Student" with the id 141, or "Student 1" with 41.
    const byQuizKey = indexOf(people, ({ quizKey }) => [quizKey]);
    return ({ key, id }) => firstOf(byQuizKey(key), byId(id ?? ''));
  },
  blackboard(people) {
    const byId = indexOf(people, ({ id }) => [id]);
    return ({ id }) => byId(id ?? '');
  },
  // Its download has numbers that its sheet lacks. Some schools put a username before the name.
  brightspace(people) {
    const byName = indexOf(
      people,
      ({ name, otherIds }) => [name, ...otherIds.map((id) => `${id} ${name}`)],
      sortedWords,
    );
    return ({ name }) => sole(byName(name));
  },
  moodle: moodleMatcher,
};

/** A team's number stands where a participant's does, so a number counts only if the name bears it out. */
function moodleMatcher(people: Enrolled[], students: Student[]): Matcher {
  const byId = indexOf(people, ({ id }) => [id]);
  const byTeam = indexOf(people, ({ teams = [] }) => teams, asInDownload);
  const namesakes = groupBy(students, ({ name }) => name);
  return ({ name, id }) => {
    const [numbered, members] = [byId(id ?? ''), byTeam(name)];
    const words = sortedWords(asInDownload(name)).split(' ');
    const isNamed = (person: Enrolled): boolean => asInDownload(person.name) === asInDownload(name);
    if (members.length > 0 && !numbered.some(isNamed)) {
      const teams = members.flatMap(({ teams = [] }) =>
        teams.filter((team) => isWrittenAs(team, name)),
      );
      // "A:1" and "A1" are two teams with one name in the download.
      return new Set(teams).size === 1 ? members : [];
    }
    // Blind marking calls everybody "Participant", and leaves the names out of the sheet.
    const isBlind = students.length > 1 && namesakes.size === 1;
    return numbered.filter(
      (person) =>
        isBlind ||
        (person.name === '' && !person.teams?.length) ||
        person.row.cells.some(
          (cell) => isWrittenAs(cell, `${name} ${id}`) || isWrittenAs(cell, `${name}${id}`),
        ) ||
        sortedWords(asInDownload(person.name))
          .split(' ')
          .some((word) => words.includes(word)),
    );
  };
}

/** Whether Moodle writes this cell as that name in its download. */
export function isWrittenAs(cell: string, name: string): boolean {
  return asInDownload(cell) === asInDownload(name);
}

/** Moodle drops these characters from a file's name, after it has turned & into `&amp;`. */
function asInDownload(name: string): string {
  return plain(name)
    .replace(/&?amp;|[\p{Cc}&<>"`|':\\/*?]/gu, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
}

/** A folder may be called by a name, a username or a number. All of a class's numbers are of one kind. */
function folderMatcher({ site, people }: Sheet, students: Student[]): Matcher {
  // Moodle's participant number belongs to one assignment, and nobody names a folder after it.
  const idsOf = ({ id = '', otherIds }: Enrolled): string[] => [
    site === 'moodle' ? '' : id,
    ...otherIds,
  ];
  const kinds = (people.length > 0 ? idsOf(people[0]) : []).map((_, kind) =>
    indexOf(people, (person) => [idsOf(person)[kind], idsOf(person)[kind]?.split('@')[0]]),
  );
  const isNumber = (key: string): boolean => /^\d+$/.test(key);
  const numbers = students.map(({ key }) => key).filter(isNumber);
  const fits = kinds.map((lookUp) => numbers.filter((key) => lookUp(key).length > 0).length);
  const best = Math.max(...fits);
  const numberKinds = kinds.filter((_, kind) => fits[kind] === best && 2 * best > numbers.length);
  const byName = indexOf(people, ({ name }) => [name], sortedWords);
  return ({ key, name }) => {
    const named = byName(name);
    const numbered = (isNumber(key) ? numberKinds : kinds).flatMap((lookUp) => lookUp(key));
    const both = named.filter((person) => numbered.includes(person));
    return firstOf(sole(both), sole([...new Set([...named, ...numbered])]));
  };
}

function indexOf(
  people: Enrolled[],
  keysOf: (person: Enrolled) => (string | undefined)[],
  normalise = plain,
): LookUp {
  const pairs = people.flatMap((person) =>
    [...new Set(keysOf(person).map((key) => normalise(key ?? '')))].map((key) => ({ key, person })),
  );
  const groups = groupBy(pairs, ({ key }) => key);
  groups.delete('');
  return (key) => groups.get(normalise(key))?.map(({ person }) => person) ?? [];
}

function sole(people: Enrolled[]): Enrolled[] {
  return people.length === 1 ? people : [];
}

function firstOf(people: Enrolled[], others: Enrolled[]): Enrolled[] {
  return people.length > 0 ? people : others;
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
