/** What is left of a case when only the order, the repeats and the kinds of its values are kept. */
import { isGroup, partsOf, type Value, written } from './values.js';

/** `[7, 2, 7]` and `[5, 1, 5]` have one pattern, and so have `Ann1` and `Bob7`. */
export function patternOf(value: Value, constants: number[]): string {
  const parts = partsOf(value);
  const hasSteps = parts.some((one) => isGroup(one) && one.areSteps && one.items.length > 0);
  const numbers = [...new Set(parts.flatMap((one) => (one.kind === 'number' ? one.value : [])))];
  const texts = [...new Set(parts.flatMap((one) => (one.kind === 'text' ? one.value : [])))];
  const countBelow = (all: number[], limit: number): number => all.filter((n) => n < limit).length;

  function shapeOf(one: Value): string {
    if (isGroup(one)) return `(${one.items.map(shapeOf).join()})`;
    if (one.kind === 'text')
      return `${texts.indexOf(one.value)}${hasSteps ? '' : kindsIn(one.value)}`;
    if (one.kind === 'fixed') return written(one);
    const band =
      countBelow([0, ...constants], one.value) + Number([0, ...constants].includes(one.value)) / 2;
    return hasSteps ? String(band) : `${countBelow(numbers, one.value)}/${band}`;
  }
  return shapeOf(value);
}

function kindsIn(text: string): string {
  const kinds = text
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/[1-9]+/g, '1');
  return `${kinds}${/(.).*\1/.test(text) ? '+' : ''}`;
}
