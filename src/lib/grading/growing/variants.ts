/** Other values for a slot: those that are always worth a try, one at random, and smaller ones. */
import { pick, type Random, shuffled } from '../../random.js';
import type { Profile, Slot } from './profile.js';
import {
  type Group,
  isGroup,
  type Numeral,
  partsOf,
  placesIn,
  type Text,
  type Value,
} from './values.js';

export interface Context {
  profile: Profile;
  random: Random;
  /** The whole case, whose other values are worth being equal to. */
  whole: Value;
}

const LETTERS_AT_ENDS = [
  [/\p{Ll}/u, 'az'],
  [/\p{Lu}/u, 'AZ'],
  [/\d/, '09'],
] as const;
const CHARACTER_OF: Record<string, string> = { digit: '1', space: ' ', mark: '!' };
const LONGEST_MADE = 20;

export function usualVariants(value: Value, context: Context): Value[] {
  if (value.kind === 'number')
    return usualNumbers(value, context).map((n) => withNumber(value, n, context));
  if (value.kind === 'text')
    return usualTexts(value, context).map((text) => ({ ...value, value: text }));
  return value.kind === 'list'
    ? usualItems(value, context).map((items) => ({ ...value, items }))
    : [];
}

export function randomVariant(value: Value, context: Context): Value {
  const { random } = context;
  const usual = random.between(0, 2) === 0 ? usualVariants(value, context) : [];
  if (usual.length > 0) return pick(usual, random);
  if (value.kind === 'number') return withNumber(value, randomNumber(value, context), context);
  if (value.kind === 'text') return { ...value, value: randomText(value, context) };
  if (value.kind === 'list') return { ...value, items: randomItems(value, context) };
  return changed(value, context);
}

/** With one of its parts changed at random. */
export function changed(value: Value, context: Context): Value {
  const places = placesIn(value).filter(({ part }) => part.kind !== 'record');
  if (places.length === 0) return value;
  const { part, put } = pick(places, context.random);
  return put(randomVariant(part, context));
}

export function smallerVariants(value: Value): Value[] {
  if (value.kind === 'list')
    return value.items.map((_, at) => ({ ...value, items: value.items.toSpliced(at, 1) }));
  if (value.kind === 'text') {
    const letters = [...value.value];
    return letters.map((_, at) => ({ ...value, value: letters.toSpliced(at, 1).join('') }));
  }
  if (value.kind !== 'number') return [];
  const smaller = [1, 2, Math.trunc(value.value / 2), Math.trunc(value.value)];
  return smaller
    .filter((n) => Math.abs(n) < Math.abs(value.value))
    .map((n) => ({ ...value, value: n }));
}

function placesOf({ numbers }: Slot): number {
  return Math.max(...numbers.map((n) => String(n).split('.')[1]?.length ?? 0));
}

/** With no more decimals than the examples have. */
function withNumber(numeral: Numeral, value: number, { profile }: Context): Value {
  return { ...numeral, value: Number(value.toFixed(placesOf(profile.slotOf(numeral)))) + 0 };
}

function usualNumbers(numeral: Numeral, { profile, whole }: Context): number[] {
  const { value } = numeral;
  const slot = profile.slotOf(numeral);
  const step = 10 ** -placesOf(slot);
  const others = partsOf(whole).flatMap((one) =>
    one.kind === 'number' && one !== numeral ? one.value : [],
  );
  const around = [value, ...profile.numbers, ...others].flatMap((n) => [n, n - step, n + step]);
  const multiples = profile.numbers
    .filter((n) => n > 1 && n < value)
    .map((n) => value - (value % n));
  const most = Math.max(...slot.numbers);
  return [
    ...new Set([0, 1, 2, -1, -value, 2 * most, ...around, ...multiples, slot.domain.most]),
  ].filter(Number.isFinite);
}

