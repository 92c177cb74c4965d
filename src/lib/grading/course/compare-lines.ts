/** Compares a program's lines with the solution's. A label may be reworded, and a value may not. */
import { isSameNumber } from '../answers/precision.js';
import { common } from '../answers/reader.js';
import { doubt, type Finding, isRight, RIGHT, wrong } from '../core/finding.js';
import { spanOver } from '../core/output.js';
import { areEqual, numbersIn, soundsLikeRefusal } from '../dialogue/text.js';
import type { Line } from './printed-lines.js';

/** How the solution words its lines. */
export interface Vocabulary {
  /** The words in its strings. Any other word that it prints is a value, as a number is. */
  spoken: Set<string>;
  /** The wording of each line of each example. */
  known: Set<string>;
  /** The wordings that every example has, and that so tell nothing about a case. */
  labels: Set<string>;
}

export interface Compared {
  finding: Finding;
  expected: string;
}

/** With more lines than this, only the one that differs is shown. */
const SHOWN_WHOLE = 12;
const OPERATOR = /(?<=\d ?)[-+*/<>](?= ?\d)|[*#|]/g;

export function spokenWords(source: string): string[] {
  const strings =
    source.replace(/\\[nt]|\{[^{}"'\n]*\}/g, ' ').match(/("""|'''|"|')[^]*?\1|#.*/g) ?? [];
  return [
    ...new Set(
      strings
        .filter((text) => !text.startsWith('#'))
        .flatMap(wordsOf)
        .map(lower),
    ),
  ];
}

export function vocabularyOf(spoken: string[], examples: Line[][]): Vocabulary {
  const words = new Set(spoken);
  const wordings = examples.map((lines) =>
    lines.map(({ text }) => wordingOf(text, (word) => words.has(lower(word)))),
  );
  return { spoken: words, known: new Set(wordings.flat()), labels: common(wordings) };
}

/** `constant` are the lines that the program prints for every case. */
export function compareLines(
  wanted: Line[],
  given: Line[],
  vocabulary: Vocabulary,
  constant: Set<string>,
): Compared {
  const isOwnProse = ({ text }: Line): boolean =>
    !wanted.some((line) => isRight(compareLine(line.text, text, vocabulary))) &&
    !vocabulary.known.has(wordingOf(text, () => true) || text);
  const isGreeting = (line: Line): boolean =>
    constant.has(line.text) && /^\D*(\p{L}{2}|[-=]{3})\D*$/u.test(line.text) && isOwnProse(line);
  const isHeading = ({ text }: Line): boolean =>
    /^\D*:$/.test(text) ||
    (/^\D*$/.test(text) &&
      isProse(text, vocabulary) &&
      vocabulary.labels.has(wordingOf(text, () => true)));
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

function compareLine(wanted: string, given: string, vocabulary: Vocabulary): Finding {
  if (wanted === given) return RIGHT;
  const hasWords = isProse(wanted, vocabulary);
  if (squeezed(wanted) === squeezed(given)) {
    const isMoved =
      /^ */.exec(wanted)?.[0] !== /^ */.exec(given)?.[0] && !/\t/.test(wanted + given);
    return isMoved && !hasWords ? wrong('wrong-indent') : doubt('other-spaces');
  }
  const [mine, theirs] = [wanted, given].map((text) => text.replace(/(?<=\d ?)[x×](?= ?\d)/g, '*'));
  if (mine === theirs) return RIGHT;
  const [keys, claims] = [mine, theirs].map(numbersIn);
  if (keys.length !== claims.length || !keys.every((key, at) => isSameNumber(claims[at], key)))
    return wrong('wrong-line');
  const odd = keys.findIndex((key, at) => key !== claims[at]);
  const rest = hasWords ? compareProse(mine, theirs, vocabulary) : compareMarks(mine, theirs);
  return isRight(rest) && odd !== -1
    ? doubt('other-decimals', { claim: claims[odd], key: keys[odd] })
    : rest;
}

/** For lines with the same numbers, where the solution's has no words of its own. */
function compareMarks(wanted: string, given: string): Finding {
  const [mine, theirs] = [wanted, given].map((text) => text.replace(/\d+(\.\d+)?/g, '0'));
  if (mine === theirs) return RIGHT;
  if (lower(mine) === lower(theirs)) return doubt('other-case');
  const bare = (text: string): string =>
    /[\p{L}\d]/u.test(wanted) ? squeezed(text).replace(/[,;:[\]()']/g, '') : text;
  if (bare(mine) === bare(theirs)) return doubt('other-spaces');
  // A value may have been given a label.
  const isLabelled =
    /^[\p{L}\d]/u.test(wanted) &&
    /\p{L}{2}.*[\s:]$/u.test(theirs.slice(0, -mine.length)) &&
    theirs.endsWith(mine);
  return isLabelled ? doubt('other-words') : wrong('wrong-line');
}

function compareProse(
  wanted: string,
  given: string,
  { spoken, known, labels }: Vocabulary,
): Finding {
  const values = wordsOf(wanted).filter((word) => !spoken.has(lower(word)));
  const isValue = (word: string): boolean => values.some((value) => lower(value) === lower(word));
  const found = wordsOf(given).filter(isValue);
  const [operators, theirOperators] = [wanted, given].map((text) => text.match(OPERATOR) ?? []);
  if (
    !areEqual(values.map(lower), found.map(lower)) ||
    !areEqual<string>(operators, theirOperators)
  )
    return wrong('wrong-line');
  if (!areEqual(values, found)) return doubt('other-case');
  const [mine, theirs] = [wanted, given].map((text) => wordingOf(text, (word) => !isValue(word)));
  if (mine === theirs) return RIGHT;
  if (known.has(theirs) && theirs !== '') return wrong('wrong-line');
  if (soundsLikeRefusal(wanted) && soundsLikeRefusal(given)) return RIGHT;
  const hasValue = values.length > 0 || /\d/.test(wanted);
  const isOnlyLabel =
    labels.has(mine) &&
    hasValue &&
    [...known].every((other) => other === '' || labels.has(other) || !sharesWord(other, mine));
  return isOnlyLabel ? RIGHT : doubt('other-words');
}

/** As "is even" and "is odd" do, which are answers and no labels. */
function sharesWord(a: string, b: string): boolean {
  return a.split(' ').some((word) => b.split(' ').includes(word));
}

function isWordedAsKnown(text: string, { spoken, known }: Vocabulary): boolean {
  const wording = wordingOf(text, (word) => spoken.has(lower(word)));
  return wording === '' ? !/\s/.test(text.trim()) : known.has(wording);
}

function isProse(text: string, { spoken }: Vocabulary): boolean {
  return wordsOf(text).some((word) => spoken.has(lower(word)) && new Set(word).size > 1);
}

function wordingOf(text: string, isWording: (word: string) => boolean): string {
  return wordsOf(text).filter(isWording).map(lower).join(' ');
}

function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}

function lower(text: string): string {
  return text.toLowerCase();
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}
