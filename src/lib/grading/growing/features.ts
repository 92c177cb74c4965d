/** What is notable about a case. A feature that no example has is an edge, or breaks what they share. */
import type { Profile, Slot } from './profile.js';
import {
  type Group,
  isGroup,
  type Numeral,
  partsOf,
  type Text,
  type Value,
  written,
} from './values.js';

/**
 * What it means if no example has a feature. An `edge` is worth trying, and a program may refuse a
 * `doubtful` one. An `unlikely` or a `foreign` case is kept only where the solution has code for it.
 * A `plain` feature is nothing unusual, and only a thing to aim at.
 */
export type Novelty = 'plain' | 'edge' | 'doubtful' | 'unlikely' | 'foreign';

export type Features = Map<string, Novelty>;
type Found = [name: string, novelty: Novelty] | false;

/** Fewer examples than this share things by chance. */
const ENOUGH = 3;
const KINDS = {
  capital: /\p{Lu}/u,
  small: /\p{Ll}/u,
  digit: /\d/,
  space: /\s/,
  mark: /[^\p{L}\d\s]/u,
};

export function featuresOf(value: Value, profile: Profile): Features {
  const features: Features = new Map();
  const parts = partsOf(value);
  for (const part of parts) {
    for (const found of ownFeatures(part, profile))
      if (found) features.set(`${part.slot}: ${found[0]}`, found[1]);
  }
  for (const found of relations(parts, profile)) if (found) features.set(...found);
  return features;
}

function ownFeatures(value: Value, profile: Profile): Found[] {
  const slot = profile.slotOf(value);
  if (value.kind === 'number') return numberFeatures(value, slot, profile);
  if (value.kind === 'text') return textFeatures(value, slot, profile);
  return value.kind === 'list' ? listFeatures(value, slot) : [];
}

function numberFeatures({ value, slot: name }: Numeral, slot: Slot, profile: Profile): Found[] {
  const [least, most] = [Math.min(...slot.numbers), Math.max(...slot.numbers)];
  const isNear = (constant: number): boolean => Math.abs(value - constant) <= 1;
  // A year or a time of day has bounds that no solution need spell out.
  const isYear = least >= 1000 && most < 3000 && slot.examples >= ENOUGH;
  const isBounded = /\([:-]+\)/.test(name);
  return [
    value < 0 && ['negative', 'doubtful'],
    value === 0 && ['zero', 'doubtful'],
    value > (profile.numbers.some(isNear) ? 4 * most : most) && ['larger', 'doubtful'],
    !Number.isInteger(value) && ['fraction', 'foreign'],
    (value < slot.domain.least || value > slot.domain.most) && ['out of range', 'unlikely'],
    isYear && (value < 1000 || value >= 3000) && ['no year', 'unlikely'],
    isBounded && (value < least || value > most) && ['out of bounds', 'unlikely'],
    ([1, 2, slot.domain.most].includes(value) || profile.numbers.some(isNear)) && [
      `is ${value}`,
      'plain',
    ],
  ];
}

function textFeatures({ value }: Text, slot: Slot, profile: Profile): Found[] {
  if (slot.choices) return [[`is ${value}`, slot.choices.includes(value) ? 'plain' : 'foreign']];
  const kinds = Object.entries(KINDS).filter(([, form]) => form.test(value));
  const noveltyOf = (kind: string): Novelty => {
    if (kind === 'capital' || kind === 'small') return slot.isAlphabetClosed ? 'unlikely' : 'edge';
    return profile.testedKinds.includes(kind) ? 'edge' : 'unlikely';
  };
  const isMixed = slot.texts.some((text) => /^\p{Ll}.*\p{Lu}/u.test(text));
  const lengths = new Set(slot.texts.map(({ length }) => length));
  const isLengthFixed = lengths.size === 1 && slot.examples >= ENOUGH;
  const isNear = (constant: number): boolean => Math.abs(value.length - constant) <= 1;
  return [
    ...kinds.map(([kind]): Found => [kind, noveltyOf(kind)]),
    ...kinds.map(
      ([kind, form]): Found => form.test(value.slice(-1)) && [`ends in ${kind}`, 'plain'],
    ),
    value === '' && ['empty', 'doubtful'],
    value.length === 1 && ['one character', 'edge'],
    /^\s|\s$|\s\s/.test(value) && ['loose spaces', 'foreign'],
    isMixed && /^\P{Ll}/u.test(value) && ['another start', 'unlikely'],
    isLengthFixed && !lengths.has(value.length) && ['another length', 'unlikely'],
    slot.isAlphabetClosed &&
      [...value].some((one) => !slot.alphabet.includes(one)) && ['another alphabet', 'unlikely'],
    ...profile.strings.map(
      (one): Found =>
        one.length > 1 && value.includes(one) && value !== one && [`holds ${one}`, 'plain'],
    ),
    /(.)\1/.test(value) && ['doubled', 'plain'],
    profile.numbers.some(isNear) && [`of length ${value.length}`, 'plain'],
    ...[...value]
      .filter((one) => 'azAZ09'.includes(one))
      .map((one): Found => [`has ${one}`, 'plain']),
  ];
}

