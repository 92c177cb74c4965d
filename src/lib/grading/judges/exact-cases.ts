/** For `--strict` and `pyfinal cases`: exactly what the exercise's own command prints. */
import { average } from '../../exercises/average.js';
import { dedupe } from '../../exercises/dedupe.js';
import { factorial } from '../../exercises/factorial.js';
import { feetToYards } from '../../exercises/feet-to-yards.js';
import { fibonacci } from '../../exercises/fibonacci.js';
import { countLetters } from '../../exercises/letters.js';
import { formatHint, mastermindHint } from '../../exercises/mastermind.js';
import { pigLatin } from '../../exercises/pig-latin.js';
import { isPrime } from '../../exercises/prime.js';
import { reverseText } from '../../exercises/reverse.js';
import { nameHand } from '../../exercises/yatzee.js';
import type { Random } from '../../random.js';
import { itemsIn } from '../dialogue/text.js';
import { casesOf } from '../engine/choose-cases.js';
import type { ExactCase } from '../engine/strict.js';
import type { Exercise } from '../exercise/exercise.js';
import { codeOf } from './index.js';

const OUTPUTS: Partial<Record<string, (stdin: string[]) => string>> = {
  'pig-latin': ([word]) => pigLatin(word),
  'feet-to-yards': ([feet]) => feetToYards(feet),
  reverse: ([text]) => reverseText(text),
  factorial: ([n]) => String(factorial(Number(n))),
  prime: ([n]) => `${n} is ${isPrime(Number(n)) ? 'prime' : 'not prime'}`,
  dedupe: ([line]) => dedupe(itemsIn(line)).join(' '),
  average([line]) {
    const { mean, median, modes } = average(itemsIn(line));
    return `mean: ${mean}\nmedian: ${median}\nmode: ${modes.join(' ') || 'none'}`;
  },
  letters: ([text]) => String(countLetters(text).letters),
  mastermind([first, guesses]) {
    const [secret] = itemsIn(first);
    const hints = itemsIn(guesses).map((guess) => mastermindHint(secret, guess));
    return hints.map(formatHint).join(' ');
  },
  yatzee: ([, ...hands]) => hands.map((hand) => nameHand(itemsIn(hand).map(Number))).join(' '),
};

/** The usual cases, or `count` of them. Undefined for an exercise with no one right output. */
export function exactCasesOf(
  exercise: Exercise,
): ((random: Random, count?: number) => ExactCase[]) | undefined {
  const { plan, settings } = exercise;
  if (plan.code === 'fibonacci')
    return () => [{ stdin: [], outputs: [fibonacci(settings.terms).join(', ')] }];
  const [outputFor, hooks] = [OUTPUTS[plan.code ?? ''], codeOf(exercise)];
  if (outputFor === undefined || typeof hooks === 'function') return undefined;
  return (random, count) =>
    casesOf(plan, hooks, random, count).map(({ stdin }) => ({
      stdin,
      outputs: [outputFor(stdin)],
    }));
}
