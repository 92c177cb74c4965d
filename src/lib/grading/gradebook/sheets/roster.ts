/** The sheet is the class's roster too: it knows full names, who is missing, and in Moodle who was late. */
import { InputError } from '../../../errors.js';
import { quote } from '../../../text.js';
import type { Assignment } from '../../exercise/assignment.js';
import type { HandIn, Student } from '../../intake/hand-in.js';
import { checkClassSet } from '../class-set.js';
import { FORMATS } from './formats.js';
import { isWrittenAs, rowsOf } from './rows.js';
import type { Enrolled, Sheet } from './sheet.js';
import { importWarnings } from './warnings.js';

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
      .map(({ name, id, otherIds }) => name || id || otherIds.join(' ').trim()),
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
  notes.push(...importWarnings(sheet, [...matched]));
  const students = handIn.students.map((student) =>
    asEnrolled(student, rows.get(student.key) ?? []),
  );
  return { ...handIn, students, notes: [...handIn.notes, ...notes] };
}

/** A team keeps its own name, and that name says nothing of lateness, whatever it looks like. */
function asEnrolled(student: Student, rows: Enrolled[]): Student {
  const isTeamName = (cell: string): boolean => isWrittenAs(cell, student.name);
  const isPerson = rows.length === 1 && !rows[0].teams?.some(isTeamName);
  return {
    ...student,
    name: (isPerson && rows[0].name) || student.name,
    late: student.late || rows.some(({ lateStatus }) => lateStatus && !isTeamName(lateStatus)),
  };
}

export function isExcused({ row }: Enrolled, { places }: Sheet): boolean {
  return /^(ex|excused|exempt)$/i.test(row.cells[places.marks]);
}
