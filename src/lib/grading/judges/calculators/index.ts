/** The code that an exercise.yaml may name. */
import { doubt } from '../../answers/finding.js';
import type { Settings } from '../../exercise/settings.js';
import { rubric as connect4 } from '../connect4/index.js';
import { rubric as deal } from '../deal.js';
import { rubric as eightBall } from '../eight-ball.js';
import { rubric as guess } from '../guess.js';
import { rubric as rps } from '../rps/index.js';
import { rubric as username } from '../username.js';
import type { Code } from '../../engine/quiz.js';
import type { Rubric } from '../../engine/rubric.js';
import { age } from './age.js';
import { dmv } from './dmv.js';
import { feetToYards } from './feet-to-yards.js';
import { fibonacci } from './fibonacci.js';
import { mastermind, yatzee } from './judged.js';
import { letters } from './letters.js';
import { average, dedupe, factorial, pigLatin, prime, reverse } from './rules.js';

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

export const CODES = new Map<string, (settings: Settings) => Code | Rubric>([
  ['lost', () => lostProject],
  ['pig-latin', () => pigLatin],
  ['feet-to-yards', () => feetToYards],
  ['reverse', () => reverse],
  ['factorial', () => factorial],
  ['prime', () => prime],
  ['dedupe', () => dedupe],
  ['fibonacci', fibonacci],
  ['average', () => average],
  ['letters', () => letters],
  ['mastermind', () => mastermind],
  ['yatzee', () => yatzee],
  ['age', age],
  ['dmv', dmv],
  ['connect4', connect4],
  ['rps', rps],
  ['username', username],
  ['8ball', eightBall],
  ['deal', deal],
  ['guess', guess],
]);
