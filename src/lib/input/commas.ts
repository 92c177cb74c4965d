/** What a comma between two digits means: 1,500 can be two numbers, fifteen hundred, or one and a half. */
import { InputError } from '../errors.js';
import { listOf, quote } from '../text.js';
import type { Note } from './blocks.js';

export const COMMA_READINGS = ['separator', 'thousands', 'decimal'] as const;
export type CommaReading = (typeof COMMA_READINGS)[number];

const INNER_COMMA = /\d,\d/;
const LEADING_ZERO = /(^[-+−]?|,)0\d/;
const IN_THREES = /^[-+−]?[1-9]\d{0,2}(,\d{3}){1,1700}(\.\d*)?$/;
const WITH_DECIMAL_COMMA = /^[-+−]?(\d+|[1-9]\d{0,2}(\.\d{3}){1,1700}),\d+(e[-+−]?\d+)?$/i;

const DESCRIPTIONS: Record<CommaReading, string> = {
  separator: 'separators',
  thousands: 'thousands marks',
  decimal: 'decimal commas',
};

/** Gathers the evidence from the words of a list, and finds the reading that fits it all. */
export class CommaSurvey {
  private example?: { word: string; line?: number };
  private canSeparate = true;
  private isAllInThrees = true;
  private hasOneCommaEach = true;
  private hasPoint = false;
  private lineHasComma = false;
  private lineCount = 0;

  addWord(word: string, isQuoted: boolean, line?: number): void {
    this.hasPoint ||= word.includes('.');
    if (!word.includes(',') || !INNER_COMMA.test(word)) return;
    this.example ??= { word, line };
    this.lineHasComma = true;
    this.canSeparate &&= !isQuoted && !LEADING_ZERO.test(word);
    this.isAllInThrees &&= IN_THREES.test(word);
    this.hasOneCommaEach &&= word.indexOf(',') === word.lastIndexOf(',');
  }

  endLine(isSpaced: boolean): void {
    if (isSpaced && this.lineHasComma) this.canSeparate = false;
    this.lineHasComma = false;
    this.lineCount++;
  }

  /** The readings that fit, the separator first. */
  fitting(): CommaReading[] {
    if (this.example === undefined) return ['separator'];
    const fits: Record<CommaReading, boolean> = {
      separator: this.canSeparate,
      thousands: this.isAllInThrees,
      decimal: !this.isAllInThrees && this.hasOneCommaEach && !this.hasPoint,
    };
    return COMMA_READINGS.filter((reading) => fits[reading]);
  }

  decide(note: Note): CommaReading {
    const fitting = this.fitting();
    if (this.example === undefined || fitting.length === 1) return fitting[0];
    const commas = `the commas in ${quote(this.example.word)}`;
    if (fitting.length > 1 && this.lineCount === 1) {
      const [, other] = fitting;
      const cure = `if they are ${DESCRIPTIONS[other]}, use --comma ${other}`;
      note(`read ${commas} as separators: ${cure}`, 'commas');
      return 'separator';
    }
    const problem =
      fitting.length === 0
        ? `no one reading fits ${commas} and the other numbers`
        : `${commas} could be ${listOf(fitting.map((reading) => DESCRIPTIONS[reading]))}`;
    const cure = `say which with --comma ${COMMA_READINGS.join('|')}`;
    throw new InputError(`${problem}: ${cure}`, this.example.line);
  }
}

/** One number without its commas. A word that does not fit the reading is left for the parser to refuse. */
export function withoutCommas(word: string, reading: CommaReading): string {
  if (reading === 'thousands' && IN_THREES.test(word)) return word.replaceAll(',', '');
  if (reading === 'decimal' && WITH_DECIMAL_COMMA.test(word)) {
    return word.replaceAll('.', '').replace(',', '.');
  }
  return word;
}

/** The pieces between a word's commas, one by one: a word can be a whole line of millions. */
export function forEachPiece(word: string, visit: (piece: string) => void): void {
  for (let start = 0; start <= word.length;) {
    const comma = word.indexOf(',', start);
    const end = comma === -1 ? word.length : comma;
    if (end > start) visit(word.slice(start, end));
    start = end + 1;
  }
}
