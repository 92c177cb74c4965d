/** Works out who handed in what, from folders, zips and course sites' downloads. */
import { resolve } from 'node:path';
import { systemReason } from '../../errors.js';
import { dedupe } from '../../exercises/dedupe.js';
import { groupBy } from '../core/group-by.js';
import { withoutCrowds } from './crowds.js';
import { itemsAt } from './disk.js';
import { doubtsAbout, doubtsAboutClass } from './doubts.js';
import type { Owner } from './downloads.js';
import type { HandIn, Submission, Wanted } from './hand-in.js';
import { byName, fingerprintOf, isFolder, type Item } from './items.js';
import { isNotebook } from './kinds.js';
import { identityOf } from './source.js';
import { Layout } from './layout.js';
import { withZipsOpened } from './open-zips.js';
import { readProgram } from './program.js';
import { Recogniser } from './recognise.js';
import { peopleOf, type Person } from './students.js';
import { type Chosen, sortWork } from './work.js';

export { PATH_LENGTH } from './disk.js';

export async function findSubmissions(paths: string[], wanted: Wanted): Promise<HandIn> {
  const files = new Recogniser(wanted);
  const owners: Owner[] = [];
  const handIn: HandIn = { students: [], submissions: [], notGraded: [], notes: [] };
  for (const given of itemsAt(paths)) {
    const top = await withZipsOpened(given);
    if (wanted.oneStudent) {
      owners.push({ place: owners[0]?.place ?? resolve(top.path), items: top.children() });
      continue;
    }
    const layout = new Layout(top, files);
    owners.push(...withoutCrowds(layout, top, files));
    handIn.notes.push(...layout.notes);
    handIn.notGraded.push(...layout.strays);
  }

  const people = peopleOf(owners, handIn.notes).sort((a, b) =>
    byName(a.student.key, b.student.key),
  );
  for (const person of people) addWork(person, people.length === 1, handIn, files);
  // A file that two of the paths lead to counts once.
  const once = <Value extends { file: string }>(values: Value[]): Value[] =>
    dedupe(values, ({ file }) => resolve(file));
  const sites = people.flatMap(({ student }) => student.site ?? []);
  return {
    site: [...groupBy(sites, (site) => site).values()].sort((a, b) => b.length - a.length)[0]?.[0],
    students: people.map(({ student }) => student),
    submissions: once(handIn.submissions),
    notGraded: once(handIn.notGraded).sort((a, b) => byName(a.file, b.file)),
    notes: [...new Set([...handIn.notes, ...doubtsAboutClass(people, files)])],
  };
}

function addWork(person: Person, isAlone: boolean, handIn: HandIn, files: Recogniser): void {
  const { student } = person;
  const items = dedupe(person.items, ({ path, isUnasked }) => `${isUnasked} ${resolve(path)}`);
  const work = sortWork(items, files);
  const { programs, passed } = work;
  for (const one of programs) {
    const { path, name, canvasName } = one.file;
    const program = programOf(one, items, files.wanted);
    handIn.submissions.push({
      student: student.key,
      file: path,
      exercise: one.exercise,
      program,
      fingerprint: typeof program === 'string' ? fingerprintOf(one.file) : undefined,
      identity: typeof program === 'string' ? undefined : identityOf(one.file),
      feedbackFile: isNotebook(name) || person.label?.isQuiz ? undefined : canvasName,
    });
  }
  for (const { item, why, unread } of passed) {
    handIn.notGraded.push({ file: item.path, why });
    if (unread === undefined) continue;
    const [size, fingerprint] = [isFolder(item) ? 0 : item.size(), fingerprintOf(item)];
    student.unread.push({ file: item.path, why, size, fingerprint, ...unread });
  }
  handIn.notes.push(...doubtsAbout(person, work, isAlone, files));
}

function programOf({ file, folders }: Chosen, top: Item[], wanted: Wanted): Submission['program'] {
  try {
    return readProgram(file, folders.at(-1)?.children() ?? top, wanted.anyLanguage);
  } catch (error) {
    return systemReason(error);
  }
}
