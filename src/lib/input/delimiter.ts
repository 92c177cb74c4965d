/** Which character cuts a table's rows into cells. */

// Where a line has several of these, the comma is the likeliest to be part of a cell.
export const DELIMITERS: readonly string[] = ['\t', ';', ','];

/** Excel takes a first line such as `sep=;` for the name of the delimiter. */
export function declaredDelimiter(line: string): string | undefined {
  return /^ *"?sep=([\t;,|])"?[\s;,]*$/i.exec(line)?.[1];
}

/** The header settles it. If that has several candidates, the lines below it tell them apart. */
export function delimiterOf(
  header: string,
  below: readonly string[] = [],
  candidates = DELIMITERS,
): string {
  const [top, ...others] = [header, ...below].map((line) => outsideQuotes(line));
  const agreeing = (delimiter: string): number =>
    others.filter((line) => count(line, delimiter) === count(top, delimiter)).length;
  // In `Ada,pass,late; excused` the semicolon is punctuation.
  const isProse = (delimiter: string): number =>
    Number(delimiter === ';' && !/;(?! )/.test(top) && /,[^\s\d]/.test(top));
  const present = candidates.filter((delimiter) => top.includes(delimiter));
  present.sort((a, b) => agreeing(b) - agreeing(a) || isProse(a) - isProse(b));
  return present[0] ?? candidates[0];
}

export function outsideQuotes(line: string): string {
  return line.trim().replace(/"[^"]*"/g, '');
}

function count(line: string, delimiter: string): number {
  let found = 0;
  for (let at = -1; (at = line.indexOf(delimiter, at + 1)) !== -1;) found++;
  return found;
}