function randomNumber(numeral: Numeral, { profile, random }: Context): number {
  const slot = profile.slotOf(numeral);
  const [least, most] = [Math.min(...slot.numbers), Math.max(...slot.numbers)];
  const spread = Math.max(most - least, 5);
  const [low, high] = pick(
    [
      [least, most],
      [least, most],
      [least > 0 ? Math.max(least - spread, 1) : least - spread * Number(least < 0), most],
      [most, most + 3 * spread],
    ],
    random,
  );
  const scale = 10 ** Math.min(placesOf(slot), 2);
  return random.between(Math.floor(low * scale), Math.ceil(Math.max(low, high) * scale)) / scale;
}

function charactersFor(slot: Slot, { testedKinds, strings }: Profile): string[] {
  const own = slot.alphabet.join('');
  const ends = LETTERS_AT_ENDS.flatMap(([kind, pair]) =>
    kind.test(own) && !slot.isAlphabetClosed ? [...pair] : [],
  );
  const named = strings.filter(({ length }) => length <= 10).flatMap((text) => [...text]);
  return [...new Set([...ends, ...testedKinds.map((kind) => CHARACTER_OF[kind]), ...named])];
}

function usualTexts(text: Text, { profile, whole }: Context): string[] {
  const { value } = text;
  const slot = profile.slotOf(text);
  const capitalised = value.charAt(0).toUpperCase() + value.slice(1);
  const recased = [value.toUpperCase(), value.toLowerCase(), capitalised, ` ${value} `];
  if (slot.choices) return [...slot.choices, ...recased, 'other'];
  const letters = [...value];
  const [first = '', last = ''] = [letters.at(0), letters.at(-1)];
  const others = partsOf(whole).flatMap((one) => (one.kind === 'text' ? one.value : []));
  const lengths = profile.numbers
    .filter((n) => Number.isInteger(n) && n > 1 && n < LONGEST_MADE)
    .flatMap((n) => [n - 1, n, n + 1]);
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
      letters.slice(0, -1).join(''),
      letters.toReversed().join(''),
    ],
    ...[...recased, ...others, ...profile.strings, ...placed],
    ...lengths.flatMap((length) =>
      [value.padStart(length, first), value.padEnd(length, last)].map((one) =>
        one.slice(0, length),
      ),
    ),
  ];
}

function randomText(text: Text, { profile, random }: Context): string {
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
function edited<T>(items: T[], fresh: () => T, random: Random): T[] {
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

/** The most telling first. */
function usualItems(list: Group, { profile }: Context): Value[][] {
  const { items } = list;
  const [first, last] = [items.slice(0, 1), items.slice(-1)];
  const negated = items.map((one) => withNumbers(one, (n) => -Math.abs(n) || -1));
  const zeros = items.slice(0, 2).map((one) => withNumbers(one, () => 0));
  const joined = profile.slotOf(list).lists.map((other) => [...items, ...other.items]);
  const repeats = [
    [...items, ...last],
    [...items, ...first],
    [...first, ...items],
  ];
  const few = [first, last].flatMap((end) => [end, [...end, ...end], [...end, ...end, ...end]]);
  return [
    ...repeats,
    items.toReversed(),
    negated,
    ...joined,
    [],
    items.slice(0, 2),
    zeros,
    zeros.slice(0, 1),
    ...few,
  ];
}

function withNumbers(value: Value, change: (number: number) => number): Value {
  if (value.kind === 'number') return { ...value, value: change(value.value) };
  return isGroup(value)
    ? { ...value, items: value.items.map((one) => withNumbers(one, change)) }
    : value;
}

/** An edit, or a new list that is drawn from a few values, so that they repeat in many patterns. */
function randomItems(list: Group, context: Context): Value[] {
  const { profile, random } = context;
  const { lists } = profile.slotOf(list);
  const pool = lists.flatMap(({ items }) => items);
  if (pool.length === 0) return list.items;
  const fresh = (): Value => {
    const item = pick(pool, random);
    if (random.between(0, 1) === 0) return item;
    return isGroup(item) ? changed(item, context) : randomVariant(item, context);
  };
  if (random.between(0, 1) === 0) return edited(list.items, fresh, random);
  const longest = Math.min(Math.max(...lists.map(({ items }) => items.length)) + 2, LONGEST_MADE);
  const length = random.between(2, longest);
  const few = Array.from({ length: random.between(2, length + 1) }, fresh);
  return Array.from({ length }, () => pick(few, random));
}
