/** A number, unless the rest is given in feet. A converter of several units must be told which. */
import * as lengths from '../../../exercises/feet-to-yards.js';
import { doubt, type Finding, RIGHT } from '../../answers/finding.js';
import { restOf } from '../../answers/printed-numbers.js';
import type { Code } from '../../engine/quiz.js';
import { numbersIn } from '../../dialogue/text.js';

const FEET = /feet|foot|\bft\b/i;
const ASKS_FOR_LENGTH = /number|value|how many|length|amount|distance|enter (the )?(feet|yards)/i;
const FEET_PER_MILE = 5280;

export const feetToYards: Code = {
  topic: /(feet|foot|ft)\b.*\b(yard|yd)|^\W*(to |into )?yards?\W*$/i,
  rule: ([feet]) => lengths.feetToYards(feet),
  draw: (random) => [String(random.between(13, 9999))],

  replyTo(question, _, isAfterCase) {
    const isOtherUnit =
      /inches\W*$/i.test(question) ||
      (ASKS_FOR_LENGTH.test(question) && /(?<!to )yards/i.test(question) && !isAfterCase);
    return isOtherUnit && !FEET.test(question) ? '0' : undefined;
  },

  read(sample, shared) {
    const feet = Number(sample.question[0]);
    const finding = shared(sample);
    if (finding === RIGHT) return RIGHT;
    // In "6 yards and 2 feet" and in "6 2/3 yards", the whole yards are the answer.
    const text = sample.text.replace(/ (\d)\/3\b/, ' yards and $1 feet');
    const inYards = (length: number): Finding =>
      shared({ ...sample, text, model: String(Math.floor(length / 3)) });
    const printed = numbersIn(feet < 3 ? text : restOf({ ...sample, text })).map(Number);
    const rests = [feet % 3, Math.floor(feet % 3), (feet % 3) * 12];
    if (!rests.some((rest) => printed.includes(rest))) return finding;
    if (inYards(feet).kind !== 'wrong') return inYards(feet);
    return inYards(feet % FEET_PER_MILE) === RIGHT ? doubt('takes whole miles out first') : finding;
  },
};
