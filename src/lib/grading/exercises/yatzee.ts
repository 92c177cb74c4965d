import { rollDice } from '../../dice.js';
import { DICE_PER_HAND, type HandName, nameHand } from '../../exercises/yatzee.js';
import { ABSENT, type Finding, likelyCause, RIGHT, SEVERAL, wrong } from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { areEqual } from '../talking/text.js';
import type { Shape } from '../talking/shapes.js';

type Hands = number[][];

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
const SAMPLE = '36561 16616 24351';

function hands(text: string): Hands {
  return text.split(' ').map((hand) => [...hand].map(Number));
}

export const rubric = quiz<Hands>({
  topic: /enter|play|start|check|score/i,
  easy: [hands('22456 33315 12345'), hands('44441 11335')],
  traps: [
    SAMPLE,
    ...'12346 13456 12456 65432 53142 66666 25252 55533 61666 41624 31513 42434'.split(' '),
  ].map(hands),
  draw: (random) =>
    Array.from({ length: random.between(4, 12) }, () => rollDice(DICE_PER_HAND, random)),
  shapes,
  asItGoes: true,
  answer: (question) => question.map(nameHand).join(' '),
  read,
});

function shapes(): Shape<Hands>[] {
  const layouts = [' ', ',', '', '\n'].map(
    (separator) => (question: Hands) =>
      question.flatMap((hand) => hand.join(separator).split('\n')),
  );
  return [
    ...layouts.map((layout) => ({
      lines: (question: Hands) => [`${question.length}`, ...layout(question)],
    })),
    ...[null, ''].map((end) => ({ lines: (question: Hands) => [...layouts[0](question), end] })),
    ...layouts.map((lines) => ({ lines, fit: (question: Hands) => question.slice(0, 1) })),
  ];
}

function read(text: string, question: Hands): Finding {
  const claims = [...text.matchAll(ANY_NAME)].map(
    ([, ...groups]) => SPELLINGS[groups.findIndex(Boolean)][0],
  );
  const expected = question.map(nameHand);
  // Some name each hand as it comes, and then all of them again.
  if (areEqual(claims, expected) || areEqual(claims, [...expected, ...expected])) return RIGHT;
  if (areEqual(claims, hands(SAMPLE).map(nameHand)))
    return wrong("the sample's answer is hard-coded");
  if (claims.length > expected.length && expected.every((name) => claims.includes(name)))
    return SEVERAL;
  if (expected.length === 1 && claims.length === 2)
    return wrong('more than one test matches: use elif');
  if (claims.length !== expected.length) return ABSENT;

  const index = expected.findIndex((name, place) => name !== claims[place]);
  const [name, claim] = [expected[index], claims[index]];
  return wrong(
    likelyCause(
      [
        name === 'none' && claim.endsWith('straight'),
        'five different dice are a straight only if they are exactly 1 to 5 or 2 to 6',
      ],
      [
        name.endsWith('straight') && claim === 'none',
        'the dice are not sorted before the test for a straight',
      ],
      [
        name.endsWith('straight') && claim.endsWith('straight'),
        'small is 1 to 5, and big is 2 to 6',
      ],
      [name === 'full-house', 'test for a full house before three of a kind or a pair'],
      [name === 'two-pairs', 'test for two pairs before one'],
    ),
  );
}
