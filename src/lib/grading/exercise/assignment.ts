/** An assignment is a file. Teachers keep these, so a key never changes its meaning. */
import * as z from 'zod';
import { InputError } from '../../errors.js';
import { plural, quote } from '../../text.js';
import { type Exercise, withSettings } from './exercise.js';
import { findExercise } from './names.js';
import { SETTINGS } from './settings.js';
import { parseYaml, type TextFile } from './yaml.js';

export interface Entry {
  /** With the assignment's settings. */
  exercise: Exercise;
  points: number;
}

export interface Part {
  title?: string;
  /** The best so many count, and that many must pass. Without `choose` it is all of them. */
  needed: number;
  entries: Entry[];
}

export interface Assignment {
  title: string;
  /** The share of its points that a program earns when only edge cases fail. */
  partial: number;
  parts: Part[];
}

/** Where an assignment finds what it names. */
export interface Surroundings {
  defaultTitle: string;
  /** The exercises that it may name without giving a folder. */
  known: readonly Exercise[];
  /** The exercise in a folder, or why there is none. */
  inFolder(name: string, folder: string): Exercise | string;
}

const MOST_POINTS = 1_000_000;

const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);
const ENTRY = z.strictObject(
  {
    points: z.number().min(0).max(MOST_POINTS).default(1),
    folder: text.optional(),
    ...SETTINGS,
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'must be like { points: 5 }' : undefined) },
);
const ENTRIES = z.record(
  z.string(),
  z.preprocess((entry) => entry ?? {}, ENTRY),
);
const PART = z.strictObject({
  title: text.optional(),
  choose: z.int().min(1).optional(),
  exercises: z.preprocess(namesAsKeys, ENTRIES),
});
const FILE = z.strictObject({
  title: text.optional(),
  partial: z.number().min(0).max(1).default(0),
  parts: z.array(PART).min(1),
});

export function assignmentFrom(file: TextFile, around: Surroundings): Assignment {
  const yaml = parseYaml(file, FILE);
  const { value } = yaml;
  const taken: Exercise[] = [];

  const parts = value.parts.map(({ title, choose, exercises }, index): Part => {
    const entries = Object.entries(exercises).map(([name, { points, folder, ...settings }]) => {
      const refuse = (cause: string): Error =>
        yaml.fault(['parts', index, 'exercises', name], cause);
      const exercise = folder ? around.inFolder(name, folder) : named(name, around.known);
      if (typeof exercise === 'string') throw refuse(exercise);
      if (taken.some((other) => other.name === exercise.name))
        throw refuse(`${exercise.name} is there twice: an exercise counts once`);
      taken.push(exercise);
      try {
        return { exercise: withSettings(exercise, settings), points };
      } catch (error) {
        throw error instanceof InputError ? refuse(error.message) : error;
      }
    });
    if (entries.length === 0)
      throw yaml.fault(['parts', index, 'exercises'], 'exercises must not be empty');
    if (choose !== undefined && choose > entries.length) {
      const count = plural(entries.length, 'exercise');
      throw yaml.fault(
        ['parts', index, 'choose'],
        `choose is ${choose}, but the part has ${count}`,
      );
    }
    return { title, needed: choose ?? entries.length, entries };
  });
  return { title: value.title ?? around.defaultTitle, partial: value.partial, parts };
}

export function entriesOf({ parts }: Assignment): Entry[] {
  return parts.flatMap(({ entries }) => entries);
}

/** `[prime, reverse]` is short for those keys with nothing set. */
function namesAsKeys(value: unknown): unknown {
  const isNames = Array.isArray(value) && value.every((name) => typeof name !== 'object');
  return isNames ? Object.fromEntries(value.map((name) => [name, {}])) : value;
}

function named(name: string, known: readonly Exercise[]): Exercise | string {
  const names = known.filter(({ folder }) => folder).map((one) => one.name);
  return (
    findExercise(name, known) ??
    `${quote(name)} is not an exercise: use ${names.join(', ')}, or give your own one's folder`
  );
}
