import { plural, quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';

const MOST_QUOTED = 5;

// A spreadsheet may put a quote or an empty cell before the first letter.
const STARTS_WITH_LETTER = /^["',;\s]*\p{L}/u;
const VALUE_IN_LETTERS = /^["']?(nan|inf|infinity)["']?(\s*[,;]|\s+[-+.\d]|$)/i;
/** `Scores: 80, 90` holds data, which must not be skipped. */
const LABELLED_LIST =
  /(?<=\p{L} ?\d{0,2})[:=] {1,9}[[(]?([-+]?[\d.]{1,40}[\s,;]{1,3}){1,50}[-+]?[\d.]{1,40}[\])]?$/u;

export function isTitle(text: string): boolean {
  return STARTS_WITH_LETTER.test(text) && !VALUE_IN_LETTERS.test(text) && !LABELLED_LIST.test(text);
}

/** The lines above the first number. They are skipped, but never in silence. */
export class Titles {
  private readonly quoted: Line[] = [];
  private count = 0;

  get first(): Line | undefined {
    return this.quoted[0];
  }

  add(title: Line): void {
    if (this.count++ < MOST_QUOTED) this.quoted.push(title);
  }

  noteSkipped(note: Note): void {
    if (this.count === 0) return;
    const quotes = this.quoted.map(({ text }) => quote(text)).join(', ');
    const more = this.count > MOST_QUOTED ? ', ...' : '';
    note(`skipped ${plural(this.count, 'title line')}: ${quotes}${more}`);
  }
}
