/** Compares one line with the solution's. A label may be reworded, and a value may not. */
import { isSameNumber } from '../answers/precision.js';
import { doubt, type Finding, isRight, RIGHT, wrong } from '../core/finding.js';
import { areEqual, numbersIn, soundsLikeRefusal } from '../dialogue/text.js';
import { isProse, type Vocabulary, wordingOf, wordsOf } from './vocabulary.js';

const OPERATOR = /(?<=\d ?)[-+*/<>](?= ?\d)|[*#|]/g;

export function compareLine(wanted: string, given: string, vocabulary: Vocabulary): Finding {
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

function lower(text: string): string {
  return text.toLowerCase();
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}
