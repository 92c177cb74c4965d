/** Gradebooks of made-up results, with no program run. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseCourse } from '../../src/commands/grade/course.js';
import { findExercise } from '../../src/lib/grading/exercise/names.js';
import { compile, maxPointsOf } from '../../src/lib/grading/gradebook/book.js';
import { matchDecisions } from '../../src/lib/grading/gradebook/match.js';
import { parseDecisions } from '../../src/lib/grading/gradebook/verdicts-file.js';

const tried = (verdict, isEdge = false) => ({
  input: '4\n',
  expected: 'no',
  output: 'yes',
  verdict,
  isEdge,
});
/** An `edge` fails only on an edge case. */
const CASES = {
  pass: [tried('pass')],
  review: [tried('review')],
  fail: [tried('fail'), tried('pass'), tried('fail', true)],
  edge: [tried('fail', true), tried('pass')],
};
const CODES = { pass: 'right', fail: 'wrong-answer', review: 'unreadable-answer' };

function gradeOf(cases, screen = [{ pieces: [{ kind: 'output', text: 'yes' }] }]) {
  const [{ verdict }] = cases;
  const typed = [{ line: '4', isMadeUp: false }];
  const evidence =
    verdict === 'pass' ? undefined : { verdict, typed, expected: 'no', got: 'yes', screen };
  const finding = { verdict, code: CODES[verdict], detail: { cases: '1 case' } };
  return { verdict, finding, evidence, cases, samples: [], remarks: [], checked: [] };
}

/** `gives` is like `{ '0': 'yes' }`: the answers to grown cases where the model says no. */
function differencesOf(gives) {
  return Object.entries(gives).map(([input, got]) => {
    const evidence = { verdict: 'review', typed: [], expected: 'no', got, screen: [] };
    const finding = { verdict: 'review', code: 'wrong-answer' };
    return { id: input, traits: [input], input, finding, evidence };
  });
}

export function assignmentIn(folder: string, text: string): string {
  const file = join(folder, 'unit.yaml');
  writeFileSync(file, text);
  return file;
}

/**
 * Each student is like `{ pass: 'prime 4', edge: '9', unread: 'prime ?' }`, where ? could be any
 * exercise. Their other keys, such as `name`, are the student's own.
 */
export function gradingOf(people, { verdicts = '', site = undefined, ...choice } = {}) {
  const { exercises, assignment } = chooseCourse(choice);
  const named = (names = '') =>
    names.match(/\S+/g)?.map((one) => findExercise(one, exercises)) ?? [];
  const [students, submissions, results] = [[], [], []];
  for (const [key, person] of Object.entries(people)) {
    const { name = key, id = null, formerKeys = [], source = 'input()', feedbackFolder } = person;
    const unread = named(person.unread).map((exercise, index) => {
      return {
        file: `${key}/work${index}.docx`,
        why: 'it is not a program',
        size: 9,
        fingerprint: `9:${index}`,
        exercise,
      };
    });
    students.push({ key, name, id, late: !!person.late, formerKeys, unread, feedbackFolder });
    for (const [fate, cases] of Object.entries(CASES)) {
      for (const exercise of named(person[fate])) {
        const file = `${key}/${exercise.name}.py`;
        const program = [{ name: `${exercise.name}.py`, bytes: Buffer.from(source) }];
        submissions.push({ student: key, file, exercise, program });
        results.push({
          student: key,
          file,
          exercise: exercise.name,
          seconds: 0.25,
          ...gradeOf(cases, person.screen),
          ...(person.gives && { verdict: 'review', differences: differencesOf(person.gives) }),
        });
      }
    }
  }
  const handIn = { site, students, submissions, notGraded: [], notes: [] };
  const rows = parseDecisions(verdicts, {
    exercises,
    maxPointsOf: (name) => maxPointsOf(name, assignment),
    onBadPoints(error) {
      throw error;
    },
  });
  const showsPoints = choice.assignment !== undefined;
  const keys = results.map(() => null);
  return { grading: { handIn, results, keys, exercises, assignment, showsPoints, seed: 0 }, rows };
}

export function bookOf(people, terms = {}) {
  const { grading, rows } = gradingOf(people, terms);
  return compile({ ...grading, matched: matchDecisions(rows, grading.handIn) });
}
