/** The code that an exercise.yaml may name: a whole judge, or hooks into the judge of cases. */
import { doubt } from '../core/finding.js';
import type { Hooks } from '../engine/answer-key.js';
import type { Judge } from '../engine/session.js';
import type { Exercise } from '../exercise/exercise.js';
import type { Settings } from '../exercise/settings.js';
import { age } from './calculators/age.js';
import { dmv } from './calculators/dmv.js';
import { feetToYards } from './calculators/feet-to-yards.js';
import { fibonacci } from './calculators/fibonacci.js';
import { letters } from './calculators/letters.js';
import { mastermind, yatzee } from './calculators/mastermind-yatzee.js';
import { average, dedupe, factorial, pigLatin, prime, reverse } from './calculators/simple.js';
import { connect4 } from './connect4/index.js';
import { rubric as deal } from './deal.js';
import { rubric as eightBall } from './eight-ball.js';
import { rubric as guess } from './guess.js';
import { legacy } from './legacy.js';
import { rps } from './rps/index.js';
import { rubric as username } from './username.js';

const lostProject: Judge = async function* (session) {
  const check = { expected: "a person's judgement", finding: doubt('lost-project') };
  const run = await session.run({ lines: ['5', '3', '2'], topic: /./ }, { ifStopped: check });
  yield { ...check, run };
};

const CODES = new Map<string, (settings: Settings) => Hooks | Judge>([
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
  ['rps', () => rps],

  ['username', legacy(username)],
  ['8ball', legacy(eightBall)],
  ['deal', legacy(deal)],
  ['guess', legacy(guess)],
]);

export function codeOf({ plan, settings, fault }: Exercise): Hooks | Judge {
  if (plan.code === undefined) return {};
  const code = CODES.get(plan.code);
  if (code === undefined) throw fault(['code'], 'code names nothing that is built in');
  return code(settings);
}
