/** Makes cases from the examples, mends what they share, and says how each is unusual. */
import { pick, type Random, shuffled } from '../../random.js';
import { columnsOf, compare, featuresOf, type Novelty } from './features.js';
import { patternOf } from './pattern.js';
import type { Profile } from './profile.js';
import { type Group, isGroup, partsOf, placesIn, type Value, written } from './values.js';
import { changed, smallerVariants, usualVariants } from './variants.js';

export interface Candidate {
  value: Value;
  text: string;
  features: string[];
  /** Its features that no example has, apart from the plain ones. */
  traits: string[];
  /** The strangest of those. */
  novelty: Novelty;
  pattern: string;
  /** Its length, in which each of the solution's own constants counts as one character. */
  size: number;
  /** The example that it differs from in one part, if it was made by rule. */
  parent?: number;
  /** Where that part is a list: which of the usual changes it got. */
  listRule?: number;
}

const ORDER: Novelty[] = ['plain', 'edge', 'doubtful', 'unlikely', 'foreign'];
const MOST_EXAMPLES = 6;
const MOST_BY_RULE = 1200;
const AT_RANDOM = 500;
const PAIRS = 200;
const PAIRED_NUMBERS = 3;

export function isStray({ novelty }: Candidate): boolean {
  return novelty === 'unlikely' || novelty === 'foreign';
}

/** Those most like the examples first, and then the shortest. */
export function bySimplicity(a: Candidate, b: Candidate): number {
  const strangeness = (one: Candidate): number => (isStray(one) ? ORDER.indexOf(one.novelty) : 0);
  return (
    strangeness(a) - strangeness(b) ||
    a.traits.length - b.traits.length ||
    a.size - b.size ||
    compare(a.text, b.text)
  );
}

export class Breeder {
  private readonly known: Set<string>;

  constructor(
    private readonly examples: Value[],
    private readonly profile: Profile,
    private readonly random: Random,
  ) {
    this.known = new Set(examples.flatMap((one) => [...featuresOf(one, profile).keys()]));
  }

  describe(value: Value): Candidate {
    const features = featuresOf(value, this.profile);
    const novel = [...features].filter(([name, kind]) => kind !== 'plain' && !this.known.has(name));
    const novelty = ORDER[Math.max(0, ...novel.map(([, kind]) => ORDER.indexOf(kind)))];
    const traits = novel.map(([name]) => name);
    const [text, { numbers }] = [written(value), this.profile];
    const constants = partsOf(value).filter(
      (one) => one.kind === 'number' && numbers.includes(one.value),
    );
    const size = constants.reduce((rest, one) => rest - written(one).length + 1, text.length);
    const pattern = patternOf(value, numbers);
    return { value, text, features: [...features.keys()], traits, novelty, pattern, size };
  }

  /** Each part of each example, with each value that is worth a try. Lists come first. */
  byRule(): Candidate[] {
    const { profile, random } = this;
    const changes = this.examples.slice(0, MOST_EXAMPLES).flatMap((whole, parent) =>
      placesIn(whole).flatMap(({ part, put }) =>
        usualVariants(part, { profile, random, whole }).map((variant, at) => {
          return {
            make: () => put(variant),
            parent,
            listRule: part.kind === 'list' ? at : undefined,
          };
        }),
      ),
    );
    return shuffled(changes, random)
      .sort((a, b) => (a.listRule ?? MOST_BY_RULE) - (b.listRule ?? MOST_BY_RULE))
      .slice(0, MOST_BY_RULE)
      .flatMap(({ make, ...origin }) =>
        this.asItIsAndMended(make()).map((one) => ({ ...one, ...origin })),
      );
  }

  /** A boundary may need two of the solution's constants at once, as 99/100 does. */
  inPairs(): Candidate[] {
    const { numbers } = this.profile;
    const [example] = this.examples;
    const values = [...new Set([...numbers, 1, 0, ...numbers.flatMap((n) => [n - 1, n + 1]), 2])];
    const places = placesIn(example)
      .flatMap(({ part }, at) => (part.kind === 'number' ? at : []))
      .slice(0, PAIRED_NUMBERS);
    const withNumber = (whole: Value, at: number, value: number): Value => {
      const { part, put } = placesIn(whole)[at];
      return part.kind === 'number' ? put({ ...part, value }) : whole;
    };
    const made = places.flatMap((first) =>
      places
        .filter((second) => second > first)
        .flatMap((second) =>
          values.flatMap((a, i) =>
            values.map((b, j) => ({
              rank: i + j,
              make: () => withNumber(withNumber(example, first, a), second, b),
            })),
          ),
        ),
    );
    return made
      .sort((a, b) => a.rank - b.rank)
      .slice(0, PAIRS)
      .map(({ make }) => this.describe(this.mended(make())));
  }

  atRandom(): Candidate[] {
    const { profile, random } = this;
    return Array.from({ length: AT_RANDOM }, () => {
      let value = pick(this.examples, random);
      for (let left = random.between(1, 3); left > 0; left--)
        value = changed(value, { profile, random, whole: value });
      return this.describe(this.mended(value));
    });
  }

  /** None is more unusual than the candidate itself. */
  smallerThan({ value, traits }: Candidate): Candidate[] {
    return placesIn(value)
      .flatMap(({ part, put }) => smallerVariants(part).map(put))
      .flatMap((smaller) => this.asItIsAndMended(smaller))
      .filter((one) => one.traits.every((trait) => traits.includes(trait)));
  }

  private asItIsAndMended(value: Value): Candidate[] {
    const plain = this.describe(value);
    return isStray(plain) ? [plain, this.describe(this.mended(value))] : [plain];
  }

  /** Sorts a list, drops its repeats or corrects its count, where the examples all do. */
  private mended(value: Value): Value {
    const tidy = this.tidied(value);
    const places = placesIn(tidy);
    for (const { part: list } of places) {
      const count = places.find(({ part }) => part.kind === 'number' && this.isCountOf(part, list));
      if (count?.part.kind === 'number' && isGroup(list))
        return count.put({ ...count.part, value: list.items.length });
    }
    return tidy;
  }

  private isCountOf(number: Value, list: Value): boolean {
    const { numbers, examples } = this.profile.slotOf(number);
    const { lists } = this.profile.slotOf(list);
    const isEach = numbers.length === lists.length && examples > 1;
    return (
      list.kind === 'list' && isEach && lists.every(({ items }, at) => items.length === numbers[at])
    );
  }

  private tidied(value: Value): Value {
    if (!isGroup(value)) return value;
    const group: Group = { ...value, items: value.items.map((item) => this.tidied(item)) };
    const [column] = group.kind === 'list' && !group.areSteps ? columnsOf(group) : [];
    if (column === undefined) return group;
    const lacks = (feature: string): boolean => !this.known.has(`${group.slot}: ${feature} 0`);
    const places = [...column.keys()].filter(
      (at) => !lacks('repeats') || column.indexOf(column[at]) === at,
    );
    const direction = Number(lacks('falls')) - Number(lacks('rises'));
    places.sort((a, b) => direction * compare(column[a], column[b]));
    return { ...group, items: places.map((at) => group.items[at]) };
  }
}
