import { SUMMARY_CLUE } from '../cells.js';
import type { Shortcut } from '../lines.js';
import type { Layout } from '../table-top.js';

const QUOTE = 0x22;

/**
 * Offers the column's cell to `takesCell` in a row that leaves no doubt: it has as many cells as the
 * header, quotes only around whole cells, and no word of a summary. Papa splits all other rows.
 */
export function cellShortcut({ delimiter, width, index }: Layout, takesCell: Shortcut): Shortcut {
  const cut = delimiter.charCodeAt(0);
  const clueFrom = clueFinder();
  return (bytes, start, end) => {
    let [cellStart, cellEnd, count] = [0, 0, 0];
    for (let at = start; at <= end; at++, count++) {
      const isQuoted = bytes[at] === QUOTE;
      const from = isQuoted ? ++at : at;
      if (isQuoted) while (at < end && bytes[at] !== QUOTE) at++;
      else while (at < end && bytes[at] !== cut && bytes[at] !== QUOTE) at++;
      if (count === index) {
        cellStart = from;
        cellEnd = at;
      }
      // Only the first filled cell can name a summary, and a blank may be a space of any kind.
      const mayNameSummary =
        count === 0 || !isInk(bytes[start + Number(bytes[start] === QUOTE)], cut);
      if (mayNameSummary && clueFrom(bytes, start) < at) return false;
      if (isQuoted && at++ === end) return false;
      if (at < end && bytes[at] !== cut) return false;
    }
    return count === width && cellStart < cellEnd && takesCell(bytes, cellStart, cellEnd);
  };
}

function isInk(byte: number, cut: number): boolean {
  return byte > QUOTE && byte < 0x7f && byte !== cut;
}

/** Where the next word of a summary is. One search serves all the rows before it. */
function clueFinder(): (bytes: Buffer, from: number) => number {
  const clue = new RegExp(SUMMARY_CLUE, 'gi');
  let searched: Buffer | undefined;
  let text = '';
  let found = -1;
  return (bytes, from) => {
    if (bytes !== searched) [searched, text, found] = [bytes, bytes.toString('latin1'), -1];
    if (found < from) {
      clue.lastIndex = from;
      found = clue.exec(text)?.index ?? bytes.length;
    }
    return found;
  };
}
