/** The two judge-style problems: several lines in, and a row of short answers out. */
import { rollDice } from '../../../dice.js';
import { drawSecret } from '../../../exercises/mastermind.js';
import { DICE_PER_HAND, type HandName } from '../../../exercises/yatzee.js';
import { shuffled } from '../../../random.js';
import { DISAGREES, type Reading, SEVERAL, UNREADABLE, wrongClaim } from '../../answers/reading.js';
import { doubt, isRight, RIGHT } from '../../core/finding.js';
import type { Hooks } from '../../engine/answer-key.js';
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

function compared(claims: string[], expected: string[]): Reading {
  // Some give each answer as it comes, and then all of them again.
  if (areEqual(claims, expected) || areEqual(claims, [...expected, ...expected])) return RIGHT;
  if (claims.length > expected.length && expected.every((one) => claims.includes(one))) {
    return expected.length === 1 && claims.length === 2 ? DISAGREES : SEVERAL;
  }
  if (claims.length === 0) return UNREADABLE;
  return { ...wrongClaim(claims.join()), isFaint: claims.length !== expected.length };
}

export const mastermind: Hooks = {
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

  draw(random) {
    const secret = drawSecret(random);
    const others = Array.from({ length: random.between(2, 8) }, () => drawSecret(random));
    const guesses = [shuffled([...secret], random).join(''), ...others];
    return [`${secret} ${guesses.length}`, guesses.join(' ')];
  },

  read({ text, expected, input: [first, guesses] }) {
    const readings = HINT_FORMS.map((form) =>
      [...text.matchAll(form)].map(([, x, y]) => `${x}-${y}`),
    );
    const claims = readings.find((some) => some.length > 0) ?? [];
    const hints = itemsIn(expected.text);
    const reading = compared(claims, hints);
    const won = itemsIn(guesses).indexOf(itemsIn(first)[0]);
    const stops = won !== -1 && [won, won + 1].some((end) => areEqual(claims, hints.slice(0, end)));
    return !isRight(reading) && stops && SAYS.won.test(text) ? doubt('stops-at-secret') : reading;
  },
};

const ARRANGEMENTS = [' ', ',', '', '\n'].map(
  (separator) =>
    ([, ...hands]: string[]) =>
      hands.flatMap((hand) => itemsIn(hand).join(separator).split('\n')),
);

export const yatzee: Hooks = {
  topic: /enter|play|start|check|score/i,
  asItGoes: true,
  shapes: [
    ...ARRANGEMENTS.map((arrange): Shape => ({
      lines: (stdin) => [stdin[0], ...arrange(stdin)],
    })),
    ...[null, ''].map((end): Shape => ({ lines: (stdin) => [...ARRANGEMENTS[0](stdin), end] })),
    ...ARRANGEMENTS.map((lines): Shape => ({ lines, fit: ([, hand]) => ['1', hand] })),
  ],

  draw(random) {
    const hands = Array.from({ length: random.between(4, 12) }, () =>
      rollDice(DICE_PER_HAND, random),
    );
    return [String(hands.length), ...hands.map((dice) => dice.join(' '))];
  },

  read({ text, expected }) {
    const names = [...text.matchAll(ANY_NAME)].map(
      ([, ...groups]) => SPELLINGS[groups.findIndex(Boolean)][0],
    );
    return compared(names, itemsIn(expected.text));
  },
};
