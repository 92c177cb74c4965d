/** `task --page`: the tasks, an editor, Python and the grader, in one file for students. */
import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../lib/errors.js';
import type { Assignment } from '../../lib/grading/exercise/assignment.js';
import { dataOf, type Exercise, requiredCases } from '../../lib/grading/exercise/exercise.js';
import { prepareJudges } from '../../lib/grading/judges/prepare.js';
import { cannotWrite, hashOf, shown, writeSafely } from '../../lib/grading/results/files.js';
import { embeddedBackend } from '../../lib/grading/runners/embedded/backend.js';
import type * as Page from '../../lib/grading/workbook/contents.js';
import { isWorkbook, workbookOf } from '../../lib/grading/workbook/document.js';
import { pack, type Packed } from '../../lib/grading/workbook/packing.js';
import type { Io } from '../../lib/terminal/io.js';
import { escapeControls } from '../../lib/text.js';
import { creditOf, headingOf, pointsOf, ruleOf, type Task } from './handout.js';

/** As `pyfinal grade` has it. */
const TIMEOUT_SECONDS = 5;

interface Chosen {
  exercises: Exercise[];
  /** One for each exercise. */
  tasks: Task[];
  assignment?: Assignment;
}

export async function writePage(path: string, chosen: Chosen, io: Io): Promise<void> {
  const { exercises, tasks, assignment } = chosen;
  makeWayFor(path);
  const terms = { seed: io.seed ?? 0, timeoutSeconds: TIMEOUT_SECONDS };
  const backend = embeddedBackend({ ...terms, jobs: 1 });
  const packed: Record<string, Packed> = {};
  try {
    // A folder that cannot grade is refused here, and not in front of a student.
    const own = exercises.filter(({ isBuiltIn }) => !isBuiltIn);
    await prepareJudges(own, { ...terms, backend, strict: false });
    for (const exercise of exercises) packed[exercise.name] = await pack(exercise, backend);
  } finally {
    await backend.close();
  }

  const title = assignment?.title ?? (tasks.length === 1 ? tasks[0].title : 'Python exercises');
  const pageTasks = exercises.map((one, at) => pageTaskOf(one, tasks[at], packed[one.name]));
  const contents: Page.Contents = {
    ...terms,
    // A corrected statement or a new case must not part students from their work.
    id: hashOf(
      JSON.stringify([title, exercises.map((one) => [one.name, one.title, one.settings])]),
    ),
    title,
    note: assignment && creditOf(assignment),
    sections: sectionsOf(pageTasks, assignment),
    python: backend.python ?? '',
  };
  writeSafely(path, workbookOf(contents, packed));
  io.answer(`Wrote ${escapeControls(path)}`, { path, exercises: Object.keys(packed) });
}

/** Only an earlier page of ours is replaced. */
function makeWayFor(path: string): void {
  if (!/\.html?$/i.test(path))
    throw new InputError(`--page: ${shown(path)} must end in .html, or no browser will open it`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found === undefined || (found.isFile() && isWorkbook(readFileSync(path, 'latin1')))) return;
  } catch (error) {
    throw cannotWrite(path, error);
  }
  throw new InputError(
    `${shown(path)} already exists, and is not a page that --page wrote: give another name`,
  );
}

function pageTaskOf(exercise: Exercise, task: Task, packed: Packed): Page.Task {
  const { title, file, points, statement, starter } = task;
  const [{ args, files }] = requiredCases(exercise);
  return {
    exercise: exercise.name,
    title,
    file,
    worth: points === null ? undefined : pointsOf(points),
    statement,
    isTeachers: !exercise.isBuiltIn,
    // The editor has its own words for a starter that is only a comment.
    starter: starter.startsWith('#') ? '' : starter,
    data: dataOf(exercise),
    example: { args, files },
    digest: hashOf(JSON.stringify(packed)),
  };
}

function sectionsOf(tasks: Page.Task[], assignment?: Assignment): Page.Section[] {
  if (assignment === undefined) return [{ tasks }];
  return assignment.parts.map((part) => ({
    title: headingOf(part, assignment.parts),
    rule: ruleOf(part),
    tasks: tasks.filter((task) =>
      part.entries.some(({ exercise }) => exercise.name === task.exercise),
    ),
  }));
}
