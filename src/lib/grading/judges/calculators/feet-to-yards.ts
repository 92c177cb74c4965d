/** A number, unless the rest is given in feet. A converter of several units must be told which. */
import { restOf } from '../../answers/printed-numbers.js';
import { type Reading, wrongClaim } from '../../answers/reading.js';
import { doubt, isRight, wrong } from '../../core/finding.js';
import type { Hooks } from '../../engine/answer-key.js';
import { numbersIn } from '../../dialogue/text.js';

const FEET = /feet|foot|\bft\b/i;
const ASKS_FOR_LENGTH = /number|value|how many|length|amount|distance|enter (the )?(feet|yards)/i;
const FEET_PER_MILE = 5280;
const YARDS_IN_FEET =
  /(?<![\d.])([\d.]{1,20}) ?(?:yards?|yds?) (?:is|=|are|equals?)\D{1,20}([\d.]{1,20}) ?(?:feet|ft)/gi;

export const feetToYards: Hooks = {
  topic: /(feet|foot|ft)\b.*\b(yard|yd)|^\W*(to |into )?yards?\W*$/i,
  draw: (random) => [String(random.between(13, 9999))],

  replyTo(question, isAfterCase) {
    const isOtherUnit =
      /inches\W*$/i.test(question) ||
      (ASKS_FOR_LENGTH.test(question) && /(?<!to )yards/i.test(question) && !isAfterCase);
    return isOtherUnit && !FEET.test(question) ? '0' : undefined;
  },

  read(sample, usual) {
    const feet = Number(sample.input[0]);
    const whole = usual(sample);
    if (isRight(whole)) return areSwapped(sample.text, feet) ? wrong('numbers-swapped') : whole;
    const reading = whole.code === 'rounded' ? wrongClaim(whole.claim ?? '', 'whole-yards') : whole;
    // In "6 yards and 2 feet" and in "6 2/3 yards", the whole yards are the answer.
    const text = sample.text.replace(/ (\d)\/3\b/, ' yards and $1 feet');
    const inYards = (length: number): Reading =>
      usual({
        ...sample,
        text,
        expected: { input: sample.input, text: String(Math.floor(length / 3)) },
      });
    const printed = numbersIn(feet < 3 ? text : restOf({ ...sample, text })).map(Number);
    const rests = [feet % 3, Math.floor(feet % 3), (feet % 3) * 12];
    if (!rests.some((rest) => printed.includes(rest))) return reading;
    if (inYards(feet).verdict !== 'fail') return inYards(feet);
    return isRight(inYards(feet % FEET_PER_MILE)) ? doubt('takes-miles-out') : reading;
  },
};

/** As in "27 yards is 9 feet", where the right number has the wrong unit. */
function areSwapped(text: string, feet: number): boolean {
  return [...text.matchAll(YARDS_IN_FEET)].some(
    ([, first, second]) => Number(first) === feet && Number(second) < feet,
  );
}
