import { badValue } from '../errors.js';
import { listOf } from '../text.js';

/** The one keyword that `text` is, or is the start of, in any letter case. */
export function findKeyword<Keyword extends string>(
  text: string,
  keywords: readonly Keyword[],
): Keyword | undefined {
  const typed = text.trim().toLowerCase();
  const matches = keywords.filter((keyword) => typed !== '' && keyword.startsWith(typed));
  return matches.length === 1 ? matches[0] : matches.find((keyword) => keyword === typed);
}

/** The same, where anything but a keyword is a mistake. */
export function parseKeyword<Keyword extends string>(
  text: string,
  keywords: readonly Keyword[],
): Keyword {
  const match = findKeyword(text, keywords);
  if (match === undefined) throw badValue(text, `is not a choice: use ${listOf(keywords)}`);
  return match;
}
