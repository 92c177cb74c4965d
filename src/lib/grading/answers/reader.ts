/** What every kind of answer offers to the engine. */
import type { Plan } from '../exercise/plan.js';
import { tellingWords, wordsIn } from '../dialogue/text.js';
import type { Reading } from './reading.js';

/** What was printed in answer to a case, without prompts. */
export interface Printed {
  input: string[];
  text: string;
}

/** A student's answer, beside the solution's. */
export interface Sample extends Printed {
  expected: Printed;
}

export interface Reader {
  /** `easy` holds the same program's answers to the first two cases, which show its wording. */
  read: (sample: Sample, easy: Sample[]) => Reading;
  /** The answer in what the solution printed, if there is one. */
  keyOf: (example: Printed) => string | undefined;
  /** For a case that has no answer: whether one is given all the same. */
  givesAnswer: (printed: Printed) => boolean;
  /** Whether the solution printed nothing, or words in place of its usual answer. */
  isBlank?: (example: Printed) => boolean;
  /** Whether a line that is the same for every case may belong to the answer. */
  keepsRepeats?: boolean;
}

/** Makes the reader of one exercise, from all that its solution printed. */
export type Kind = (plan: Plan, examples: Printed[], isMessage?: IsMessage) => Reader;

/** Whether the solution has this answer word for word, and did not make it from the input. */
export type IsMessage = (example: Printed) => boolean;

const ENDS_IN_WORD = /([\p{L}\d]|\p{L}['’])$/u;
const STARTS_WORD = /^[\p{L}\d]/u;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The source of a pattern for any of the phrases. A * stands for the rest of a word. */
export function anyOf(phrases: string[]): string {
  const forms = phrases.map((phrase) => phrase.split('*').map(escaped).join('\\p{L}{0,12}'));
  return phrases.length === 0 ? '(?!)' : `(?<!\\p{L})(?:${forms.join('|')})`;
}

/** What the answer is called: as the teacher says, or by the words that the title and the solution share. */
export function namesOf({ about, title }: Plan, [example]: Printed[]): string[] {
  const printed = wordsIn(example.text);
  return about.length > 0 ? about : tellingWords(title).filter((word) => printed.includes(word));
}

/** What every one of the lists holds. With fewer than two lists, nothing is known to be constant. */
export function common<T>(lists: T[][]): Set<T> {
  const [first = [], ...others] = lists;
  const sets = others.map((list) => new Set(list));
  return new Set(
    others.length === 0 ? [] : first.filter((item) => sets.every((set) => set.has(item))),
  );
}

/** The source of a pattern for these words, where they are no part of a longer one. */
export function wholePhrase(words: string): string {
  const body = escaped(words).replace(/\s+/g, String.raw`\s{1,9}`);
  return String.raw`(?<![\p{L}\d]|\p{L}['’])${body}(?![\p{L}\d])`;
}

/**
 * Where these words stand, and are no part of a longer one. Each case has other words, and a pattern
 * with Unicode's letters in it takes milliseconds to compile, so the two ends are tested apart.
 */
export function findWhole(text: string, words: string, flags = ''): RegExpExecArray[] {
  const pattern = new RegExp(escaped(words).replace(/\s+/g, String.raw`\s{1,9}`), `g${flags}`);
  return [...text.matchAll(pattern)].filter(({ 0: found, index }) => {
    const end = index + found.length;
    const [before, after] = [text.slice(Math.max(index - 3, 0), index), text.slice(end, end + 2)];
    return !ENDS_IN_WORD.test(before) && !STARTS_WORD.test(after);
  });
}

const patterns = new Map<string, RegExp>();

/** One with Unicode's letters in it takes milliseconds to compile, and a class has the same cases. */
export function patternOf(source: string, flags: string): RegExp {
  const pattern = patterns.get(`${flags}/${source}`) ?? new RegExp(source, flags);
  patterns.set(`${flags}/${source}`, pattern);
  return pattern;
}
