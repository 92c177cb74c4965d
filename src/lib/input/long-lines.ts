const PIECE_LENGTH = 64 * 1024;

/**
 * Applies a change that works word by word to a piece of the line at a time: the millions of words
 * of a huge line would not fit in memory at once.
 */
export function changeInPieces(line: string, change: (piece: string) => string): string {
  const endOfWord = /(?<=\S)\s/g;
  let changed = '';
  for (let start = 0; start < line.length;) {
    endOfWord.lastIndex = start + PIECE_LENGTH;
    const end = endOfWord.exec(line)?.index ?? line.length;
    changed += change(line.slice(start, end));
    start = end;
  }
  return changed;
}
