/** A line can be 64 MiB. Its millions of words or matches would not fit in memory at once. */

const PIECE_LENGTH = 64 * 1024;

/** A piece ends where `boundary` matches, and never inside a character's two units. */
export function* inPieces(text: string, boundary = /./su): Generator<string> {
  const search = new RegExp(boundary, 'gsu');
  for (let start = 0, end = 0; start < text.length; start = end) {
    search.lastIndex = start + PIECE_LENGTH;
    end = search.exec(text)?.index ?? text.length;
    yield text.slice(start, end);
  }
}

/** Applies a change that works word by word to a piece of the line at a time. */
export function changeInPieces(
  line: string,
  endOfWord: RegExp,
  change: (piece: string) => string,
): string {
  if (line.length <= PIECE_LENGTH) return change(line);
  // As bytes, a piece no longer holds on to the many small strings that it was joined from.
  const pieces = Array.from(inPieces(line, endOfWord), (piece) => Buffer.from(change(piece)));
  return Buffer.concat(pieces).toString();
}
