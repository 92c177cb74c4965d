/** The exercises that can be graded, and the names that they go by. */
import { badValue } from '../../errors.js';
import { doubt } from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import { rubric as age } from './age.js';
import { rubric as average } from './average.js';
import { rubric as connect4 } from '../games/connect4.js';
import { rubric as deal } from '../games/deal.js';
import { rubric as dedupe } from './dedupe.js';
import { rubric as dmv } from './dmv.js';
import { rubric as eightBall } from '../games/eight-ball.js';
import { rubric as factorial } from './factorial.js';
import { rubric as feetToYards } from './feet-to-yards.js';
import { rubric as fibonacci } from './fibonacci.js';
import { rubric as guess } from '../games/guess.js';
import { rubric as letters } from './letters.js';
import { rubric as mastermind } from './mastermind.js';
import { rubric as pigLatin } from './pig-latin.js';
import { rubric as prime } from './prime.js';
import { rubric as reverse } from './reverse.js';
import { rubric as rps } from '../games/rps.js';
import { rubric as username } from '../games/username.js';
import { rubric as yatzee } from './yatzee.js';

export interface Exercise {
  name: string;
  /** Its number in the final exam. */
  exam?: number;
  aliases?: string[];
  rubric: Rubric;
}

const LOST = 'is project 1, whose text the exam has lost';

const lostProject: Rubric = {
  async examine(session) {
    const expected = "a person's judgement";
    const run = await session.run({
      lines: ['5', '3', '2'],
      topic: /./,
      expected,
      mayRunLong: LOST,
    });
    session.record(run, expected, doubt(LOST));
  },
};

/** In the order of a report's columns. */
export const EXERCISES: readonly Exercise[] = [
  { name: 'project-1', exam: 1, rubric: lostProject },
  { name: 'pig-latin', exam: 2, aliases: ['pyg-latin'], rubric: pigLatin },
  { name: 'feet-to-yards', exam: 3, aliases: ['converter'], rubric: feetToYards },
  { name: 'reverse', exam: 4, rubric: reverse },
  { name: 'factorial', exam: 5, rubric: factorial },
  { name: 'prime', exam: 6, rubric: prime },
  { name: 'dedupe', exam: 7, aliases: ['duplicates'], rubric: dedupe },
  { name: 'fibonacci', exam: 8, rubric: fibonacci },
  { name: 'average', exam: 9, rubric: average },
  { name: 'letters', exam: 10, rubric: letters },
  { name: 'connect4', exam: 11, aliases: ['connect-four'], rubric: connect4 },
  { name: 'rps', exam: 12, aliases: ['rock-paper-scissors'], rubric: rps },
  { name: 'mastermind', exam: 13, rubric: mastermind },
  { name: 'yatzee', exam: 14, aliases: ['yahtzee'], rubric: yatzee },
  { name: 'age', rubric: age },
  { name: 'username', rubric: username },
  { name: '8ball', aliases: ['eight-ball', 'magic-8-ball'], rubric: eightBall },
  { name: 'dmv', rubric: dmv },
  { name: 'deal', rubric: deal },
  { name: 'guess', aliases: ['guessing-game'], rubric: guess },
];

/** The exercise that "pig_latin", "FinalProject(2)" or "2" names, whatever the case and punctuation. */
export function findExercise(text: string): Exercise | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const number = /^(?:final\W*_*project)?[\W_]*(\d+)\W*$/i.exec(
    text.replace(/^final_/i, 'final'),
  )?.[1];
  return EXERCISES.find(({ name, exam, aliases = [] }) =>
    number === undefined
      ? [name, ...aliases].map(plain).includes(plain(text))
      : exam === Number(number),
  );
}

export function parseExercise(text: string): Exercise {
  const exercise = findExercise(text);
  if (exercise !== undefined) return exercise;
  const names = EXERCISES.slice(1).map(({ name }) => name);
  throw badValue(text, `is not an exercise: use ${names.join(', ')} or a number from the exam`);
}
