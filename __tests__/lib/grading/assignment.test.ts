import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { entriesOf } from '../../../src/lib/grading/exercise/assignment.js';
import { FINAL_EXAM, loadAssignment } from '../../../src/lib/grading/disk/assignments.js';
import { builtInExercises } from '../../../src/lib/grading/disk/exercises.js';
import { scratchFolder } from '../../support/binary.js';
import { folderOf } from '../../support/grading.js';

const scratch = scratchFolder();

function load(text) {
  const folder = folderOf(scratch, {
    'unit.yaml': text,
    'mine/leap/exercise.yaml': 'title: Leap year\nanswer: yes-no\ninputs: [2024, 2023]\n',
  });
  return loadAssignment(join(folder, 'unit.yaml'), builtInExercises());
}

test('parts, points, settings and a folder of your own', () => {
  const assignment = load(`title: Unit 3
partial: 0.5
parts:
  - exercises:
      guess: { points: 10, highest: 100 }
      leap-year: { points: 2.5, folder: mine/leap }
  - choose: 1
    exercises:
      connect4: { points: 20, board: 7x6 }
      rps:
`);
  const entries = entriesOf(assignment);
  expect(assignment).toMatchObject({
    title: 'Unit 3',
    partial: 0.5,
    parts: [{ needed: 2 }, { needed: 1 }],
  });
  expect(entries.map(({ points }) => points)).toEqual([10, 2.5, 20, 1]);
  expect(entries.map(({ exercise }) => exercise)).toMatchObject([
    { name: 'guess', settings: { highest: 100 } },
    { name: 'leap-year', title: 'Leap year', aliases: ['leap'] },
    { name: 'connect4', settings: { board: { columns: 7, rows: 6 } } },
    { name: 'rps' },
  ]);
});

test('the least that one can write', () => {
  const assignment = load('parts:\n  - exercises: [Pig_Latin, yahtzee]');
  expect(assignment).toMatchObject({ title: 'unit', partial: 0 });
  expect(entriesOf(assignment).map(({ exercise }) => exercise.name)).toEqual([
    'pig-latin',
    'yatzee',
  ]);
});

test('the final exam is five of 1 to 10, and one of 11 to 14', () => {
  const { parts } = loadAssignment(FINAL_EXAM, builtInExercises());
  expect(
    parts.map(
      ({ needed, entries }) => `${needed}: ${entries.map(({ exercise }) => exercise.exam)}`,
    ),
  ).toEqual(['5: 1,2,3,4,5,6,7,8,9,10', '1: 11,12,13,14']);
});

const withEntries = (...lines) =>
  `parts:\n  - exercises:\n${lines.map((line) => `      ${line}\n`).join('')}`;

test.each([
  ['', /unit.yaml: parts is missing/],
  ['parts: []', /line 1: parts must not be empty/],
  ['parts:\n  - exercises: []', /line 2: exercises must not be empty/],
  ['partial: 50\nparts: [exercises: [prime]]', /line 1: partial must be at most 1/],
  ['parts:\n  - choose: 3\n    exercises: [prime, rps]', /line 2: choose is 3, but the part has 2/],
  ['parts:\n  - chose: 1\n    exercises: [prime]', /line 2: "chose" is an unknown key/],
  [
    withEntries('prime:', 'primes:'),
    /line 4: "primes" is not an exercise: .* your own one's folder/,
  ],
  [withEntries('prime:', 'FinalProject6:'), /line 4: prime is there twice/],
  [withEntries('prime: {}', 'prime: {}'), /line 4: not YAML/],
  [withEntries('prime: 5'), /line 3: prime must be like \{ points: 5 \}/],
  [withEntries('prime: { points: -1 }'), /line 3: points must be at least 0/],
  [withEntries('prime: { points: ten }'), /line 3: points must be a number/],
  [withEntries('prime: { point: 1 }'), /line 3: "point" is an unknown key/],
  [withEntries('prime: { highest: 100 }'), /line 3: highest is not a setting of prime/],
  [withEntries('connect4: { board: big }'), /line 3: board must be COLUMNSxROWS/],
  [withEntries('leap: { folder: leap }'), /line 3: there is no .*exercise.yaml/],
])('%j is refused', (text, message) => expect(() => load(text)).toThrow(message));
