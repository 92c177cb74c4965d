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
import { deal } from './deal/index.js';
import { eightBall } from './eight-ball/index.js';
import { guess } from './guess/index.js';
import { rps } from './rps/index.js';
import { username } from './username/index.js';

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

  ['username', () => username],
  ['8ball', () => eightBall],
  ['deal', () => deal],
  ['guess', guess],
]);

export function codeOf({ plan, settings, fault }: Exercise): Hooks | Judge {
  if (plan.code === undefined) return {};
  const code = CODES.get(plan.code);
  if (code === undefined) throw fault(['code'], 'code names nothing that is built in');
  return code(settings);
}
