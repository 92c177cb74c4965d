/** The page's Check against `pyfinal grade`. Only a full run takes a wide sample of the test programs. */
import { beforeAll, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { programsIn } from '../../../../scripts/grader/labelled.js';
import { EXERCISE_LIST } from '../../../../src/lib/exercise-list.js';
import { runBinary, scratchFolder } from '../../../support/binary.js';
import { IS_FULL_RUN } from '../../../support/full-run.js';
import { folderOf } from '../../../support/grading.js';
import { jsonLines } from '../../../support/run.js';
import { atPage, writePage } from '../../../support/workbook.js';

/** Each of these waits out the time limit. */
const SLOW = /hang|slow|endless|for-ever|forever|never-ends/;
const OF_EACH_LABEL = IS_FULL_RUN ? 2 : 1;
const EXERCISES = IS_FULL_RUN ? EXERCISE_LIST.map(({ name }) => name) : ['guess'];

const scratch = scratchFolder();
const page = join(scratch, 'all.html');

/** The model answer, and the first few test programs of each label. */
function programsFor(exercise: string): string[] {
  const shelf = `__tests__/programs/${exercise}`;
  const names = programsIn(shelf).filter((name) => name.endsWith('.py') && !SLOW.test(name));
  const sample = ['right', 'wrong', 'unclear'].flatMap((label) =>
    names.filter((name) => name.startsWith(label)).slice(0, OF_EACH_LABEL),
  );
  return [`exercises/${exercise}/solution.py`, ...sample.map((name) => `${shelf}/${name}`)];
}

const PROGRAMS = EXERCISES.flatMap((name) => programsFor(name).map((path) => [path, name]));
const commands = new Map();

beforeAll(() => {
  writePage(page);
  const files = PROGRAMS.map(([path, name], at) => [`s${at}/${name}.py`, readFileSync(path)]);
  const { stdout } = runBinary(['grade', folderOf(scratch, Object.fromEntries(files)), '--json'], {
    timeout: 600_000,
  });
  for (const result of jsonLines(stdout))
    commands.set(PROGRAMS[result.student.slice(1)][0], result);
}, 600_000);

atPage(
  'Chromium',
  scratch,
  () => page,
  (shared) => {
    test.each(PROGRAMS)('%s', async (path, exercise) => {
      const { student } = shared;
      await student.drop(`${exercise}.py`, readFileSync(path));
      const { verdict, sentence } = await student.check();
      const command = commands.get(path);
      expect(verdict).toBe(command.verdict);
      // Both begin with the finding, which the page may cut short.
      const finding = /^The program (.{1,100}?)(\.$|\. It got|(?<=.{112}))/.exec(sentence)[1];
      expect(command.reason).toContain(finding);
      if (path.endsWith('solution.py')) expect(verdict).toBe('pass');
    });
  },
);
