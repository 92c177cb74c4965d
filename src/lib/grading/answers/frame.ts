/** The words that a program puts around every answer, as in "Your grade is ...". */
import { ECHO, withoutEcho } from './echo.js';
import { common, type Printed } from './reader.js';

const [REACH, LEAD_LENGTH] = [80, 16];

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
  if (isAlike) return { before: [], after: [] };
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
  return filler.replaceAll(ECHO, () => printed.input[0]).trim();
}

/**
 * Of the things in a text that match `form`, those that follow the same words as the right answer
 * did in both easy cases.
 */
export function inUsualPlace(
  form: RegExp,
  text: string,
  easy: { text: string; isKey: (found: string) => boolean }[],
): string[] {
  const placed = (within: string): { found: string; lead: string }[] =>
    [...within.matchAll(form)].map(({ 0: found, index }) => {
      const before =
        within
          .slice(Math.max(index - REACH, 0), index)
          .split('\n')
          .at(-1) ?? '';
      return { found, lead: before.replace(/[-\d.]+|\ban? /g, '').slice(-LEAD_LENGTH) };
    });
  const leads = common(
    easy.map((one) =>
      placed(one.text).flatMap(({ found, lead }) => (one.isKey(found) ? lead : [])),
    ),
  );
  return placed(text).flatMap(({ found, lead }) =>
    leads.has(lead) && /\p{L}/u.test(lead) ? found : [],
  );
}
