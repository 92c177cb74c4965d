/** A list of any items on one line, which can be written back in the shape that it came in. */
import { isNumber } from '../numbers.js';
import { MarkSurvey } from './mark-survey.js';
import { forEachPiece, type Marks, withoutMarks } from './marks.js';
import { scanWords } from './words.js';

const BRACKET_PAIRS = ['[]', '()', '{}'];
const QUOTES = `"'`;

type ItemVisitor = (item: string) => void;

/** Whether a line is a list beyond doubt: all numbers, or in brackets. */
export function isClearlyList(line: string): boolean {
  return isBracketed(line) || numberVisit(line) !== undefined;
}

/**
 * The line with only the items that `keep` wants. Brackets stay, and each item keeps the separator
 * before it. `keep` sees an item without its quotes, so that 'a' and "a" are the same.
 */
export function filterList(line: string, keep: (item: string) => boolean): string {
  const kept = new Joiner();
  let end: number | undefined;
  forEachItem(line, (item) => {
    const start = line.indexOf(item, end ?? (isBracketed(line) ? 1 : 0));
    if (keep(unquoted(item))) kept.add(line.slice(end ?? 0, start + item.length));
    end = start + item.length;
  });
  return kept.text() + line.slice(end);
}

function forEachItem(line: string, visit: ItemVisitor): void {
  const inside = isBracketed(line) ? line.slice(1, -1) : line;
  const visitNumbers = /["'“[(]/.test(inside) ? undefined : numberVisit(line);
  if (visitNumbers) return visitNumbers(visit);
  // Items may hold spaces, as in "New York, Paris", unless spaces are all that separates them.
  let hasMarks = false;
  splitOutsideNesting(inside, /[,;]/, (item) => (hasMarks ||= item !== inside.trim()));
  splitOutsideNesting(inside, hasMarks ? /[,;]/ : /\s/, visit);
}

/** A way to visit a line's numbers as they are written, or undefined if it holds anything else. */
function numberVisit(line: string): ((visit: ItemVisitor) => void) | undefined {
  const survey = new MarkSurvey();
  const { isSpaced } = scanWords(line, 0, (word, isQuoted) => survey.addWord(word, isQuoted));
  survey.endLine(line, isSpaced);
  const [comma = 'separator'] = survey.fitting();
  const marks: Marks = { comma, point: 'decimal' };
  const visitAll = (visit: ItemVisitor): void => {
    scanWords(line, 0, (word) => (comma === 'separator' ? forEachPiece(word, visit) : visit(word)));
  };
  let isAllNumbers = true;
  visitAll((word) => (isAllNumbers &&= isNumber(withoutMarks(word, marks))));
  return isAllNumbers ? visitAll : undefined;
}

function splitOutsideNesting(text: string, separator: RegExp, visit: ItemVisitor): void {
  let start = 0;
  let depth = 0;
  for (let at = 0; at <= text.length; at++) {
    if (at === text.length || (depth === 0 && separator.test(text[at]))) {
      const item = text.slice(start, at).trim();
      if (item !== '') visit(item);
      start = at + 1;
    } else if (QUOTES.includes(text[at]) && !/[\p{L}\d]/u.test(text[at - 1] ?? '')) {
      at = Math.max(text.indexOf(text[at], at + 1), at);
    } else depth = Math.max(depth + nestingStep(text[at]), 0);
  }
}

/** In one pair of brackets from end to end, unlike "[error] disk [full]". */
function isBracketed(line: string): boolean {
  if (!BRACKET_PAIRS.includes(`${line[0]}${line.at(-1)}`)) return false;
  let depth = 0;
  for (let at = 0; at < line.length - 1; at++) {
    depth += nestingStep(line[at]);
    if (depth === 0) return false;
  }
  return true;
}

function nestingStep(character: string): number {
  return '[({'.includes(character) ? 1 : '])}'.includes(character) ? -1 : 0;
}

function unquoted(item: string): string {
  const isQuoted = item.length > 1 && QUOTES.includes(item[0]) && item.endsWith(item[0]);
  return isQuoted ? item.slice(1, -1) : item;
}

/** Joins millions of pieces without holding each as a string of its own. */
class Joiner {
  private readonly batches: string[] = [];
  private pieces: string[] = [];

  add(piece: string): void {
    if (this.pieces.push(piece) < 4096) return;
    this.batches.push(this.pieces.join(''));
    this.pieces = [];
  }

  text(): string {
    return this.batches.join('') + this.pieces.join('');
  }
}
