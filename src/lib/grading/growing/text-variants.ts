/** Other texts for a slot. */
import { pick, type Random, shuffled } from '../../random.js';
import type { Context, Profile, Slot } from './profile.js';
import { partsOf, type Text } from './values.js';

const LETTERS_AT_ENDS = [
  [/\p{Ll}/u, 'az'],
  [/\p{Lu}/u, 'AZ'],
  [/\d/, '09'],
] as const;
const CHARACTER_OF: Record<string, string> = { digit: '1', space: ' ', mark: '!' };
const LONGEST_TEXT = 20;

function charactersFor(slot: Slot, { testedKinds, strings }: Profile): string[] {
  const own = slot.alphabet.join('');
  const ends = LETTERS_AT_ENDS.flatMap(([kind, pair]) =>
    kind.test(own) && !slot.isAlphabetClosed ? [...pair] : [],
  );
  const named = strings.filter(({ length }) => length <= 10).flatMap((text) => [...text]);
  return [...new Set([...ends, ...testedKinds.map((kind) => CHARACTER_OF[kind]), ...named])];
}

export function usualTexts(text: Text, { profile, whole }: Context): string[] {
  const { value } = text;
  const slot = profile.slotOf(text);
  const capitalised = value.charAt(0).toUpperCase() + value.slice(1);
  const recased = [value.toUpperCase(), value.toLowerCase(), capitalised, ` ${value} `];
  if (slot.choices) return [...slot.choices, ...recased, 'other'];
  const letters = [...value];
  const [first = '', last = ''] = [letters.at(0), letters.at(-1)];
  const others = partsOf(whole).flatMap((one) => (one.kind === 'text' ? one.value : []));
  const lengths = profile.numbers
    .filter((n) => Number.isInteger(n) && n > 1 && n < LONGEST_TEXT)
    .flatMap((n) => [n - 1, n, n + 1]);
  // Where it holds one of the solution's words, as cat.gif does, each of the others takes its place.
  const held = profile.strings.find((one) => one.length > 1 && value.includes(one));
  const swapped = held
    ? profile.strings.filter((one) => one.length > 1).map((one) => value.replace(held, () => one))
    : [];
  const placed = charactersFor(slot, profile).flatMap((one) =>
    [0, 1, letters.length >> 1, letters.length].map((at) => letters.toSpliced(at, 0, one).join('')),
  );
  return [
    ...[
      '',
      first,
      first + last,
      first + value,
      value + last,
      value + last.toUpperCase(),
      letters.slice(0, -1).join(''),
      letters.toReversed().join(''),
    ],
    ...[...recased, ...others, ...profile.strings, ...swapped, ...placed],
    ...lengths.flatMap((length) =>
      [value.padStart(length, first), value.padEnd(length, last)].map((one) =>
        one.slice(0, length),
      ),
    ),
  ];
}

export function randomText(text: Text, { profile, random }: Context): string {
  const slot = profile.slotOf(text);
  if (slot.choices) return pick(slot.choices, random);
  const base = random.between(0, 2) === 0 ? pick(slot.texts, random) : text.value;
  const byWord = base.trim().includes(' ') && random.between(0, 2) > 0;
  const pieces = byWord ? base.split(' ') : [...base];
  const pool = byWord
    ? slot.texts.flatMap((one) => one.split(' '))
    : [...slot.alphabet, ...charactersFor(slot, profile)];
  return edited(pieces, () => pick([...pool, ...pieces, ''], random), random).join(
    byWord ? ' ' : '',
  );
}

/** With one item added, dropped, replaced or repeated, or cut short, or shuffled. */
export function edited<T>(items: T[], fresh: () => T, random: Random): T[] {
  const [at, other] = [random.between(0, items.length), random.between(0, items.length)];
  const edits = [
    () => items.toSpliced(at, 0, fresh()),
    () => items.toSpliced(at, 1, fresh()),
    () => items.toSpliced(at, 1),
    () => items.toSpliced(at, 0, ...items.slice(other, other + 1)),
    () => items.slice(0, Math.max(at, 1)),
    () => shuffled(items, random),
  ];
  return pick(edits, random)();
}
