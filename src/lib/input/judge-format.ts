/** What the two judge formats share: the wrapping of a problem page's example, and a count up front. */
import { atLine, badValue, InputError } from '../errors.js';
import { isNumber, parseWhole } from '../numbers.js';
import { shorten } from '../text.js';
import type { Block, Note } from './blocks.js';
import { linesLeftBy, type Shortcut } from './lines.js';
import { isTitle, Titles } from './titles.js';

const INPUT_LABEL = /^input(\s+data)?\s*(:|$)/i;
const ANSWER_LABEL = /(?<!\p{L})answers?\s*(:|$)/iu;
const VALUE = /[^\s,;"'[\]()]+/g;

export interface ProblemReader {
  /** Takes the values of one line. */
  readLine(values: Iterable<string>, line?: number): void;
  readPlainLine: Shortcut;
}

/** Gives the reader each line between `input data:` and `answer:`, both of which may be missing. */
export function readProblem(blocks: Iterable<Block>, reader: ProblemReader, note: Note): void {
  const titles = new Titles();
  let hasBegun = false;
  const shortcut: Shortcut = (bytes, start, end) =>
    hasBegun && reader.readPlainLine(bytes, start, end);

  for (const { text: whole, number } of linesLeftBy(shortcut, blocks)) {
    const answerAt = whole.search(ANSWER_LABEL);
    let text = (answerAt === -1 ? whole : whole.slice(0, answerAt)).trim();
    if (!hasBegun) text = text.replace(INPUT_LABEL, '').trim();
    if (!hasBegun && isTitle(text)) titles.add({ text, number });
    else if (text.search(VALUE) !== -1) {
      if (!hasBegun) titles.noteSkipped(note);
      hasBegun = true;
      atLine(number, () => reader.readLine(valuesOf(text), number));
    }
    if (answerAt !== -1) break;
  }
  // With nothing below it, a title was meant as data: the reader will say what is wrong with it.
  const { first } = titles;
  if (!hasBegun && first) atLine(first.number, () => reader.readLine(valuesOf(first.text)));
}

export function* valuesOf(text: string): Generator<string> {
  for (const [value] of text.matchAll(VALUE)) yield value;
}

/** The number of items that a problem says it has. */
export class DeclaredCount {
  private readonly count: bigint;

  constructor(
    text: string,
    private readonly noun: [one: string, many: string],
    private readonly line?: number,
  ) {
    if (!isNumber(text) || parseWhole(text) < 0n) {
      throw badValue(text, `is not a count: give the number of ${noun[1]}`);
    }
    this.count = parseWhole(text);
  }

  check(actual: number): void {
    if (this.count === BigInt(actual)) return;
    const found = actual === 1 ? `1 ${this.noun[0]} follows` : `${actual} ${this.noun[1]} follow`;
    const problem = `the count says ${shorten(String(this.count))}, but ${found}`;
    throw new InputError(`${problem}: correct the count or the ${this.noun[1]}`, this.line);
  }
}
