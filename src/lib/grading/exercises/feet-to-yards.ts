import { feetToYards } from '../../exercises/feet-to-yards.js';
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
import { isAtItsPrecision, numbersIn, withoutThousands } from '../talking/text.js';
import type { Ask } from '../backends/run.js';
import { oneLine } from '../talking/shapes.js';

const NUMBER = String.raw`(?<![\d.])(\d+(?:\.\d+)?)`;
const YARDS = String.raw`(?:yards?|yds?)\b(?:\(s\))?`;
const FEET = String.raw`(?:feet|foot|ft)\b`;
const OTHER_UNIT = String.raw`[ \t]*(?:${FEET}|inch|mile|met(?:er|re)|cm\b)(?!\w*[ \t]*:)`;
const BEFORE_YARDS = new RegExp(
  String.raw`${NUMBER}[ \t]*${YARDS}(?![ \t]*[:=][ \t]*[\d.]+(?![\d.]|${OTHER_UNIT}))`,
  'gi',
);
const AFTER_YARDS = new RegExp(
  String.raw`${YARDS}[^\d\n]{0,30}\n?${NUMBER}(?![\d.]*${OTHER_UNIT})`,
  'gi',
);
const DEFINITION = /\b1 yard\b|\b3 feet\b/gi;
/** As near as 0.33333 is to a third. */
const NEARLY = 2e-5;

export const rubric = quiz<number>({
  topic: /(feet|foot|ft)\b.*\b(yard|yd)|^\W*(to |into )?yards?\W*$/i,
  replyTo,
  easy: [27, 132],
  traps: [10, 20, 2, 30_000],
  draw: (random) => random.between(13, 9999),
  optional: [7.5],
  shapes: oneLine,
  answer: (feet) => feetToYards(feet),
  read: (text, feet) => read(withoutThousands(text), feet),
});

/** A converter of several units asks which, or for a length in each. */
function replyTo(question: string, _: Ask, isAfterCase: boolean): string | undefined {
  const namesFeet = /feet|foot|\bft\b/i.test(question);
  if (/inches\W*$/i.test(question) && !namesFeet) return '0';
  if (isAfterCase)
    return /\bunit|convert\w* (it )?(to|into)\W*$/i.test(question) ? unitFor(question) : undefined;
  if (/number|value|how many|length|amount|distance|enter (the )?(feet|yards)/i.test(question)) {
    return /(?<!to )yards/i.test(question) && !namesFeet ? '0' : undefined;
  }
  return /\bunit|convert\w* (from|to)\W*(\(.*)?$/i.test(question) ? unitFor(question) : undefined;
}

function unitFor(question: string): string {
  return /\bfrom\b/i.test(question) || !/\b(to|into|target)\b/i.test(question) ? 'feet' : 'yards';
}

function read(output: string, feet: number): Finding {
  const yards = Number(feetToYards(feet));
  const text = feet > 5 ? output.replace(DEFINITION, '') : output;
  const claims = claimsIn(text, feet);
  if (claims.length === 0) return ABSENT;
  // "6 yards and 2 feet"
  const rest = numbersIn(text)
    .map(Number)
    .filter((number) => number !== Math.floor(yards));
  const hasRest =
    /\b(and|remain\w*|left|plus|with)\b|yards?\W+\d/i.test(text) && rest.includes(feet % 3);
  if (hasRest && claims.map(Number).includes(Math.floor(yards))) return RIGHT;
  const right = claims.filter((claim) => isAtItsPrecision(claim, yards));
  if (right.length > 0) return right.length === claims.length ? RIGHT : SEVERAL;

  const claim = Number(claims.at(-1));
  const error = Math.abs(claim / yards - 1);
  if (error < 1e-9) return RIGHT;
  if (error < NEARLY) return doubt('uses a close but inexact value for a third');
  if (claim === Math.round(yards) && claim !== Math.floor(yards)) {
    return doubt('rounds to whole yards');
  }
  return wrong(
    likelyCause(
      [claim === feet * 3, 'it multiplies by 3 where it should divide'],
      [claim === Math.floor(yards), '// or int() drops the fraction: divide with /'],
      [error < 0.11, 'a rounded third, such as 0.333, is off on long lengths: divide by 3'],
    ),
  );
}

/** The numbers beside "yards", or else those that are no echo of the input. */
function claimsIn(text: string, feet: number): string[] {
  const isEcho = (number: string): boolean => Number(number) === feet;
  for (const pattern of [BEFORE_YARDS, AFTER_YARDS]) {
    const beside = [...text.matchAll(pattern)].map(([, number]) => number);
    if (beside.some((number) => !isEcho(number))) return beside.filter((number) => !isEcho(number));
  }
  const namesOtherUnits = /inch|mile|met(er|re)/i.test(text);
  return namesOtherUnits ? [] : numbersIn(text).filter((number) => !isEcho(number));
}
