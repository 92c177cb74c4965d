/** Compares a program's lines with the solution's, apart from a greeting or a heading. */
import { doubt, type Finding, isRight, RIGHT, wrong } from '../core/finding.js';
import { spanOver } from '../core/output.js';
import { compareLine } from './compare-line.js';
import type { Line } from './printed-lines.js';
import { isProse, type Vocabulary, wordingOf } from './vocabulary.js';

export interface Compared {
  finding: Finding;
  expected: string;
}

/** With more lines than this, only the one that differs is shown. */
const SHOWN_WHOLE = 12;

/** `constant` are the lines that the program prints for every case. */
export function compareLines(
  wanted: Line[],
  given: Line[],
  vocabulary: Vocabulary,
  constant: Set<string>,
): Compared {
  const isOwnProse = ({ text }: Line): boolean =>
    !wanted.some((line) => isRight(compareLine(line.text, text, vocabulary))) &&
    !vocabulary.known.has(wordingOf(text) || text);
  const isGreeting = (line: Line): boolean =>
    constant.has(line.text) && /^\D*(\p{L}{2}|[-=]{3})\D*$/u.test(line.text) && isOwnProse(line);
  const isHeading = ({ text }: Line): boolean =>
    /^\D*:$/.test(text) ||
    (/^\D*$/.test(text) && isProse(text, vocabulary) && vocabulary.labels.has(wordingOf(text)));
  let [mine, theirs] = [wanted, given];
  while (theirs.length > mine.length && isGreeting(theirs[0])) theirs = theirs.slice(1);
  while (theirs.length > mine.length && isGreeting(theirs[theirs.length - 1]))
    theirs = theirs.slice(0, -1);
  if (mine.length > theirs.length && isHeading(mine[0]) && mine[0].text !== theirs.at(0)?.text)
    mine = mine.slice(1);

  const findings = mine.slice(0, theirs.length).map((line, at) => {
    const finding = compareLine(line.text, theirs[at].text, vocabulary);
    const isTitle = at === 0 && isHeading(line) && constant.has(theirs[0].text);
    if (isTitle && finding.code === 'other-words') return RIGHT;
    return isRight(finding) && at > 0 && line.gap !== theirs[at].gap
      ? doubt('other-spaces')
      : finding;
  });
  const shown = (finding: Finding, at: number): Compared => {
    const isShort = Math.max(mine.length, theirs.length) <= SHOWN_WHOLE;
    const isWhole = isRight(finding) || (isShort && theirs.at(0)?.turn === theirs.at(-1)?.turn);
    const part = (lines: Line[]): Line[] => (isWhole ? lines : lines.slice(at, at + 1));
    const expected = part(mine)
      .map(({ text, gap }, index) => '\n'.repeat(index && gap) + text)
      .join('\n');
    return {
      finding: isRight(finding) ? finding : { ...finding, output: spanOver(part(theirs)) },
      expected,
    };
  };
  const firstWrong = findings.findIndex(({ verdict }) => verdict === 'fail');
  const firstOdd = findings.findIndex((finding) => !isRight(finding));
  if (mine.length === theirs.length) {
    const at = firstWrong === -1 ? firstOdd : firstWrong;
    return shown(findings[at] ?? RIGHT, at);
  }
  const at = firstOdd === -1 ? findings.length : firstOdd;
  if (mine.length > theirs.length)
    return shown(wrong(firstOdd === -1 ? 'missing-line' : 'wrong-line'), at);
  const extras = extraLines(mine, theirs, vocabulary);
  if (
    extras?.every(
      (line) =>
        /\p{L}{2}/u.test(line.text) && isOwnProse(line) && !isWordedAsKnown(line.text, vocabulary),
    )
  )
    return shown(doubt('other-lines'), theirs.indexOf(extras[0]));
  return shown(wrong(extras ? 'extra-line' : 'wrong-line'), at);
}

/** What is left of the program's lines when the solution's are found among them, in order. */
function extraLines(wanted: Line[], given: Line[], vocabulary: Vocabulary): Line[] | undefined {
  let found = 0;
  const extras = given.filter(({ text }) => {
    const isNext =
      found < wanted.length && isRight(compareLine(wanted[found].text, text, vocabulary));
    found += Number(isNext);
    return !isNext;
  });
  return found === wanted.length ? extras : undefined;
}

function isWordedAsKnown(text: string, { spoken, known }: Vocabulary): boolean {
  const wording = wordingOf(text, (word) => spoken.has(word.toLowerCase()));
  return wording === '' ? !/\s/.test(text.trim()) : known.has(wording);
}
