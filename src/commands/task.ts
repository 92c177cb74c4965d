import { Option } from 'commander';
import { join } from 'node:path';
import { InputError } from '../lib/errors.js';
import { EXERCISE_LIST } from '../lib/exercise-list.js';
import { entriesOf } from '../lib/grading/exercise/assignment.js';
import { dataOf, type Exercise, solutionOf } from '../lib/grading/exercise/exercise.js';
import { parseExercise } from '../lib/grading/disk/exercises.js';
import { findExercise } from '../lib/grading/exercise/names.js';
import type { Io } from '../lib/terminal/io.js';
import { escapeControls, listOf } from '../lib/text.js';
import { chooseCourse, type Course } from './grade/course.js';
import type { CommandSpec } from './shared/command.js';
import { writeNewFiles } from './shared/new-files.js';
import { handoutOf, sheetOf, starterOf, type Task, taskOf } from './task/handout.js';
import { briefOf } from './task/sample.js';

interface Options {
  solution?: boolean;
  out?: string;
  page?: string;
  assignment?: string;
  final?: boolean;
}

export const command: CommandSpec<Options> = {
  description:
    "Prints an exercise's statement, with a sample run and the file name to hand in. With no " +
    'exercise, it prints them all as a handout.',
  operands: { '[exercise]': 'its name, its number in the exam, or the path of your own folder' },
  operandChoices: EXERCISE_LIST.map(({ name }) => name),
  options: [
    new Option('--solution', 'the model answer in Python, in place of the statement'),
    new Option('--out <folder>', 'write a starter file there; it overwrites nothing'),
    new Option(
      '--page <file>',
      'write a web page on which students run and check their work',
    ).conflicts(['solution', 'out']),
    new Option('--assignment <file>', "an assignment's exercises, settings and points"),
    new Option('--final', 'the same for the final exam').conflicts('assignment'),
  ],
  examples: [
    'pyfinal task prime',
    'pyfinal task prime --out homework',
    'pyfinal task prime --solution',
    'pyfinal task --assignment unit-3.yaml > handout.txt',
    'pyfinal task --assignment unit-3.yaml --page unit-3.html',
  ],

  async run([wanted], options, io) {
    const course = chooseCourse(options);
    const { assignment } = course;
    const exercises = exercisesOf(wanted, course);
    if (options.solution && options.out === undefined && !io.json && exercises.length > 1)
      throw new InputError('--solution prints one program: name its exercise, or add --out FOLDER');

    const tasks: Task[] = [];
    for (const exercise of exercises) {
      const solution = options.solution ? solutionOf(exercise).text : undefined;
      const brief = await briefOf(exercise, io);
      tasks.push({ ...taskOf(exercise, brief, assignment), solution });
    }
    if (options.page !== undefined) {
      const { writePage } = await import('./task/page.js');
      return writePage(options.page, { exercises, tasks, assignment }, io);
    }
    if (options.out !== undefined) return save(tasks, exercises, options.out, io);
    if (io.json) return tasks.forEach((task) => io.result(task));
    const isHandout = wanted === undefined;
    const text =
      tasks[0].solution ?? (isHandout ? handoutOf(tasks, assignment) : sheetOf(tasks[0]));
    io.out.line(escapeControls(text.trimEnd(), '\n\t'));
  },
};

function exercisesOf(wanted: string | undefined, { assignment, exercises }: Course): Exercise[] {
  const offered = assignment ? entriesOf(assignment).map(({ exercise }) => exercise) : exercises;
  const written = offered.filter(({ folder }) => folder !== undefined);
  if (wanted === undefined && written.length > 0) return written;
  const asked = parseExercise(wanted ?? offered[0].name, exercises);
  if (asked.folder === undefined)
    throw new InputError(`${asked.name} has no statement: the exam's text has lost it`);
  const exercise = assignment ? findExercise(asked.name, written) : asked;
  if (exercise !== undefined) return [exercise];
  const names = written.map(({ name }) => name);
  throw new InputError(`${asked.name} is not in the assignment: use ${listOf(names)}`);
}

function save(tasks: Task[], exercises: Exercise[], folder: string, io: Io): void {
  const files = tasks.map((task) => ({
    task,
    path: join(folder, task.file),
    text: task.solution ?? starterOf(task),
  }));
  const data = new Map(exercises.flatMap((exercise) => Object.entries(dataOf(exercise))));
  writeNewFiles(folder, [
    ...files,
    ...[...data].map(([name, text]) => ({ path: join(folder, name), text })),
  ]);
  for (const { task, path } of files) io.answer(`Wrote ${escapeControls(path)}`, { ...task, path });
}
