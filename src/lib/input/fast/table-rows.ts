import { SUMMARY_CLUE } from '../cells.js';
import { LINE_FEED } from '../encoding.js';
import { isInk, type Shortcut } from '../lines.js';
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
    let cellStart = 0;
    let cellEnd = 0;
    let count = 0;
    // Only the first filled cell can name a summary. A blank may be a space of any kind.
    let labelEnd = end;
    for (let at = start; at <= end; at++, count++) {
      const isQuoted = bytes[at] === QUOTE;
      const from = isQuoted ? ++at : at;
      const stop = isQuoted ? QUOTE : cut;
      for (let byte; (byte = bytes[at]) !== stop && byte !== QUOTE && byte !== LINE_FEED;) at++;
      if (count === 0 && at > from && isInk(bytes[from])) labelEnd = at;
      if (count === index) {
        cellStart = from;
        cellEnd = at;
      }
      if (isQuoted && at++ === end) return false;
      if (at < end && bytes[at] !== cut) return false;
    }
    if (count !== width || cellStart === cellEnd || clueFrom(bytes, start) < labelEnd) return false;
    return takesCell(bytes, cellStart, cellEnd);
  };
}

/** Where the next word of a summary is. One search serves all the rows before it. */
function clueFinder(): (bytes: Buffer, from: number) => number {
  const clue = new RegExp(SUMMARY_CLUE, 'gi');
  let searched: Buffer | undefined;
  let text = '';
  let found = -1;
  return (bytes, from) => {
    if (bytes !== searched) {
      searched = bytes;
      text = bytes.toString('latin1');
      found = -1;
    }
    if (found < from) {
      clue.lastIndex = from;
      found = clue.exec(text)?.index ?? bytes.length;
    }
    return found;
  };
}
