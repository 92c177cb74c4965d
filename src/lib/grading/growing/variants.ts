/** Other values for a slot: those that are always worth a try, one at random, and smaller ones. */
import { pick } from '../../random.js';
import { randomNumber, usualNumbers, withNumber } from './number-variants.js';
import type { Context } from './profile.js';
import { edited, randomText, usualTexts } from './text-variants.js';
import { type Group, isGroup, placesIn, type Value } from './values.js';

const LONGEST_LIST = 20;

export function usualVariants(value: Value, context: Context): Value[] {
  if (value.kind === 'number')
    return usualNumbers(value, context).map((n) => withNumber(value, n, context));
  if (value.kind === 'text')
    return usualTexts(value, context).map((text) => ({ ...value, value: text }));
  return value.kind === 'list'
    ? usualItems(value, context).map((items) => ({ ...value, items }))
    : [];
}

function randomVariant(value: Value, context: Context): Value {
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
  const longest = Math.min(Math.max(...lists.map(({ items }) => items.length)) + 2, LONGEST_LIST);
  const length = random.between(2, longest);
  const few = Array.from({ length: random.between(2, length + 1) }, fresh);
  return Array.from({ length }, () => pick(few, random));
}
