import { checkUsername, USERS } from '../../../exercises/username.js';
import type { Facts } from '../../dialogue/facts.js';

/** Fewer strings than this may be commands, such as "quit". */
const FEWEST_MEMBERS = 3;
/** A list this long is one of members, even if none of them is refused. */
const SURELY_MEMBERS = 5;
const MOST_TRIED = 40;

/** The members are the program's own, so its lists are tried, and then its other strings. */
export async function findMembers(
  facts: Facts,
  isRefused: (name: string) => Promise<boolean>,
): Promise<{ members: string[]; count?: number }> {
  const namesIn = (texts: string[]): string[] =>
    [...new Set(texts.filter(isAllowed))].slice(0, MOST_TRIED);
  const refusedAmong = async (texts: string[]): Promise<string[]> => {
    const refused: string[] = [];
    for (const name of namesIn(texts)) if (await isRefused(name)) refused.push(name);
    return refused;
  };
  const lists = listsIn(facts);
  const refused = await refusedAmong(lists.flat());
  const taken = lists.filter((list) => list.some((name) => refused.includes(name)));
  // The ten may be written as two lists, but any other second list may be of forbidden words.
  const listed = taken.flat().length === USERS.length ? taken.flat() : taken.at(0);
  if (listed) return { members: namesIn(listed), count: new Set(listed).size };

  const words = facts.strings.flatMap((text) => text.split(/[\s,;|]+/));
  const members = await refusedAmong([...facts.strings, ...words]);
  if (members.length >= FEWEST_MEMBERS) return { members };
  const longest = namesIn(lists.at(0) ?? []);
  const isIgnored = longest.length >= SURELY_MEMBERS && !facts.names.includes('open');
  return { members: isIgnored ? longest.slice(0, 1) : [] };
}

/** The longest first. */
export function listsIn({ lists }: Facts): string[][] {
  const withSoMany = (fewest: number): string[][] =>
    lists.filter((list) => list.filter(isAllowed).length >= fewest);
  const long = withSoMany(SURELY_MEMBERS);
  return (long.length > 0 ? long : withSoMany(FEWEST_MEMBERS)).sort((a, b) => b.length - a.length);
}

export function isAllowed(text: string): boolean {
  return /^[\p{L}\d][\p{L}\d_.@-]*$/u.test(text) && checkUsername(text, []) === 'available';
}
