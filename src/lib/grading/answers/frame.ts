/** The words that a program puts around every answer, as in "Your grade is ...". */
import { ECHO, withoutEcho } from './echo.js';
import type { Printed } from './reader.js';

export interface Frame {
  before: string[];
  after: string[];
}

/** Words, with the space after each, and single marks. */
function piecesOf(text: string): string[] {
  const withoutArticles = text.replace(/\ban? (?=\S)/g, '');
  return withoutArticles.match(/[\p{L}\d]+|\s+|[^]/gu) ?? [];
}

function sharedStart([first, ...others]: string[][]): string[] {
  const end = first.findIndex((piece, index) => others.some((other) => other[index] !== piece));
  return first.slice(0, end === -1 ? undefined : end);
}

export function frameOf(answers: Printed[]): Frame {
  const all = answers.map((answer) => piecesOf(withoutEcho(answer)));
  const isAlike = new Set(all.map((pieces) => pieces.join(''))).size < 2;
  const isDrawing = all.every((pieces) => !/[\p{L}\d]/u.test(pieces.join('')));
  if (isAlike || isDrawing) return { before: [], after: [] };
  const before = sharedStart(all);
  const after = sharedStart(all.map((pieces) => pieces.slice(before.length).reverse())).reverse();
  return { before, after };
}

/** What stands in the frame, if the text has that frame. */
export function between(printed: Printed, frame: Frame): string | undefined {
  const [before, after] = [frame.before.join(''), frame.after.join('')];
  if (before + after === '') return printed.text;
  const text = piecesOf(withoutEcho(printed)).join('');
  if (!text.startsWith(before) || !text.endsWith(after)) return undefined;
  const filler = text.slice(before.length, Math.max(text.length - after.length, before.length));
  return filler.replaceAll(ECHO, () => printed.question[0]).trim();
}
