import { Option } from 'commander';
import { join } from 'node:path';
import { badValue, InputError } from '../lib/errors.js';
import { builtInExercises, parseExercise } from '../lib/grading/disk/exercises.js';
import { exactCasesOf } from '../lib/grading/judges/exact-cases.js';
import { parseWholeBetween } from '../lib/numbers.js';
import { seededRandom } from '../lib/random.js';
import { escapeControls, listOf, plural } from '../lib/text.js';
import { type CommandSpec, valueOption } from './shared/command.js';
import { writeNewFiles } from './shared/new-files.js';

const MOST_CASES = 10_000;

export const command: CommandSpec<{ out?: string; count?: number; add?: boolean }> = {
  description:
    'For your own exercise, shows the cases that the grader grows from yours, and the slips that ' +
    "yours miss. For the exam's exercises 2 to 10, 13 and 14, writes the grader's cases as NAME.in " +
    'and NAME.ans pairs for a judge of your own, and overwrites nothing.',
  operands: { '<exercise>': 'your own folder, or a name or a number from the exam' },
  options: [
    new Option('--add', 'add the grown cases to your exercise.yaml, so that they count'),
    valueOption('--out <folder>', 'where to write the pairs', String),
    valueOption('--count <n>', 'how many (default: as many as the grader uses)', (text) =>
      parseWholeBetween(text, 1, MOST_CASES, 'a number of cases'),
    ),
  ],
  examples: [
    'pyfinal cases leap-year',
    'pyfinal cases leap-year --add',
    'pyfinal cases prime --out tests',
    'pyfinal cases 13 --out tests --count 50 --seed 7',
  ],

  async run([wanted], { out, count, add = false }, io) {
    const exercise = parseExercise(wanted, builtInExercises());
    const { name, exam } = exercise;
    if (!exercise.isBuiltIn) {
      if (out !== undefined || count !== undefined)
        throw new InputError(
          "--out and --count are for the exam's exercises: leave them out to see what is grown for yours",
        );
      const { showGrown } = await import('./cases/grown.js');
      return showGrown(exercise, add, io);
    }
    if (add)
      throw new InputError(
        '--add is for a folder of your own: a built-in exercise has its cases already',
      );
    const casesFor = exactCasesOf(exercise);
    if (exam === undefined || casesFor === undefined) {
      const fit = builtInExercises().filter((other) => other.exam && exactCasesOf(other));
      throw badValue(wanted, `has no fixed answers: use ${listOf(fit.map((other) => other.name))}`);
    }
    if (out === undefined) throw new InputError('--out is missing: say where to write the cases');
    const cases = casesFor(seededRandom(io.seed ?? 0), count);
    if (cases.length < (count ?? 0))
      io.note(`${name} has only ${plural(cases.length, 'different case')}`);

    const digits = Math.max(String(cases.length).length, 2);
    const files = cases.flatMap(({ stdin, outputs }, index) => {
      const stem = join(out, `${name}-${String(index + 1).padStart(digits, '0')}`);
      return [
        { path: `${stem}.in`, text: stdin.map((line) => `${line}\n`).join('') },
        { path: `${stem}.ans`, text: `${outputs[0]}\n` },
      ];
    });
    writeNewFiles(out, files);
    const paths = files.map(({ path }) => path);
    const summary = `Wrote ${plural(cases.length, 'case')} of ${name} to ${escapeControls(out)}`;
    io.answer(summary, { exercise: name, count: cases.length, files: paths });
  },
};
