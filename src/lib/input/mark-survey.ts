/** The one place that settles what the commas and points of an input mean. */
import { InputError } from '../errors.js';
import { listOf, quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';
import { COMMA_READINGS, type CommaReading, type Marks, type Style, styleOf } from './marks.js';

/** What the rest of a table says about the marks in one of its columns. */
export interface TableHints {
  delimiter: string;
  /** The styles of the numbers in its other columns. */
  elsewhere: Set<Style>;
}

export const SAY_WHICH = `say which with --comma ${COMMA_READINGS.join('|')}`;

const LEADING_ZERO = /(^[-+−]?|,)0\d/;
const DESCRIPTIONS: Record<CommaReading, string> = {
  separator: 'separators',
  thousands: 'thousands marks',
  decimal: 'decimal commas',
};

/** Gathers the evidence from the words of a list or a column, and finds the marks that fit it all. */
export class MarkSurvey {
  /** The first word of each style. */
  readonly examples = new Map<Style, Line>();
  table?: TableHints;
  /** Once this is true, only a number with a comma can tell anything new. */
  hasDecimalPoint = false;
  private canSeparate = true;
  private hasSemicolon = false;
  private lineHasComma = false;
  private lineCount = 0;

  addWord(text: string, isQuoted: boolean, number?: number): void {
    const style = styleOf(text);
    if (style === undefined) return;
    if (!this.examples.has(style)) this.examples.set(style, { text, number });
    this.hasDecimalPoint ||= style === '1.5';
    if (!style.includes(',')) return;
    this.lineHasComma = true;
    this.canSeparate &&= !isQuoted && !LEADING_ZERO.test(text);
  }

  endLine(text: string, isSpaced: boolean): void {
    if (isSpaced && this.lineHasComma) this.canSeparate = false;
    this.hasSemicolon ||= text.includes(';');
    this.lineHasComma = false;
    this.lineCount++;
  }

  /** The readings of the comma that fit, the separator first. */
  fitting(): CommaReading[] {
    const showsDecimalComma = this.has('1.250,5', '1.250.000') || this.othersShow('1,5', '1.5');
    if (this.firstComma() === undefined) {
      return [this.table && showsDecimalComma && !this.has('1.5') ? 'decimal' : 'separator'];
    }
    const canBeDecimal = !this.has('1.5', '1,250.5', '1,2,3');
    if (canBeDecimal && this.table && (showsDecimalComma || this.table.delimiter === ';')) {
      return ['decimal'];
    }
    const fits: Record<CommaReading, boolean> = {
      separator: this.canSeparate,
      thousands: !this.has('1,5', '1.250,5', '1,2,3'),
      decimal: canBeDecimal && (showsDecimalComma || (this.has('1,5') && !this.has('1.250'))),
    };
    return COMMA_READINGS.filter((reading) => fits[reading]);
  }

  /** `given` is what `--comma` says. A choice that the numbers leave open gets a note. */
  settle(note: Note, given?: CommaReading): Marks {
    const comma = given ?? this.settleComma(note);
    return { comma, point: this.settlePoint(comma, note, given === undefined) };
  }

  private settleComma(note: Note): CommaReading {
    const fitting = this.fitting();
    const example = this.firstComma();
    const [chosen] = fitting;
    if (example === undefined) return chosen;
    const commas = `the commas in ${quote(example.text)}`;
    if (fitting.length === 0) {
      const problem = `no one reading fits ${commas} and the other numbers`;
      throw new InputError(`${problem}: ${SAY_WHICH}`, example.number);
    }
    if (fitting.length > 1 && this.lineCount > 1) {
      const readings = listOf(fitting.map((reading) => DESCRIPTIONS[reading]));
      throw new InputError(`${commas} could be ${readings}: ${SAY_WHICH}`, example.number);
    }
    const other = fitting.at(1) ?? this.rivalOf(chosen);
    if (other !== undefined) {
      const cure = `if they are ${DESCRIPTIONS[other]}, use --comma ${other}`;
      note(`read ${commas} as ${DESCRIPTIONS[chosen]}: ${cure}`, 'commas');
    }
    return chosen;
  }

  /** Thousands are what 1,250 usually means, so only a reason to doubt them is worth a note. */
  private rivalOf(chosen: CommaReading): CommaReading | undefined {
    if (this.has('1,5', '1.250,5', '1,250.5', '1,2,3')) return undefined;
    if (chosen === 'decimal') return 'thousands';
    return chosen === 'thousands' && this.isCutBySemicolons() ? 'decimal' : undefined;
  }

  private settlePoint(comma: CommaReading, note: Note, isGuess: boolean): Marks['point'] {
    const [decimal, doubtful] = [this.examples.get('1.5'), this.examples.get('1.250')];
    const grouped = this.examples.get('1.250,5') ?? this.examples.get('1.250.000');
    if (comma === 'decimal' && decimal && grouped) {
      const problem = `${quote(decimal.text)} has a decimal point, but in ${quote(grouped.text)}`;
      const cure = 'write all numbers in one way';
      throw new InputError(`${problem} the point groups thousands: ${cure}`, decimal.number);
    }
    if (comma === 'decimal' && grouped) return 'thousands';
    if (decimal || !doubtful) return 'decimal';
    const read = `read the point in ${quote(doubtful.text)} as`;
    if (comma === 'decimal') {
      const cure = isGuess ? ': if it is a decimal point, use --comma thousands' : '';
      note(`${read} a thousands mark, since the comma is the decimal mark${cure}`, 'points');
      return 'thousands';
    }
    if (isGuess && this.isCutBySemicolons() && !this.othersShow('1.5', '1,5')) {
      note(`${read} a decimal point: if it groups thousands, use --comma decimal`, 'points');
    }
    return 'decimal';
  }

  private has(...styles: Style[]): boolean {
    return styles.some((style) => this.examples.has(style));
  }

  private othersShow(style: Style, opposite: Style): boolean {
    return this.table?.elsewhere.has(style) === true && !this.table.elsewhere.has(opposite);
  }

  private isCutBySemicolons(): boolean {
    return this.hasSemicolon || this.table?.delimiter === ';';
  }

  private firstComma(): Line | undefined {
    return [...this.examples].find(([style]) => style.includes(','))?.[1];
  }
}
