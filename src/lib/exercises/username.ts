import { characters, countCharacters, foldCase } from '../unicode.js';

export const SHORTEST_NAME = 4;
export const LONGEST_NAME = 20;

export const USERS: readonly string[] = [
  'admin',
  'bookworm',
  'guest',
  'moderator',
  'nightowl',
  'pythonista',
  'root',
  'snakecharmer',
  'stargazer',
  'support',
];

export type UsernameVerdict = 'available' | 'too-short' | 'too-long' | 'taken';

/** Whether a new member may have `name`, given the names of the `users` so far. */
export function checkUsername(name: string, users: readonly string[] = USERS): UsernameVerdict {
  return usernameChecker(users)(name);
}

/** `checkUsername` for many names: the users are prepared only once. */
export function usernameChecker(users: readonly string[]): (name: string) => UsernameVerdict {
  const taken = new Set(users.map(foldCase));
  return (name) => {
    const length = countCharacters(name);
    if (length < SHORTEST_NAME) return 'too-short';
    if (length > LONGEST_NAME) return 'too-long';
    return taken.has(foldCase(name)) ? 'taken' : 'available';
  };
}

/** A taken name with the lowest number after it that makes it available. */
export function freeVariant(name: string, check: (name: string) => UsernameVerdict): string {
  for (let number = 2; ; number++) {
    const stem = [...characters(name)].slice(0, LONGEST_NAME - String(number).length);
    const variant = `${stem.join('')}${number}`;
    if (check(variant) === 'available') return variant;
  }
}
