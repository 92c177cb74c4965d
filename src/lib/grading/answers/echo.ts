/** Half of all programs print their input again. It is taken out here, for every kind of answer. */
import { SAYS } from '../dialogue/phrases.js';
import { isNumber, itemsIn } from '../dialogue/text.js';
import { findWhole, type Printed } from './reader.js';

/** Stands where the input was. */
export const ECHO = '\uFFFC';

export function withoutEcho({ text, input }: Printed): string {
  const lines = input.map((line) => line.trim()).filter((line) => line !== '');
  return lines.sort((a, b) => b.length - a.length).reduce(withoutLine, text);
}

function withoutLine(text: string, line: string): string {
  const items = itemsIn(line);
  if (items.every(isNumber)) {
    const orders = [items, items.toSorted((a, b) => Number(a) - Number(b))];
    const lists = orders.map((order) => order.map(numberEcho).join(`[\\s,;'"]{1,9}`));
    return text.replace(
      new RegExp(`(?<![\\w.-]|\\de\\+)(?:${lists.join('|')})(?!\\.?\\d)`, 'g'),
      ECHO,
    );
  }
  const echoes = findWhole(text, line);
  const starts = [0, ...echoes.map(({ 0: found, index }) => index + found.length)];
  return starts.map((start, at) => text.slice(start, echoes.at(at)?.index)).join(ECHO);
}

/** 27 comes back as 27.0, and 2.50 as 2.5. */
function numberEcho(number: string): string {
  const [whole, fraction = ''] = number.split('.');
  const digits = fraction.replace(/0+$/, '');
  return digits === '' ? `${whole}(?:\\.0+)?` : `${whole}\\.${digits}0*`;
}

/** Whether the echo is all that is printed, or stands where the answer is announced. */
export function isOnlyEcho(rest: string, about: RegExp): boolean {
  if (!rest.includes(ECHO)) return false;
  if (!/[\p{L}\d]/u.test(rest)) return true;
  return rest.split('\n').some((line) => {
    const [head, ...tails] = line.split(SAYS.verb);
    return (
      about.test(head) &&
      tails
        .at(-1)
        ?.replace(/[\s'"]/g, '')
        .startsWith(ECHO)
    );
  });
}

/** Whether the line that announces the answer is also printed with something else in its place. */
export function hasRival(lines: string[], line: string, answer: string, about: RegExp): boolean {
  const at = line.lastIndexOf(answer);
  const [before, after] = [line.slice(0, at), line.slice(at + answer.length)];
  const frame = before + after;
  // In any language, a line that repeats the input is about the whole case, and not about a step.
  if (at === -1 || !(about.test(frame) || (frame.includes(ECHO) && /\p{L}/u.test(frame))))
    return false;
  const fillers = lines
    .filter((other) => other.length > frame.length)
    .filter((other) => other.startsWith(before) && other.endsWith(after))
    .map((other) => other.slice(before.length, other.length - after.length));
  return new Set(fillers.filter((filler) => !filler.includes(' ') && filler !== ECHO)).size > 1;
}
