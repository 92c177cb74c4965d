import { SAYS } from '../dialogue/phrases.js';
import { numbersIn } from '../dialogue/text.js';
import { patternOf } from './reader.js';

export type Values = Partial<Record<string, string[]>>;

interface Label {
  name: string;
  at: number;
}

/**
 * The numbers that go with each label: "mean: 6", "6 is the mean", a number on the line under its
 * label, or a row of numbers after a row of labels. A label with no number gets an empty list.
 */
export function labelledNumbers(text: string, patterns: Record<string, RegExp>): Values {
  const forms = Object.entries(patterns).map(([name, { source }]) => ({
    name,
    form: patternOf(source, 'giu'),
  }));
  const labelsOn = (line: string): Label[] =>
    forms
      .flatMap(({ name, form }) =>
        [...line.matchAll(form)].map(({ index }) => ({ name, at: index })),
      )
      .sort((a, b) => a.at - b.at);

  const found: Values = {};
  const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  lines.forEach((line, row) => {
    const labels = labelsOn(line);
    if (labels.length === 0) return;
    const next = lines[row + 1] ?? '';
    const values = valuesOn(line, labels, labelsOn(next).length === 0 ? numbersIn(next) : []);
    for (const name of new Set(labels.map((label) => label.name))) {
      const own = values.filter((_, index) => labels[index].name === name).flat();
      if (own.length > 0 || found[name] === undefined) found[name] = own;
    }
  });
  return found;
}

/** For each of the labels on a line. `below` holds the next line's numbers. */
function valuesOn(line: string, labels: Label[], below: string[]): string[][] {
  const edges = [0, ...labels.map(({ at }) => at)];
  const [before, ...after] = edges.map((edge, index) =>
    valuesIn(line.slice(edge, edges[index + 1])),
  );
  const last = after[after.length - 1];
  // "2 hours and 3 minutes"
  if (before.length > 0 && last.length === 0)
    return [before, ...after.slice(0, -1)].map((some) => some.slice(-1));
  if (after.slice(0, -1).some(({ length }) => length > 0)) return after;

  const shared = last.length > 0 || SAYS.nothing.test(line) ? last : below;
  if (shared.length < Math.min(labels.length, 2)) {
    // "The mean (average) is 6" has two labels for one number.
    return labels.map(() => (labels.length === 2 ? shared : []));
  }
  return labels.map((_, index) =>
    shared.slice(index, index === labels.length - 1 ? undefined : index + 1),
  );
}

/** In "the mean of the 5 numbers is 6", only what follows the verb. In "30 / 5 = 6", the result. */
function valuesIn(phrase: string): string[] {
  const plain = phrase.replace(/(?<![\d.])[\d.]+ ?[/+x*×][ (]{0,3}[\d.]+[^=]{0,200}=/, '=');
  const verb = plain.search(SAYS.verb);
  const stated = verb === -1 ? [] : numbersIn(plain.slice(verb));
  return stated.length > 0 ? stated : numbersIn(plain);
}
