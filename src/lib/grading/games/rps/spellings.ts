/** The ways in which a program may want a throw typed. */
import { THROWS } from '../../../exercises/rps.js';
import type { Ask } from '../../backends/run.js';
import type { Facts } from '../../talking/facts.js';
import { plainLines } from '../../talking/text.js';
import { tokensIn } from '../duel/claims.js';
import { throwOf } from './reading.js';

/** What to type for rock, paper and scissors. */
export type Spelling = string[];

/** The keys of a menu, as in "1. Rock" or else "rock (1)", if it has one for each throw. */
export function keysOffered({ said, prompt }: Ask): Spelling | undefined {
  const words = tokensIn(plainLines(`${said}\n${prompt}`).slice(-30).join('\n'));
  const marks = words.filter(
    (word) => /^[\da-z]$/.test(word) || (throwOf(word) && /\p{L}/u.test(word)),
  );
  for (const offset of [-1, 1]) {
    for (let at = marks.length - 5; at >= 0; at--) {
      const places = THROWS.map((one) =>
        [at, at + 2, at + 4].find((place) => throwOf(marks[place]) === one),
      );
      const keys = places.flatMap((place) =>
        place === undefined ? [] : (marks[place + offset] ?? []),
      );
      if (new Set(keys).size === 3 && keys.every((key) => key.length === 1)) return keys;
    }
  }
  return undefined;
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
  const keys = keysOffered(ask);
  const bases = [...(keys ? [keys] : []), words, [...THROWS], ...(knowsInitials ? [initials] : [])];
  const cased = bases.flatMap((base) => [
    base,
    base.map((word) => word[0].toUpperCase() + word.slice(1)),
    base.map((word) => word.toUpperCase()),
  ]);
  const source = [...facts.strings, ask.prompt].join('\n');
  const known = cased.filter(([rock]) => rock === rock.toLowerCase() || source.includes(rock));
  return [...new Map(known.map((one) => [one.join(), one])).values()];
}
