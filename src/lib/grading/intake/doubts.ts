/** Says aloud what was assumed about whose files are whose, wherever a teacher might disagree. */
import { listOf, quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import { isFolder, isOpen, type Item } from './items.js';
import type { Recogniser } from './recognise.js';
import type { Person } from './students.js';
import { DRIVE_DOWNLOAD, PART, SPARE } from './words.js';
import { attemptOf, type Work } from './work.js';

const MOST_NAMED = 4;

export function doubtsAbout(
  person: Person,
  work: Work,
  isAlone: boolean,
  files: Recogniser,
): string[] {
  const { programs } = work;
  const who = quote(person.student.key, 80);
  const last = Math.max(...person.items.map(({ attempt = 0 }) => attempt));
  const earlier = programs.filter((one) => attemptOf(one) < last);
  if (earlier.length > 0) {
    const names = some(earlier.map(({ file }) => file.name));
    return [
      `the last attempt of ${who} has nothing in place of ${names}, so the earlier work counts`,
    ];
  }
  if (!person.isGuessed || files.wanted.oneStudent) return [];

  const cure = 'if they are several students, give each a folder in one class folder';
  const homes = [...new Set(homesIn(person.items, work, files))];
  if (homes.length > 1) return [`the folders ${some(homes)} all count for ${who}: ${cure}`];

  const bySigner = groupBy(programs, ({ file }) => files.signer(file));
  const signed = [...bySigner].flatMap(([signer, [one]]) => (signer ? one : []));
  const repeats = [...groupBy(programs, ({ exercise }) => exercise).values()];
  const isDrive = isAlone && programs.some(({ file }) => DRIVE_DOWNLOAD.test(file.path));
  const odd = [...repeats, signed, isDrive ? programs : []].find(({ length }) => length > 1);
  if (odd === undefined) return [];
  const paths = odd.map(({ file, folders }) =>
    [...folders, file].map(({ name }) => name).join('/'),
  );
  return [`the files ${some(paths)} all count for ${who}: ${cure}`];
}

/** For each piece of work, the folders above it that could be a person's. */
function homesIn(items: Item[], { programs, passed }: Work, files: Recogniser): string[] {
  const others = passed.filter(({ item, unread }) => unread ?? files.reading(item).exercise);
  const works = new Set([...programs.map(({ file }) => file), ...others.map(({ item }) => item)]);
  const walk = (item: Item, home: string[]): string[] => {
    if (works.has(item)) return [home.join('/') || '.'];
    if (!isFolder(item) || !isOpen(item)) return [];
    const inner = files.couldBePerson(item) ? [...home, item.name] : home;
    return item.children().flatMap((child) => walk(child, inner));
  };
  return items.flatMap((item) => walk(item, []));
}

/** Folders such as "old", "part 2" and "prime checker" are more likely one student's than two students. */
export function doubtsAboutClass(people: Person[], files: Recogniser): string[] {
  const isOdd = (name: string): boolean => {
    const { exercise, signature } = files.names.read(name);
    return (
      SPARE.test(name) || PART.test(name) || (exercise !== undefined && signature.length === 0)
    );
  };
  const odd = people.flatMap(({ isGuessed, student: { key } }) =>
    isGuessed && isOdd(key) ? key : [],
  );
  if (people.length < 2 || odd.length === 0) return [];
  return [
    `${some(odd)} ${odd.length > 1 ? 'are taken for students' : 'is taken for a student'}, as each folder in a class folder is`,
  ];
}

export function some(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listOf([...names.slice(0, MOST_NAMED).map((name) => quote(name, 80)), ...more], 'and');
}
