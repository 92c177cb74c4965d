import { SAYS } from '../talking/phrases.js';
import { numbersIn } from '../talking/text.js';

/**
 * The numbers that go with each label: "mean: 6", "6 is the mean", a number on the line under its
 * label, or a row of numbers after a row of labels. A label with no number gets an empty list.
 */
export function labelledNumbers<Name extends string>(
  text: string,
  labels: Record<Name, RegExp>,
): Partial<Record<Name, string[]>> {
  const found: Partial<Record<Name, string[]>> = {};
  const labelsOn = (line: string): { name: Name; at: number }[] =>
    (Object.keys(labels) as Name[])
      .map((name) => ({ name, at: line.search(labels[name]) }))
      .filter(({ at }) => at !== -1)
      .sort((a, b) => a.at - b.at);

  const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  lines.forEach((line, row) => {
    const marks = labelsOn(line);
    if (marks.length === 0) return;
    const edges = [0, ...marks.map(({ at }) => at)];
    const [before, ...after] = edges.map((edge, index) =>
      valuesIn(line.slice(edge, edges[index + 1])),
    );
    const below =
      labelsOn(lines[row + 1] ?? '').length === 0 ? numbersIn(lines[row + 1] ?? '') : [];
    const last = after[after.length - 1];

    let values = after;
    if (before.length > 0 && last.length === 0) values = [before, ...after];
    else if (after.slice(0, -1).every((numbers) => numbers.length === 0)) {
      const shared = last.length > 0 || SAYS.nothing.test(line) ? last : below;
      // "The mean (average) is 6" has two labels for one number.
      const isRow = shared.length >= Math.min(marks.length, 2);
      values = marks.map((_, index) =>
        isRow
          ? shared.slice(index, index === marks.length - 1 ? undefined : index + 1)
          : marks.length === 2
            ? shared
            : [],
      );
    }
    marks.forEach(({ name }, index) => {
      if (values[index].length > 0 || found[name] === undefined) found[name] = values[index];
    });
  });
  return found;
}

/** In "the mean of the 5 numbers is 6", only what follows the verb. In "30 / 5 = 6", the result. */
function valuesIn(phrase: string): string[] {
  const plain = phrase.replace(/(?<![\d.])[\d.]+ ?[/+x*×][ (]{0,3}[\d.]+[^=]{0,200}=/, '=');
  const verb = plain.search(SAYS.verb);
  const stated = verb === -1 ? [] : numbersIn(plain.slice(verb));
  return stated.length > 0 ? stated : numbersIn(plain);
}
