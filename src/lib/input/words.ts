/** Cuts a line of a list of numbers into words. A comma between two digits stays in its word. */

/** `isQuoted` tells that a comma in the word does not look like a separator. */
export type WordVisitor = (word: string, isQuoted: boolean) => void;

export interface LineShape {
  /** How many brackets are open after the line. */
  depth: number;
  /** Whether two of its words have no comma between them, only spaces or semicolons. */
  isSpaced: boolean;
}

const GAP = /[\s;]/;
const WORD_END = /[\s;]|(?<!\d),|,(?!\d)/g;
const WORD_END_IN_BRACKETS = /[\s;,\])]/g;
const CLOSING_QUOTES: Record<string, string | undefined> = { '"': '"', "'": "'", '“': '”' };

const ODD_GROUP = /(?<![\d.,])[1-9]\d{0,2}( 0\d\d|[\u00a0\u202f]\d{3})(?!\d)/;
const IN_GROUPS = '[-+−]?[1-9]\\d{0,2}( \\d{3}){1,9}([.,]\\d+)?';
const GROUPS_ALONE = new RegExp(
  `(?<=^|[\\t;[(]|[,; ] )${IN_GROUPS}(?=( ${IN_GROUPS}){0,9}($|[\\t;\\])]|[, ] |,$))`,
);

/** Numbers that look like one with spaced thousands. In `85 90 100` none do, since 85 stands so close. */
export function spacedThousands(text: string): string | undefined {
  return (GROUPS_ALONE.exec(text) ?? ODD_GROUP.exec(text))?.[0];
}

/** `depth` is the number of brackets that earlier lines left open. */
export function scanWords(text: string, depth: number, visit: WordVisitor): LineShape {
  let isSpaced = false;
  let isAfterWord = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === ',') isAfterWord = false;
    else if (character === '[' || character === '(') depth++;
    else if (depth > 0 && (character === ']' || character === ')')) depth--;
    else if (character !== ' ' && !GAP.test(character)) {
      isSpaced ||= isAfterWord && depth === 0;
      isAfterWord = true;
      const closing = CLOSING_QUOTES[character];
      const closedAt = closing === undefined ? -1 : text.indexOf(closing, at + 1);
      if (closedAt === -1) {
        const end = wordEnd(text, at, depth > 0 ? WORD_END_IN_BRACKETS : WORD_END);
        visit(text.slice(at, end), false);
        at = end - 1;
      } else {
        const word = text.slice(at + 1, closedAt).trim();
        if (word !== '') visit(word, true);
        at = closedAt;
      }
    }
  }
  return { depth, isSpaced };
}

function wordEnd(text: string, start: number, pattern: RegExp): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}
