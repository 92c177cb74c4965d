/** Makes one student of all that is theirs, and gives each a key that no other has. */
import { sep } from 'node:path';
import { quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import { identityOf, type Owner } from './downloads.js';
import type { Student } from './hand-in.js';

export interface Person extends Owner {
  student: Student;
}

export function peopleOf(owners: Owner[], notes: string[]): Person[] {
  // Two students' folders stay apart, even if each has a file with the same label.
  const identity = ({ label, place }: Owner): string | undefined =>
    place ?? (label && identityOf(label));
  const groups = [...groupBy(owners, identity).values()];
  const shortened = shortNamesOf(groups.flatMap(([{ place }]) => place ?? []));
  const keys = new Set<string>();
  const people = groups.map((group): Person => {
    const [{ place, label }] = group;
    const wish = shortened.get(place ?? '') ?? label?.key ?? '';
    let key = wish;
    for (let count = 2; keys.has(key); count++) key = `${wish} (${count})`;
    keys.add(key);

    // Of two files with one name, a program then finds the later.
    const items = group
      .flatMap((owner) => owner.items)
      .sort((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
    const former = group.flatMap((owner) =>
      [owner.label?.key ?? [], owner.formerKeys ?? []].flat(),
    );
    const student: Student = {
      key,
      name: label?.name ?? key.slice(key.lastIndexOf('/') + 1),
      id: label?.id ?? null,
      site: label?.site,
      late: group.some((owner) => owner.label?.late),
      formerKeys: [...new Set(former)].filter((one) => one !== key),
      unread: [],
      feedbackFolder: label?.site === 'moodle' ? label.key : undefined,
    };
    return { ...group[0], items, student };
  });

  const labelled = people.filter(({ label }) => label !== undefined);
  for (const same of groupBy(labelled, ({ label }) => `${label?.site} ${label?.id}`).values()) {
    if (same.length < 2) continue;
    const names = same.map(({ student }) => quote(student.name)).join(' and ');
    notes.push(`${names} have one id, ${same[0].student.id}, and are kept apart`);
  }
  return people;
}

/** The last part of each path, and as many more as it takes to tell it from the others. */
function shortNamesOf(paths: string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (let count = 1, left = paths; left.length > 0; count++) {
    const tails = groupBy(left, (path) => path.split(sep).slice(-count).join('/'));
    left = [];
    for (const [tail, same] of tails) {
      const isWhole = same[0].split(sep).length <= count;
      if (same.length === 1 || isWhole) same.forEach((path) => names.set(path, tail));
      else left.push(...same);
    }
  }
  return names;
}
