/** The ways in which a program may want a throw typed. */
import { THROWS } from '../../../exercises/rps.js';
import type { Ask } from '../../core/run.js';
import type { Facts } from '../../dialogue/facts.js';
import { plainLines } from '../../dialogue/text.js';
import { tokensIn } from '../duel/claims.js';
import { throwOf } from './words.js';

/** What to type for rock, paper and scissors. */
export type Spelling = string[];

/** The keys of a menu, read both as "1. Rock" and as "rock (1)". Keys that are in order come first. */
function keysOffered({ said, prompt }: Ask): Spelling[] {
  const words = tokensIn(plainLines(`${said}\n${prompt}`).slice(-30).join('\n'));
  const marks = words.filter(
    (word) => /^[\da-z]$/.test(word) || (throwOf(word) && /\p{L}/u.test(word)),
  );
  const readings = [-1, 1].flatMap((offset) => {
    for (let at = marks.length - 5; at >= 0; at--) {
      const places = [at, at + 2, at + 4];
      const keys = places.map((place) => marks[place + offset] ?? '');
      const spelling = THROWS.map(
        (one) => keys[places.findIndex((place) => throwOf(marks[place]) === one)],
      );
      if (new Set(spelling).size < 3 || !spelling.every((key) => key?.length === 1)) continue;
      return { spelling, isInOrder: '0123 abc rps'.includes(keys.join('')) };
    }
    return [];
  });
  return readings
    .sort((a, b) => Number(b.isInOrder) - Number(a.isInOrder))
    .map(({ spelling }) => spelling);
}

/** A menu's keys, or else the words and initials that the program holds, in each letter case. */
export function spellingsFor(ask: Ask, facts: Facts): Spelling[] {
  const held = [
    `${ask.said}${ask.prompt}`.slice(-1000),
    ...facts.compared,
    ...facts.strings,
  ].flatMap(tokensIn);
  const words = THROWS.map(
    (one) => held.find((word) => throwOf(word) === one && /\p{L}/u.test(word)) ?? one,
  );
  const initials = ['r', 'p', 's'];
  const knowsInitials = initials.every((one) => held.includes(one)) || held.includes('rps');

  const bases = [...keysOffered(ask), words, [...THROWS], ...(knowsInitials ? [initials] : [])];
  const cased = bases.flatMap((base) => [
    base,
    base.map((word) => word[0].toUpperCase() + word.slice(1)),
    base.map((word) => word.toUpperCase()),
  ]);
  const source = [...facts.strings, ask.prompt].join('\n');
  const known = cased.filter(([rock]) => rock === rock.toLowerCase() || source.includes(rock));
  return [...new Map(known.map((one) => [one.join(), one])).values()];
}
