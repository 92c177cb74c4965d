/**
 * `--data DIR` has a folder for each exercise, with real solutions in it: each a .py file, or a folder of
 * them. Classes are drawn from these, and disguised copies are planted among them. See docs/copying.md.
 */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type ClassProgram, findAlike } from '../src/lib/grading/copying/pairs.js';
import { seededRandom, shuffled } from '../src/lib/random.js';
import { DISGUISES } from './copying/disguises.js';
import type { Suite } from './measure.js';

const CLASS_SIZES = [30, 300];
const SHORTEST_PLANTED = 15;
const FEWEST_SOLUTIONS = 6;

const random = seededRandom(0);

export const run: Suite = ({ data, full, only }) => {
  if (data === undefined) return console.log('Skipped: it needs --data, with real solutions.');
  const exercises = readdirSync(data)
    .filter((name) => statSync(join(data, name)).isDirectory())
    .filter((name) => only?.split(',').includes(name) ?? true)
    .map((name) => ({ name, solutions: solutionsIn(join(data, name)) }))
    .filter(({ solutions }) => solutions.length >= FEWEST_SOLUTIONS);

  const rows = exercises.flatMap(({ name, solutions }) =>
    [...new Set(CLASS_SIZES.map((size) => Math.min(size, solutions.length)))].map((size) => {
      return { exercise: name, students: size, ...planted(solutions, size, full ? 200 : 30) };
    }),
  );
  console.table(rows);
  console.table(CLASS_SIZES.map((size) => wholeClass(exercises, size)));
};

/** The lines of code: not blank ones, comments or docstrings. */
function linesOf(source: string): string[] {
  return source
    .replace(/^\s*("""|''')[^]*?\1/gm, '')
    .split('\n')
    .flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : line.trim()));
}

/** Data sets keep a student's attempts side by side, so a near repeat of one of the last three is left out. */
function solutionsIn(folder: string): string[] {
  const sources = readdirSync(folder)
    .sort()
    .map((name) => textOf(join(folder, name)))
    .filter((source) => source.trim() !== '');
  const lines = sources.map((one) => new Set(linesOf(one).filter((line) => !/^def /.test(line))));
  const isRepeat = (a: Set<string>, b: Set<string>): boolean =>
    [...a].filter((line) => b.has(line)).length > Math.min(a.size, b.size) / 2;
  return sources.filter(
    (_, at) => !lines.slice(Math.max(at - 3, 0), at).some((last) => isRepeat(last, lines[at])),
  );
}

function textOf(path: string): string {
  if (statSync(path).isFile()) return path.endsWith('.py') ? readFileSync(path, 'utf8') : '';
  return readdirSync(path)
    .map((name) => textOf(join(path, name)))
    .join('\n');
}

function programOf(student: string, exercise: string, text: string): ClassProgram {
  return { student, exercise, files: [{ name: 'main.py', text }] };
}

function share(part: number, whole: number): string {
  return whole === 0 ? '-' : `${part}/${whole} ${((100 * part) / whole).toFixed(2)}%`;
}

/** In each class, up to a tenth of the students have their program copied. */
function planted(solutions: string[], size: number, copies: number): Record<string, string> {
  const long = solutions.filter((source) => linesOf(source).length >= SHORTEST_PLANTED);
  const row: Record<string, string> = {};
  let [listed, others] = [0, 0];
  for (const [name, disguise] of Object.entries(DISGUISES)) {
    const waiting = shuffled(long, random).slice(0, copies);
    const total = waiting.length;
    let found = 0;
    while (waiting.length > 0) {
      const originals = waiting.splice(0, Math.ceil(size / 10));
      const rest = shuffled(solutions, random).filter((source) => !originals.includes(source));
      const real = [...originals, ...rest].slice(0, size);
      const pairs = findAlike([
        ...real.map((text, at) => programOf(`${at}`, '', text)),
        ...originals.map((text, at) => programOf(`${at} copied`, '', disguise(text, random))),
      ]).map(({ students }) => students);
      found += pairs.filter(([a, b]) => b === `${a} copied`).length;
      listed += pairs.filter((students) => !students.join().includes('copied')).length;
      others += (real.length * (real.length - 1)) / 2;
    }
    row[name] = share(found, total);
  }
  return { ...row, 'other pairs listed': share(listed, others) };
}

/** Each student is dealt one solution to every exercise, so chance likenesses can add up. */
function wholeClass(exercises: { name: string; solutions: string[] }[], size: number): object {
  const programs = exercises.flatMap(({ name, solutions }) =>
    shuffled(solutions, random)
      .slice(0, size)
      .map((text, at) => programOf(`${at}`, name, text)),
  );
  const students = new Set(programs.map(({ student }) => student)).size;
  const start = performance.now();
  const listed = findAlike(programs).length;
  return {
    students,
    programs: programs.length,
    'pairs listed': share(listed, (students * (students - 1)) / 2),
    seconds: Number(((performance.now() - start) / 1000).toFixed(2)),
  };
}
