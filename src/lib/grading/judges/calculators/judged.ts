/** The two judge-style problems: several lines in, and a row of short answers out. */
import { rollDice } from '../../../dice.js';
import { drawSecret, formatHint, mastermindHint } from '../../../exercises/mastermind.js';
import { DICE_PER_HAND, type HandName, nameHand } from '../../../exercises/yatzee.js';
import { shuffled } from '../../../random.js';
import {
  ABSENT,
  DISAGREES,
  doubt,
  type Finding,
  RIGHT,
  SEVERAL,
  wrongClaim,
} from '../../answers/finding.js';
import type { Case } from '../../exercise/plan.js';
import type { Code } from '../../engine/quiz.js';
import { SAYS } from '../../dialogue/phrases.js';
import type { Shape } from '../../dialogue/shapes.js';
import { areEqual, itemsIn } from '../../dialogue/text.js';

const HINT_FORMS = [
  /(?<![\d-])(\d) ?- ?(\d)(?!\d)/g,
  /(?<!\d)(\d) bulls?\D{1,8}(\d) cows?/gi,
  /bulls?\W{1,9}(\d)\W{1,9}cows?\W{1,9}(\d)/gi,
];

/** Longer names first, since "two pairs" holds "pair". */
const SPELLINGS: [HandName, string][] = [
  ['two-pairs', '(?:two|2)[ _-]?pairs?'],
  ['full-house', 'full[ _-]?house'],
  ['small-straight', '(?:small|little|low)[ _-]?straight'],
  ['big-straight', '(?:big|large|high)[ _-]?straight'],
  ['yatzee', 'yah?tz(?:ee|y)|yacht|five[ _-]of[ _-]a[ _-]kind'],
  ['four', 'four'],
  ['three', 'three'],
  ['pair', 'pair'],
  ['none', 'none|nothing'],
];
const ANY_NAME = new RegExp(
  `\\b(?:${SPELLINGS.map(([, words]) => `(${words})`).join('|')})\\b`,
  'gi',
);

function compared(claims: string[], model: string): Finding {
  const expected = itemsIn(model);
  // Some give each answer as it comes, and then all of them again.
  if (areEqual(claims, expected) || areEqual(claims, [...expected, ...expected])) return RIGHT;
  if (claims.length > expected.length && expected.every((one) => claims.includes(one))) {
    return expected.length === 1 && claims.length === 2
      ? { ...DISAGREES, cause: 'more than one test matches: use elif' }
      : SEVERAL;
  }
  if (claims.length === 0) return ABSENT;
  return { ...wrongClaim(claims.join()), isFaint: claims.length !== expected.length };
}

export const mastermind: Code = {
  topic: /play|start|mastermind/i,
  asItGoes: true,
  shapes: [
    (secret: string, count: string) => [`${secret} ${count}`],
    (secret: string, count: string) => [secret, count],
    (secret: string, count: string) => [count, secret],
    (secret: string) => [secret],
  ].flatMap((head) =>
    [' ', '\n', ','].map((separator): Shape => ({
      lines([first, guesses]) {
        const [secret, count] = itemsIn(first);
        return [...head(secret, count), ...itemsIn(guesses).join(separator).split('\n')];
      },
    })),
  ),

  rule([first, guesses]) {
    const [secret] = itemsIn(first);
    return itemsIn(guesses)
      .map((guess) => formatHint(mastermindHint(secret, guess)))
      .join(' ');
  },

  draw(random) {
    const secret = drawSecret(random);
    const others = Array.from({ length: random.between(2, 8) }, () => drawSecret(random));
    const guesses = [shuffled([...secret], random).join(''), ...others];
    return [`${secret} ${guesses.length}`, guesses.join(' ')];
  },

  read({ text, model, question: [first, guesses] }) {
    const readings = HINT_FORMS.map((form) =>
      [...text.matchAll(form)].map(([, x, y]) => `${x}-${y}`),
    );
    const claims = readings.find((hints) => hints.length > 0) ?? [];
    const finding = compared(claims, model);
    const won = itemsIn(guesses).indexOf(itemsIn(first)[0]);
    const stops =
      won !== -1 && [won, won + 1].some((end) => areEqual(claims, itemsIn(model).slice(0, end)));
    return finding !== RIGHT && stops && SAYS.won.test(text)
      ? doubt('stops giving hints at the guess that is the secret')
      : finding;
  },
};

const LAYOUTS = [' ', ',', '', '\n'].map(
  (separator) =>
    ([, ...hands]: Case) =>
      hands.flatMap((hand) => itemsIn(hand).join(separator).split('\n')),
);

export const yatzee: Code = {
  topic: /enter|play|start|check|score/i,
  asItGoes: true,
  shapes: [
    ...LAYOUTS.map((layout): Shape => ({
      lines: (question) => [question[0], ...layout(question)],
    })),
    ...[null, ''].map((end): Shape => ({ lines: (question) => [...LAYOUTS[0](question), end] })),
    ...LAYOUTS.map((lines): Shape => ({ lines, fit: ([, hand]) => ['1', hand] })),
  ],

  rule: ([, ...hands]) => hands.map((hand) => nameHand(itemsIn(hand).map(Number))).join(' '),

  draw(random) {
    const hands = Array.from({ length: random.between(4, 12) }, () =>
      rollDice(DICE_PER_HAND, random),
    );
    return [String(hands.length), ...hands.map((dice) => dice.join(' '))];
  },

  read({ text, model }) {
    const names = [...text.matchAll(ANY_NAME)].map(
      ([, ...groups]) => SPELLINGS[groups.findIndex(Boolean)][0],
    );
    return compared(names, model);
  },
};
