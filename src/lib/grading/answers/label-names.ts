/** The labels of a labelled answer: the teacher's, or those that the solution prints. */
import type { Plan } from '../exercise/plan.js';
import { tellingWords } from '../dialogue/text.js';
import { withoutEcho } from './echo.js';
import { anyOf, patternOf, type Printed } from './reader.js';

/** Each label, with the other words for it. */
export function labelsOf({ labels }: Plan, examples: Printed[]): Record<string, string[]> {
  if (Object.keys(labels).length > 0) return labels;
  // An answer that happens to equal the input is taken for its echo, so most cases decide.
  const named = examples.map(
    (example) => new Set(withoutEcho(example).split('\n').flatMap(labelsOn)),
  );
  const isUsual = (name: string): boolean =>
    2 * named.filter((names) => names.has(name)).length >= named.length;
  const names = named.flatMap((some) => [...some]).filter(isUsual);
  return Object.fromEntries(names.map((name) => [name, []]));
}

/** The word before each number, or else the one after it. */
function labelsOn(line: string): string[] {
  const parts = line.split(/-?\d[\d.]*/).map(tellingWords);
  const isNameFirst = parts[0].length > 0 && (parts.length === 2 || parts.at(-1)?.length === 0);
  const names = isNameFirst
    ? parts.slice(0, -1).map((words) => words.at(-1))
    : parts.slice(1).map(([word]) => word);
  return names.flatMap((name) => name ?? []);
}

/** In the singular too. */
export function labelPattern(names: string[]): RegExp {
  const stems = names.map((name) => name.replace(/s$/, ''));
  return patternOf(`${anyOf(stems)}s?(?!\\p{L})`, 'iu');
}
