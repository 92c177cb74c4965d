/** A spreadsheet's accounting format writes minus ten as (10.00), and zero as a dash. */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';
import { SAY_WHICH } from './mark-survey.js';
import { type CommaReading, styleOf } from './marks.js';

const LONGEST_AMOUNT = 200;
/** A percent or currency sign may stand inside the brackets or outside them. */
const BRACKETED = /^("?)([^\d()"+−-]{0,6}?)\(\s*([^()+−-]*\d[^()+−-]*?)\s*\)([^\d()"]{0,6})\1$/;
const DASH_FOR_ZERO = /^([$€£¥]\s*[-–]|[-–]\s*[$€£¥])$/;
/** One number in brackets, among others on its line. */
const IN_LIST = /(?<![^\s,;[])\(([\d.]{1,40}|[1-9]\d{0,2}(?:,\d{3}){1,9}\.\d\d)\)(?![^\s,;\]])/g;
const MAY_BE_PAIR = /^\(([1-9]\d{0,2}(,\d{3}){1,9}|\d{1,40},\d\d)\)$/;

/** A cell as it would be without that format. */
export function withMinusSign(cell: string): string {
  if (cell.length > LONGEST_AMOUNT) return cell;
  if (DASH_FOR_ZERO.test(cell)) return cell.replace(/[-–]/, '0');
  return cell.replace(BRACKETED, '$1-$2$3$4$1');
}

/** Where it is all of the input, `(7)` is a list of one number. */
export function mayBeListOfOne(text: string): boolean {
  return /^\(\s*[\d.]{1,40}\s*\)$/.test(text) && !/\.\d\d\s*\)/.test(text);
}

/** Reads the rows of one input, in which brackets may also hold a list. */
export class Accounting {
  /** The first line such as `(1,200)`, which is a list only if all lines are. */
  private pair?: Line;
  private hasBareLine = false;

  constructor(
    private readonly given: CommaReading | undefined,
    private readonly note: Note,
  ) {}

  get isInDoubt(): boolean {
    return this.pair !== undefined;
  }

  /** The row's text, with a minus sign for each pair of brackets that means one. */
  textOf(row: Line, isCell: boolean): string {
    const text = isCell ? withMinusSign(row.text) : this.listText(row);
    if (text !== row.text && row.text.includes('(')) {
      this.note(`read a number in brackets as negative: ${quote(row.text)}`, 'brackets');
    }
    return text;
  }

  private listText(row: Line): string {
    const { text, number } = row;
    if (number === undefined && mayBeListOfOne(text)) return text;
    if (MAY_BE_PAIR.test(text) && number !== undefined) {
      if (this.given !== undefined) return this.given === 'separator' ? text : withMinusSign(text);
      this.pair ??= row;
    } else this.hasBareLine ||= !/[[\]()]/.test(text);

    if (this.pair && this.hasBareLine) {
      const { pair } = this;
      this.pair = undefined;
      const doubt = `${quote(pair.text)} could be a list or one negative number`;
      throw new InputError(`${doubt}: ${SAY_WHICH}`, pair.number);
    }
    if (isOneAmount(text)) return withMinusSign(text);
    // The quotes keep a comma in the number from being read as a separator.
    return text.includes('(') ? text.replace(IN_LIST, '"-$1"') : text;
  }
}

/** A sign, quotes or both kinds of mark show that a line is no list: `($20)`, `(1.250,50)`. */
function isOneAmount(text: string): boolean {
  if (text.length > LONGEST_AMOUNT || /\d\D*[\s"]\D*\d/.test(text)) return false;
  return /^"|[$%\u00a2-\u00a5\u20a0-\u20c0]/.test(text) || styleOf(text.slice(1, -1)) === '1.250,5';
}
