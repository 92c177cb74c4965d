import { drawSecret, formatHint, type Hint, mastermindHint } from '../../exercises/mastermind.js';
import { shuffled } from '../../random.js';
import {
  ABSENT,
  doubt,
  type Finding,
  likelyCause,
  RIGHT,
  SEVERAL,
  wrong,
} from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { areEqual } from '../talking/text.js';
import type { Shape } from '../talking/shapes.js';

interface Game {
  secret: string;
  guesses: string[];
}

const HINT_FORMS = [
  /(?<![\d-])(\d) ?- ?(\d)(?!\d)/g,
  /(?<!\d)(\d) bulls?\D{1,8}(\d) cows?/gi,
  /bulls?\W+(\d)\W+cows?\W+(\d)/gi,
];
const SAMPLE_ANSWER = '0-2 1-0 1-2 0-3 2-1';

function game(codes: string): Game {
  const [secret, ...guesses] = codes.split(' ');
  return { secret, guesses };
}

export const rubric = quiz<Game>({
  topic: /play|start|mastermind/i,
  easy: [game('3815 3851 2796 3426'), game('7264 4627 7261 6193 7438')],
  traps: [
    game('1492 2013 1865 1234 4321 7491'),
    game('0123 0132'),
    game('5809 0859'),
    game('0471 4710 0471 9471'),
    game('2468 2468'),
  ],
  draw: (random) => {
    const secret = drawSecret(random);
    const others = Array.from({ length: random.between(2, 8) }, () => drawSecret(random));
    return { secret, guesses: [shuffled([...secret], random).join(''), ...others] };
  },
  shapes,
  asItGoes: true,
  answer: (question) => hintsFor(question).join(' '),
  read,
});

function shapes(): Shape<Game>[] {
  const heads = [
    ({ secret, guesses }: Game) => [`${secret} ${guesses.length}`],
    ({ secret, guesses }: Game) => [secret, `${guesses.length}`],
    ({ secret, guesses }: Game) => [`${guesses.length}`, secret],
    ({ secret }: Game) => [secret],
  ];
  const bodies = [
    (guesses: string[]) => [guesses.join(' ')],
    (guesses: string[]) => guesses,
    (guesses: string[]) => [guesses.join(',')],
  ];
  return heads.flatMap((head) =>
    bodies.map((body) => ({
      lines: (question: Game) => [...head(question), ...body(question.guesses)],
    })),
  );
}

function hintsFor({ secret, guesses }: Game): string[] {
  return guesses.map((guess) => formatHint(mastermindHint(secret, guess)));
}

function read(text: string, question: Game): Finding {
  const readings = HINT_FORMS.map((form) =>
    [...text.matchAll(form)].map(([, x, y]) => `${x}-${y}`),
  );
  const claims = readings.find((hints) => hints.length > 0) ?? [];
  const expected = hintsFor(question);
  // Some give each hint as it comes, and then all of them again.
  if (areEqual(claims, expected) || areEqual(claims, [...expected, ...expected])) return RIGHT;
  if (claims.join(' ') === SAMPLE_ANSWER) return wrong("the sample's answer is hard-coded");
  if (claims.length > expected.length && expected.every((hint) => claims.includes(hint)))
    return SEVERAL;
  const won = question.guesses.indexOf(question.secret);
  if (won !== -1 && [won, won + 1].some((end) => areEqual(claims, expected.slice(0, end))))
    return doubt('stops giving hints at the guess that is the secret');
  if (claims.length !== expected.length) return ABSENT;

  const hints = question.guesses.map((guess) => mastermindHint(question.secret, guess));
  const wouldGive = (mistake: (exact: number, misplaced: number) => string): boolean =>
    areEqual(
      claims,
      hints.map(({ exact, misplaced }) => mistake(exact, misplaced)),
    );
  const sumUpTo = (last: number, count: keyof Hint): number =>
    hints.slice(0, last + 1).reduce((sum, hint) => sum + hint[count], 0);
  const addsUp = (count: keyof Hint, place: number): boolean =>
    claims.every((claim, index) => Number(claim[place]) === sumUpTo(index, count)) &&
    hints.some((hint, index) => hint[count] !== sumUpTo(index, count));
  return wrong(
    likelyCause(
      [addsUp('exact', 0) || addsUp('misplaced', 2), 'a count is not set back to 0 for each guess'],
      [wouldGive((x, y) => `${x}-${x + y}`), 'a digit in its place is counted again as misplaced'],
      [wouldGive((x, y) => `${y}-${x}`), 'the two counts are swapped'],
      [
        [question.secret, ...question.guesses].some((code) => code.startsWith('0')),
        'int() drops a leading zero: keep the codes as text',
      ],
    ),
  );
}
