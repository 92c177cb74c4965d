/** Each shipped folder against the grader: its solution passes, and each mistake fails with its hint. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { builtInExercises, loadExercise } from '../../../src/lib/grading/disk/exercises.js';
import {
  mistakesOf,
  solutionOf,
  withSettings,
} from '../../../src/lib/grading/exercise/exercise.js';
import { ROOT } from '../../support/binary.js';
import { folderOf, gradeByStudent, withPython } from '../../support/grading.js';

const room = mkdtempSync(join(tmpdir(), 'folders-'));
afterAll(() => rmSync(room, { recursive: true }));

const EXAMPLES = join(ROOT, 'examples/exercises');
const isGame = ({ name, plan }) => plan.answer === undefined && name !== 'fibonacci';
const exercises = [
  ...builtInExercises().filter((exercise) => !isGame(exercise)),
  ...readdirSync(EXAMPLES).map((name) => loadExercise(join(EXAMPLES, name))),
];

const hintIn = (file) => readFileSync(file, 'utf8').split('"""')[1].trim().replace(/\s+/g, ' ');

withPython('the folders', () => {
  test.each(exercises.map((one) => [one.name, one]))(
    '%s',
    (name, exercise) => {
      const models = [solutionOf(exercise), ...mistakesOf(exercise)];
      const students = folderOf(
        room,
        Object.fromEntries(
          models.map(({ file, text }) => [`${basename(file, '.py')}/main.py`, text]),
        ),
      );
      const results = gradeByStudent([
        students,
        '--exercise',
        exercise.isBuiltIn ? name : exercise.folder,
      ]);
      expect(results.solution.verdict).toBe('pass');
      expect(models.length).toBeGreaterThan(1);
      for (const { file } of models.slice(1)) {
        const { verdict, reason } = results[basename(file, '.py')];
        // A crash explains itself.
        const hint = reason.startsWith('crashes') ? '' : hintIn(file);
        expect([file, verdict, reason]).toEqual([file, 'fail', expect.stringContaining(hint)]);
      }
    },
    120_000,
  );

  test.each([
    ['age', { year: 2040 }],
    ['dmv', { expires: 2030 }],
    ['fibonacci', { terms: 20 }],
    ['fibonacci', { terms: 300 }],
  ])(
    '%s with %j passes its own solution, and fails the usual one',
    (name, settings) => {
      const usual = builtInExercises().find((one) => one.name === name);
      const files = {
        'unit.yaml': `parts:\n  - exercises:\n      ${name}: ${JSON.stringify(settings)}\n`,
      };
      const students = folderOf(room, {
        'changed/main.py': solutionOf(withSettings(usual, settings)).text,
        'usual/main.py': solutionOf(usual).text,
      });
      expect(
        gradeByStudent([students, '--assignment', join(folderOf(room, files), 'unit.yaml')]),
      ).toMatchObject({
        changed: { verdict: 'pass' },
        usual: { verdict: 'fail' },
      });
    },
    60_000,
  );
});