function listFeatures(list: Group, slot: Slot): Found[] {
  const { items, areSteps, hasKeys } = list;
  const lengths = new Set(slot.lists.map((one) => one.items.length));
  const widths = items.flatMap((item) => (item.kind === 'list' ? item.items.length : []));
  const isLengthFixed = lengths.size === 1 && slot.examples >= ENOUGH;
  const keys = items.map((item) => written(isGroup(item) ? (item.items[0] ?? item) : item));
  const counts: Found[] = [
    items.length === 0 && ['empty', 'doubtful'],
    items.length === 1 && ['one item', 'edge'],
    items.length === 2 && ['two items', 'plain'],
    isLengthFixed && !lengths.has(items.length) && ['another length', 'unlikely'],
    new Set(widths).size > 1 && ['ragged', 'foreign'],
    !!hasKeys && new Set(keys).size < keys.length && ['a key twice', 'foreign'],
  ];
  if (areSteps) return counts;
  const isTelling = slot.lists.filter((one) => one.items.length > 1).length >= ENOUGH;
  // Lines of prose are no keys, however much they differ.
  const mayRepeat =
    !isTelling || items.some((one) => one.kind === 'text' && list.slot.startsWith('file'));
  const columns = columnsOf(list).flatMap((column, at): Found[] => {
    const steps = column.slice(1).map((item, index) => compare(column[index], item));
    const distinct = new Set(column).size;
    return [
      steps.some((step) => step > 0) && [`falls ${at}`, isTelling ? 'foreign' : 'plain'],
      steps.some((step) => step < 0) && [`rises ${at}`, isTelling ? 'foreign' : 'plain'],
      distinct < column.length && [`repeats ${at}`, mayRepeat ? 'edge' : 'foreign'],
      column.every((item) => item === 0) && [`all zero ${at}`, 'doubtful'],
      distinct === 1 && column.length > 1 && [`all alike ${at}`, 'edge'],
      column.length > 1 &&
        column.every((item) => Number(item) < 0) && [`all negative ${at}`, 'edge'],
    ];
  });
  return [...counts, ...columns];
}

/** The numbers or texts of a list's items: one column, or one for each field of its records. */
export function columnsOf({ items }: Group): (number | string)[][] {
  const rows = items.map((item) =>
    partsOf(item).flatMap((one) => (one.kind === 'number' || one.kind === 'text' ? one.value : [])),
  );
  const isTable =
    items.every(({ kind }) => kind !== 'list') &&
    new Set(rows.map(({ length }) => length)).size === 1;
  return isTable ? rows[0].map((_, at) => rows.map((row) => row[at])) : [];
}

export function compare(a: number | string, b: number | string): number {
  return a < b ? -1 : Number(a > b);
}

/** Between the values that are in no list: one number is above another, or is a list's length. */
function relations(parts: Value[], profile: Profile): Found[] {
  const inLists = new Set(
    parts.flatMap((one) => (one.kind === 'list' ? one.items.flatMap(partsOf) : [])),
  );
  const single = parts.filter(
    (one) => !inLists.has(one) && one.kind !== 'fixed' && one.kind !== 'record',
  );
  const sizeOf = (one: Value): number =>
    one.kind === 'number' ? one.value : isGroup(one) ? one.items.length : one.value.length;
  return single.flatMap((a) =>
    single.flatMap((b): Found[] => {
      if (a === b) return [];
      const isShared = [a, b].every((one) => profile.slotOf(one).examples >= ENOUGH);
      const named = (relation: string, novelty: Novelty): Found => [
        `${a.slot} ${relation} ${b.slot}`,
        isShared ? novelty : 'plain',
      ];
      const items = b.kind === 'list' ? b.items.map(written) : undefined;
      const isIn = items?.includes(written(a));
      return [
        a.kind === 'number' && sizeOf(a) > sizeOf(b) && named('above', 'unlikely'),
        sizeOf(a) !== sizeOf(b) &&
          (a.kind !== 'number' || b.kind !== 'number') &&
          named('not the size of', 'unlikely'),
        written(a) === written(b) && named('equals', 'plain'),
        !isGroup(a) && isIn === false && named('not in', 'unlikely'),
        items?.at(0) === written(a) && named('first in', 'plain'),
        items?.at(-1) === written(a) && named('last in', 'plain'),
      ];
    }),
  );
}
