/** Makes examples/canvas from the tests' programs: `npx tsx scripts/downloads/example.ts`. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { EXERCISE_LIST } from '../../src/lib/exercise-list.js';
import { downloadOf, type Files, type Pupil, sheetOf, zipOf } from './pack.js';

const FOLDER = 'examples/canvas';

/** Each student, how they name files, and for each project the start of a test program's name. */
const CLASS = `
Ada Example | FinalProject#.py | 2 right-classic, 3 right-two, 4 right-slice, 6 right-square, 9 right-by-hand, 13 right-terse
Ben Sample | FinalProject#-1.py | 3 wrong-floor, 4 right-chatty, 5 right-recursive, 6 wrong-one, 8 right-temp, 14 right-terse
Cleo Placeholder | Cleo_Project#.py | 2 right-chatty, 4 right-replay, 5 right-chatty, 8 right-numbered, 10 unclear-counts, 14 right-counter
Dev Mockup | @.py | 3 right-chatty, 4 right-terse, 5 right-terse, 6 right-chatty, 8 right-chatty, 9 wrong-even, 13 right-prompts
Eva Fictional | finalproject #.py | 2 unclear-python-2, 3 right-terse, 6 right-for-else, 9 right-chatty, 10 right-isalpha, 13 right-hints
Finn Pretend | FinalProject#.py.txt | 2 right-terse, 4 right-recursive, 5 right-shows, 6 right-terse, 9 right-terse, 14 right-prompt
Gia Imaginary | FinalProject#.py | 2 wrong-no-check, 4 right-stack, 6 wrong-one-is, 8 wrong-from-zero, 9 wrong-unsorted, 14 wrong-any-five
Hugo Specimen | FinalProject#.py | 3 right-banners, 4 right-while, 5 unclear-only, 6 right-flag, 10 unclear-tallies, 13 right-asks
Iris Standin | work.zip | 2 right-replay, 3 right-replay, 5 right-numbered, 8 right-list, 10 right-chatty, 14 right-match
José Notreal | Copy of FinalProject#.py | 3 right-shows, 4 right-three, 6 wrong-one-counts, 8 right-terse, 9 right-until, 10 right-terse, 13 right-guess
Kim Dummy | FinalProject#.py | 2 right-banners, 3 wrong-floor, 4 right-menus, 5 right-replay, 6 right-replay, 8 right-banners
Leo Absent |  |
`;
const LATE = ['Dev Mockup', 'Gia Imaginary'];
/** Work that cannot be read. */
const EXTRAS: Record<string, Files> = {
  'Kim Dummy': { 'FinalProject14.docx': 'A stand-in for a Word file.' },
};

async function filesOf(pattern: string, projects: string[]): Promise<Files> {
  if (pattern.endsWith('.zip')) {
    return { [pattern]: await zipOf(await filesOf('Final/FinalProject#.py', projects)) };
  }
  const files = projects.map((project): [string, Buffer] => {
    const [number, start] = project.split(' ');
    const { name = '' } = EXERCISE_LIST.find(({ exam }) => exam === Number(number)) ?? {};
    const folder = `__tests__/programs/${name}`;
    const program = readdirSync(folder)
      .sort()
      .find((one) => one.startsWith(start) && one.endsWith('.py'));
    if (program === undefined) throw new Error(`${folder} has no ${start}*.py`);
    return [pattern.replace('#', number).replace('@', name), readFileSync(`${folder}/${program}`)];
  });
  return Object.fromEntries(files);
}

const pupils: Pupil[] = [];
for (const line of CLASS.trim().split('\n')) {
  const [name, pattern = '', ...projects] = line.split(/ *[|,] */).filter(Boolean);
  const [first, last] = name.split(' ');
  const files = { ...(await filesOf(pattern, projects)), ...EXTRAS[name] };
  pupils.push({ first, last, id: 4101 + pupils.length, late: LATE.includes(name), files });
}
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/submissions.zip`, await zipOf(downloadOf('canvas', pupils)));
writeFileSync(`${FOLDER}/export.csv`, sheetOf('canvas', pupils));
