/** Text as a reader sees it, which is not how a string stores it. */
import { countGraphemes, splitGraphemes } from 'unicode-segmenter/grapheme';

/** The characters of a text. A letter with its accents, a flag and an emoji are one each. */
export function characters(text: string): Iterable<string> {
  return splitGraphemes(text);
}

export function countCharacters(text: string): number {
  return countGraphemes(text);
}

/** Putting a letter's accents in order takes quadratic time, so a joiner breaks up any absurd pile. */
export function normalized(text: string, form: 'NFC' | 'NFD'): string {
  return (text.length > 100 ? text.replace(/\p{M}{100}/gu, '$&\u034f') : text).normalize(form);
}

/** The same result for texts that differ only in letter case or in how accents are stored. */
export function foldCase(text: string): string {
  // The trip through upper case makes "ss" of "ß". It would also make "i" of the dotless "ı",
  // which is another letter, so that one stays behind.
  return normalized(text, 'NFD')
    .toLowerCase()
    .replace(/[^ı]+/g, (part) => part.toUpperCase().toLowerCase())
    .normalize('NFC');
}
