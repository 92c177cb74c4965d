/** The keys of exercise.yaml. Teachers keep these files, so a key never changes its meaning. */
import * as z from 'zod';
import type { Case, Role } from '../core/case.js';
import { SETTING_NAMES } from './settings.js';

export const KINDS = ['number', 'text', 'yes-no', 'list', 'labelled', 'lines'] as const;

/** Differences that no kind of answer covers, and that a teacher might mind. */
export const TOPICS = [
  'decimals',
  'order',
  'spacing',
  'capitals',
  'words',
  'other-lines',
  'unread-input',
  'draws',
] as const;
export type Topic = (typeof TOPICS)[number];

const word = z.string().trim().min(1);
const words = z.union([word.transform((one) => [one]), z.array(word)], 'must be a word or a list');
const line = z
  .string()
  .regex(/^[^\n]*\n?$/, 'has a case of several lines: write it as a list')
  .transform((one) => one.replace(/\n$/, ''));
const lines = z.union(
  [line.transform((one) => [one]), z.array(line)],
  'must be one value, or a list with a value for each line',
);
const call = z
  .string("has a call that is no plain text: if it holds a colon, put 'single quotes' round it")
  .trim()
  .min(1);
const files = z
  .record(z.string(), z.string())
  .refine(
    (all) => Object.keys(all).every(isInsideFolder),
    "must lie in the program's own folder, as a.txt or notes/a.txt does",
  );
const MAP = z.strictObject({
  call: call.optional(),
  args: lines.optional(),
  files: files.optional(),
  stdin: lines.default([]),
});

function isInsideFolder(name: string): boolean {
  return name.split('/').every((part) => !/^\.{0,2}$|[\\:\0]/.test(part));
}

/** A value or a list is short for a map with only `stdin`. */
function casesOf(role: Role): z.ZodType<Case[]> {
  const asMap = (one: unknown): unknown =>
    typeof one === 'string' || Array.isArray(one) ? { stdin: one } : one;
  return z.array(z.preprocess(asMap, MAP).transform((one) => ({ role, ...one }))).default([]);
}

const KEYS = z.strictObject({
  title: word,
  answer: z.enum(KINDS).optional(),
  inputs: casesOf('ordinary'),
  calls: z
    .array(call.transform((text): Case => ({ role: 'ordinary', stdin: [], call: text })))
    .default([]),
  edges: casesOf('edge'),
  /** Grown cases that do not count. Those like them are dropped too. */
  ignore: casesOf('edge'),
  /** Whether a difference of each topic counts. */
  replies: z.partialRecord(z.enum(TOPICS), z.enum(['counts', 'does not count'])).default({}),
  grow: z.stringbool('must be yes or no').default(true),
  /** Constructs, such as `loop`, and names of functions, methods or modules. */
  require: words.default([]),
  forbid: words.default([]),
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

/** From here on a call is one more kind of input. */
export const PLAN = KEYS.transform((plan) => ({
  ...plan,
  inputs: [...plan.calls, ...plan.inputs],
}));

export type Plan = z.infer<typeof PLAN>;
