/** What spreadsheets put in a column besides its numbers. Nothing here is dropped without a note. */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';

const NO_VALUE = /^(#?n\/?a|n\.a\.|-{1,3}|[–—−]|ex|excused|null|none)$/i;

const DIGITS = '[\\d.][\\d.,\\s]{0,7000}?';
const CURRENCY = '[A-Z]{0,2}\\p{Sc}';
const SIGN_FIRST = `(?<minus>[-+−]?)(?<before>${CURRENCY})\\s{0,9}(?<after>[-+−]?${DIGITS})`;
const SIGN_LAST = `(?<number>[-+−]?${DIGITS})\\s?(?<behind>%|${CURRENCY})`;
// Made at first use, since the class of currencies takes a start's time to build.
let signed: RegExp | undefined;

const SPACED_THOUSANDS = /^[-+−]?[1-9]\d{0,2}([ \u00a0\u202f]\d{3}){1,1700}([.,]\d+)?$/;

/** Whether the text says that there is no value, as `NA` does. It is noted as skipped if so. */
export function skipsNoValue({ text, number }: Line, note: Note): boolean {
  if (!NO_VALUE.test(text)) return false;
  const topic = `no value ${text.toLowerCase()}`;
  note(`skipped cells that say ${quote(text)}, the first on line ${number}`, topic);
  return true;
}

/** A number apart from its percent or currency sign, if it has one. */
export function splitSign(text: string): { number: string; sign: string } | undefined {
  if (!/[$%\u0080-\uffff]/.test(text)) return undefined;
  signed ??= new RegExp(`^("?)(${SIGN_FIRST}|${SIGN_LAST})\\1$`, 'u');
  const parts = signed.exec(text)?.groups;
  if (parts === undefined) return undefined;
  return { number: parts.number ?? parts.minus + parts.after, sign: parts.behind ?? parts.before };
}

/** A cell is one number, so spaces in it can only group thousands. */
export function withoutSpaces(cell: string, note: Note): string {
  if (!SPACED_THOUSANDS.test(cell)) return cell;
  note(`read the cell ${quote(cell)} as one number`, 'spaced cell');
  return cell.replace(/\s/g, '');
}

/** Holds all numbers to the sign of the first, or to its having none. */
export class SharedSign {
  private first?: { text: string; sign?: string };

  /** Whether the first number has been seen, and has none. */
  get isAbsent(): boolean {
    return this.first !== undefined && this.first.sign === undefined;
  }

  /** The number without its sign, or undefined if it has none. */
  drop({ text, number }: Line): string | undefined {
    const split = splitSign(text);
    if (split === undefined && !/\d/.test(text)) return undefined;
    const first = (this.first ??= { text, sign: split?.sign });
    if (split?.sign !== first.sign) {
      const problem = `${quote(text)} and ${quote(first.text)} differ in their signs`;
      throw new InputError(`${problem}: give all numbers the same one, or none`, number);
    }
    return split?.number.trim();
  }

  noteDropped(note: Note): void {
    const sign = this.first?.sign;
    if (sign !== undefined) note(`dropped the sign ${quote(sign)} from the numbers`);
  }
}
