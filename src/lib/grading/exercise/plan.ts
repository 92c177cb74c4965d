/** The keys of exercise.yaml. Teachers keep these files, so a key never changes its meaning. */
import * as z from 'zod';
import type { Case, Role } from '../core/case.js';
import { SETTING_NAMES } from './settings.js';

export const KINDS = ['number', 'text', 'yes-no', 'list', 'labelled'] as const;

const word = z.string().trim().min(1);
const words = z.union([word.transform((one) => [one]), z.array(word)], 'must be a word or a list');
const line = z.string().regex(/^[^\n]*\n?$/, 'has a case of several lines: write it as a list');
const lines = z.union(
  [line.transform((one) => [one]), z.array(line)],
  'must hold cases: each is one value, or a list with a value for each line',
);

function casesOf(role: Role): z.ZodType<Case[]> {
  const caseOf = (all: string[]): Case => ({
    role,
    stdin: all.map((one) => one.replace(/\n$/, '')),
  });
  return z.array(lines.transform(caseOf)).default([]);
}

export const PLAN = z.strictObject({
  title: word,
  answer: z.enum(KINDS).optional(),
  inputs: casesOf('ordinary'),
  edges: casesOf('edge'),
  /** A program may refuse these, but not answer them wrongly. */
  optional: casesOf('optional'),
  /** These have no answer, and must get none. */
  refused: casesOf('refused'),
  /** With `any`, a crash on one of them is a refusal too. With `spoken`, silence is none. */
  refusal: z.enum(['no-crash', 'any', 'spoken']).default('no-crash'),
  /** What the answer is called, as in "yards" or "leap". */
  about: words.default([]),
  /** What a yes-no answer's opposite is called, as in "composite". */
  opposite: words.default([]),
  /** Other words for each label of a labelled answer. */
  labels: z.record(word, words).default({}),
  order: z.enum(['fixed', 'any']).default('fixed'),
  /** Whether the letter case of a text answer matters, where it is made from the input. */
  capitals: z.enum(['kept', 'any']).default('kept'),
  /** With `optional`, a program may work on a value of its own. */
  asking: z.enum(['required', 'optional']).default('required'),
  /** Other names that a file may have. */
  names: words.default([]),
  /** What the cases are meant to cover, in their author's words. */
  checks: words.default([]),
  settings: z.array(z.enum(SETTING_NAMES)).default([]),
  /** Built-in code, for what data cannot say. */
  code: word.optional(),
});

export type Plan = z.infer<typeof PLAN>;
