/** A strategy as a tree: a guess, and for each reply to it, the strategy from there. */
import { ALL_CODES, type Code, type Reply, reply, split } from './codes.js';
import type { Position } from './planner.js';

export interface Tree {
  guess: Code;
  next: Map<Reply, Tree>;
}

const START: Position = { secrets: ALL_CODES, played: [] };

/**
 * Builds a whole strategy, depth first and lowest reply first. It calls `choose` only where more
 * than two secrets are left, since with one or two it is best to guess the first.
 */
export function growTree(choose: (position: Position) => Code, position = START): Tree {
  const { secrets, played } = position;
  const guess = secrets.length > 2 ? choose(position) : secrets[0];
  const next = new Map<Reply, Tree>();
  for (const group of split(secrets, guess)) {
    const branch = growTree(choose, { secrets: group, played: [...played, guess] });
    next.set(reply(group[0], guess), branch);
  }
  return { guess, next };
}

/** The guesses that a strategy makes against a secret, which is the last of them. */
export function guessesFor(secret: Code, tree: Tree): Code[] {
  const branch = tree.next.get(reply(secret, tree.guess));
  return branch === undefined ? [tree.guess] : [tree.guess, ...guessesFor(secret, branch)];
}

/** The guesses that a strategy makes over all secrets, and the most that it makes for one. */
export function scoreTree(tree: Tree): { total: number; most: number } {
  const lengths = ALL_CODES.map((secret) => guessesFor(secret, tree).length);
  return { total: lengths.reduce((sum, length) => sum + length), most: Math.max(...lengths) };
}
