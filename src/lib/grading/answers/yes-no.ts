/** An answer that is one of two: "prime" or "not prime", True or False, "even" or "odd". */
import { doubt, RIGHT } from '../core/finding.js';
import type { Plan } from '../exercise/plan.js';
import { SAYS } from '../dialogue/phrases.js';
import { numbersIn, soundsLikeRefusal, tellingWords } from '../dialogue/text.js';
import { ECHO, withoutEcho } from './echo.js';
import { anyOf, type Kind, type Printed, type Sample } from './reader.js';
import { DISAGREES, SEVERAL, UNREADABLE, wrongClaim } from './reading.js';

interface Sides {
  about: string[];
  opposite: string[];
  /** Whether a bare "yes" is known to mean `about`, and not its opposite. */
  hasSides: boolean;
  /** Whether `about` is only the title's word, which a program may use without claiming anything. */
  isGuessed?: boolean;
}

/** How far to look on each side of the subject. */
const REACH = 50;

export const yesNo: Kind = (plan, examples) => {
  const names = sidesOf(plan, examples);
  const subject = new RegExp(`(${anyOf(names.about)})|${anyOf(names.opposite)}`, 'giu');

  function claimsIn(printed: Printed): Set<boolean> {
    const text = withoutEcho(printed).replace(
      /\?\s{0,9}(?=(yes|yep|no|nope|true|false)\b)/gi,
      ': ',
    );
    const claims = text.split(SAYS.endOfClause).flatMap((clause) => claimsOf(clause, subject));
    return new Set(claims.length > 0 || !names.hasSides ? claims : bareClaimsIn(text));
  }

  function sideOf(printed: Printed): boolean | undefined {
    const claims = claimsIn(printed);
    return claims.size === 1 ? claims.has(true) : undefined;
  }

  const keyIn = ({ expected }: Sample): boolean | undefined => sideOf(expected);

  return {
    keyOf: (example) => sideOf(example)?.toString(),
    givesAnswer: (printed) => claimsIn(printed).size > 0 && !soundsLikeRefusal(printed.text),

    read(sample, easy) {
      const claims = claimsIn(sample);
      if (claims.size === 2) return names.isGuessed ? SEVERAL : DISAGREES;
      const [first, second] = easy.map(sideOf);
      const areWordedApart = new Set(easy.map(wordingOf)).size === 2;
      if (first !== undefined && first === second && areWordedApart) {
        return doubt('misread-words');
      }
      // One answer that is read rightly tells what the other easy case's words must mean.
      // So does a "not" in the answer that is no, in whatever words.
      const isDenied =
        names.hasSides &&
        easy.every(
          (one) => sideOf(one) === undefined && SAYS.negative.test(one.text) !== keyIn(one),
        );
      const isAnchored =
        areWordedApart && (isDenied || easy.some((one) => sideOf(one) === keyIn(one)));
      const twin = easy.find((one) => wordingOf(one) === wordingOf(sample) && isStatement(one));
      const side = sideOf(sample) ?? (isAnchored && twin ? keyIn(twin) : undefined);
      if (side === undefined) return UNREADABLE;
      return side === keyIn(sample) ? RIGHT : wrongClaim(String(side));
    },
  };
};

function claimsOf(clause: string, subject: RegExp): boolean[] {
  // A list of all the primes up to n has claims about other numbers too.
  const isOfAnother = /^\W{0,9}\d+ is\b/.test(clause) && !clause.includes(ECHO);
  const isFarewell = SAYS.farewell.test(clause) && !SAYS.verb.test(clause);
  if (clause.trim().endsWith('?') || SAYS.noClaim.test(clause) || isOfAnother || isFarewell)
    return [];
  return [...clause.matchAll(subject)].flatMap(({ 0: word, 1: about, index }) => {
    const before = clause.slice(Math.max(index - REACH, 0), index);
    const after = clause.slice(index + word.length, index + word.length + REACH);
    const isDenied = SAYS.denial.test(before) || SAYS.laterDenial.test(after);
    const isDefinition = /^\W*an? $/i.test(before) && SAYS.definition.test(after);
    if (SAYS.inGeneral.test(after) || isDefinition) return [];
    // "Neither prime nor composite" does not say prime.
    return about === undefined ? (isDenied ? [] : false) : !isDenied;
  });
}

function bareClaimsIn(text: string): boolean[] {
  return [...text.matchAll(SAYS.bareYesOrNo)].map(([, yes]) => yes !== undefined);
}

/** The different lines, without their numbers. */
function wordingOf(printed: Printed): string {
  const lines = withoutEcho(printed)
    .replace(/[^\p{L}\n]+/gu, ' ')
    .split('\n');
  return [...new Set(lines.map((line) => line.trim()))].join('\n').trim();
}

function isStatement({ text }: Printed): boolean {
  const isSaid = /\p{L}/u.test(text) || numbersIn(text).length > 1;
  return isSaid && !soundsLikeRefusal(text) && !SAYS.none.test(text);
}

/** The words that the teacher gave, or else those that the solution's two answers differ by. */
function sidesOf({ about, opposite, title }: Plan, examples: Printed[]): Sides {
  if (about.length > 0) return { about, opposite, hasSides: true };
  const texts = examples.map(withoutEcho);
  const titled = tellingWords(title);
  const denied = texts.flatMap((text) =>
    tellingWords(text).filter((word) => SAYS.denial.test(text.toLowerCase().split(word)[0])),
  );
  const deniedWord = titled.find((word) => denied.includes(word)) ?? denied.at(0);
  if (deniedWord !== undefined) return { about: [deniedWord], opposite, hasSides: true };

  const [one, ...others] = texts.map(tellingWords);
  const other = others.find((words) => words.join() !== one.join()) ?? one;
  const sides = [
    one.filter((word) => !other.includes(word)),
    other.filter((word) => !one.includes(word)),
  ];
  if (sides.some(({ length }) => length === 0)) {
    return { about: titled.slice(0, 1), opposite, hasSides: true, isGuessed: true };
  }
  const isTitled = sides.map((words) => words.some((word) => titled.includes(word)));
  const [yes, no] = isTitled[1] ? sides.toReversed() : sides;
  return { about: yes, opposite: [...no, ...opposite], hasSides: isTitled[0] !== isTitled[1] };
}
