/** What the examples show about each slot, and what the solution's text adds. */
import type { Random } from '../../random.js';
import type { Model } from '../exercise/exercise.js';
import { type Domain, domainOf } from './domain.js';
import { type Group, isGroup, partsOf, type Value } from './values.js';

export interface Constants {
  numbers: number[];
  /** Those of them that something is tested against. */
  compared: number[];
  strings: string[];
}

export interface Slot {
  /** How many examples have it. */
  examples: number;
  numbers: number[];
  domain: Domain;
  texts: string[];
  lists: Group[];
  /** For a text that is one of a few, such as a unit or an operator: those few. */
  choices?: string[];
  /** The characters of its texts, each once. */
  alphabet: string[];
  /** Whether its texts keep to those, as DNA or Roman numerals do. */
  isAlphabetClosed: boolean;
}

export interface Profile {
  slotOf: (value: Value) => Slot;
  /** The solution's numbers, apart from its slices' and its loops' 0 and 1. */
  numbers: number[];
  strings: string[];
  /** The kinds of character that the solution tests for, and so has a rule about. */
  testedKinds: string[];
}

/** What a new value is made from. */
export interface Context {
  profile: Profile;
  random: Random;
  /** The whole case, whose other values are worth being equal to. */
  whole: Value;
}

const MOST_CONSTANTS = 12;
const SMALL_ALPHABET = 7;
/** Of a column in a data file, from which the examples take their values. */
const FROM_EACH_END = 10;

export function profileOf(
  examples: Value[],
  constants: Constants,
  solution: Model,
  statement: string,
): Profile {
  const { text: source, data } = solution;
  const columns = Object.values(data).flatMap(columnsIn);
  const parts = examples.map(partsOf);
  const slots = new Map<string, Slot>();
  const numbers = [...new Set([...constants.compared, ...constants.numbers])]
    .filter((n) => n !== 0 && n !== 1)
    .slice(0, MOST_CONSTANTS);
  const inLists = parts
    .flat()
    .flatMap((one) => (one.kind === 'list' && !one.areSteps ? one.items : []));
  const slotOf = ({ slot: name }: Value): Slot => {
    const known = slots.get(name);
    if (known) return known;
    const byExample = parts.map((all) => all.filter((one) => one.slot === name));
    const found = slotFrom(byExample, constants, columns);
    const isItem = inLists.some((item) => item.slot === name);
    const slot = {
      ...found,
      domain: domainOf(found.numbers, isItem, {
        statement,
        source,
        compared: [...new Set(constants.compared)],
      }),
    };
    slots.set(name, slot);
    return slot;
  };
  const isStrict = /\.is(alpha|alnum|digit|numeric|space)\b|punctuation/.test(source);
  const testsCase = /\.is(upper|lower)\b/.test(source);
  return {
    slotOf,
    numbers,
    strings: [...new Set(constants.strings)].slice(0, 2 * MOST_CONSTANTS),
    testedKinds: isStrict ? ['digit', 'space', 'mark'] : testsCase ? ['digit'] : [],
  };
}

function slotFrom(
  byExample: Value[][],
  { strings }: Constants,
  columns: string[][],
): Omit<Slot, 'domain'> {
  const values = byExample.flat();
  const texts = values.flatMap((one) => (one.kind === 'text' ? one.value : []));
  const numbers = values.flatMap((one) => (one.kind === 'number' ? one.value : []));
  const distinct = [...new Set(texts)];
  const alphabet = [...new Set(texts.join(''))];
  const known = new Set(strings.map((text) => text.toLowerCase()));
  const named = distinct.filter(
    (text) => known.has(text.toLowerCase()) || /^[^\p{L}\d\s]{1,2}$/u.test(text),
  );
  const isChoice = named.length > 0 && 2 * named.length >= distinct.length;
  const column = columns.find(
    (cells) => 2 * distinct.filter((text) => cells.includes(text)).length > distinct.length,
  );
  const choices = column
    ? [...column.slice(0, FROM_EACH_END), ...column.slice(-FROM_EACH_END)]
    : isChoice && strings;
  const length = distinct.join('').length;
  return {
    examples: byExample.filter((some) => some.length > 0).length,
    numbers,
    texts,
    lists: values.filter(isGroup).filter(({ kind }) => kind === 'list'),
    choices: choices ? [...new Set([...distinct, ...choices])] : undefined,
    alphabet,
    isAlphabetClosed:
      (alphabet.length <= SMALL_ALPHABET && length >= 2.5 * alphabet.length) ||
      (alphabet.length > 2 && alphabet.every((one) => known.has(one.toLowerCase()))),
  };
}

/** A table's heading is left out, and a file with one value to a line is one column. */
function columnsIn(text: string): string[][] {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.split(/[,;:\t]/).map((cell) => cell.trim()));
  const body = rows[0].length > 1 ? rows.slice(1) : rows;
  return rows[0].map((_, at) => body.flatMap((row) => row[at] ?? []));
}
