/** Reads a folder that has no state of its own, as version 1.0 wrote them, from its index.html. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Decision } from '../gradebook/decision.js';
import { EMPTY_LEDGER, type Replies } from '../gradebook/ledger.js';
import { bytesOf, fillSheet } from '../gradebook/sheets/fill.js';
import { parseSheet } from '../gradebook/sheets/sheet.js';
import { type Rule, standingOf, type Work } from '../gradebook/standing.js';
import type { Student } from '../intake/hand-in.js';
import { INDEX_FILE, SHEET_FILE, sheetMarks, ZIP_FILE } from '../reports/out-files.js';
import { hashAt } from './files.js';
import { EMPTY_STATE, type State } from './state.js';

interface OldPage {
  rules: Rule[];
  students: (Pick<Student, 'key' | 'name' | 'id'> & {
    works: Work[];
    unread: { exercise?: string }[];
    decisions: Decision[];
  })[];
  unused: Decision[];
  replies?: Replies;
}

const OUR_HEAD =
  /^<!doctype html>\n<html lang="en"><head><meta charset="utf-8"\/><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '/;
const DATA = /<script type="application\/json" id="data">([^<]*)</;

/** Undefined unless the folder is one of ours. `column` is the sheet's, where it has several. */
export function readOldFolder(folder: string, column?: string): State | undefined {
  const data = DATA.exec(ourPage(join(folder, INDEX_FILE)) ?? '')?.[1];
  if (data === undefined) return undefined;
  const page = JSON.parse(data) as OldPage;
  const { students, unused, replies = {} } = page;
  const feedback = join(folder, 'feedback');
  const pages = (existsSync(feedback) ? readdirSync(feedback) : [])
    .map((name) => `feedback/${name}`)
    .filter((name) => ourPage(join(folder, name)) !== undefined);
  const zip = students.some(({ id }) => id !== null) ? [ZIP_FILE] : [];
  const works = students.flatMap((student) => student.works);
  const decisions = [...unused, ...students.flatMap((student) => student.decisions)];
  return {
    ...EMPTY_STATE,
    class: {
      ...EMPTY_STATE.class,
      students: students.map(({ key }) => key),
      exercises: [...new Set(works.flatMap(({ exercise, graded }) => (graded ? exercise : [])))],
    },
    ledger: { ...EMPTY_LEDGER, decisions, replies },
    files: [INDEX_FILE, ...zip, ...pages].flatMap((name) => {
      const hash = hashAt(join(folder, name));
      return hash === undefined ? [] : { name, hash };
    }),
    ...oldSheet(join(folder, SHEET_FILE), page, column),
  };
}

function ourPage(path: string): string | undefined {
  try {
    const text = readFileSync(path, 'utf8');
    return OUR_HEAD.test(text) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** The page says which marks we wrote, so that any other in gradebook.csv is the teacher's. */
function oldSheet(path: string, { students, rules }: OldPage, column?: string): Partial<State> {
  try {
    const sheet = parseSheet(readFileSync(path), column);
    const rows = students.map((old) => {
      const decisions = new Map(old.decisions.map((one) => [one.exercise, one]));
      const student = { ...old, late: false, formerKeys: [], unread: [] };
      return { ...standingOf(old, decisions, rules), student, decisions };
    });
    const blank = { ...sheet, people: sheet.people.map((person) => blanked(person)) };
    const pupils = rows.map(({ student }) => student);
    const { memory } = fillSheet(blank, pupils, sheetMarks(rows));
    const bytes = bytesOf(sheet).toString('base64');
    return { sheet: { bytes, column: sheet.column }, sheetMemory: memory };
  } catch {
    // Then it is not a sheet that we filled, and it is left alone.
    return {};
  }
}

function blanked<Person extends { row: { cells: string[] } }>(person: Person): Person {
  return { ...person, row: { ...person.row, cells: [] } };
}
