/** The members are a program's own, so they are looked for among its strings, and tried. */
import { checkUsername } from '../../../exercises/username.js';
import type { Facts } from '../../dialogue/facts.js';

/** A shorter list is more likely one of replies, such as "yes" and "quit". */
const FEWEST_MEMBERS = 5;
const MOST_MEMBERS = 12;
const MOST_LISTS = 4;
const MOST_STRINGS = 40;
/** For members that are made in a loop, or kept elsewhere. */
const USUAL_NAMES = ['admin', 'user1'];

export interface Candidates {
  names: string[];
  /** Whether the source has them as a list of names. */
  isList: boolean;
}

/** The likeliest first. */
export function candidatesIn({ lists, strings }: Facts): Candidates[] {
  const namesIn = (texts: string[], most: number): string[] =>
    [...new Set(texts.filter(isName))].slice(0, most);
  const listed = lists
    .map((list) => namesIn(list, MOST_MEMBERS))
    .filter((names) => names.length >= FEWEST_MEMBERS)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_LISTS);
  const words = strings.flatMap((text) => text.split(/[\s,;|]+/));
  return [
    ...listed.map((names) => ({ names, isList: true })),
    { names: namesIn([...strings, ...USUAL_NAMES, ...words], MOST_STRINGS), isList: false },
  ];
}

function isName(text: string): boolean {
  return /^[\p{L}\d][\p{L}\d_.@-]*$/u.test(text) && checkUsername(text, []) === 'available';
}
