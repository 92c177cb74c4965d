/** The codebreaker: the stored optimal strategy while it applies, and a short search after that. */
import { type Clue, secretsLeft } from './clues.js';
import { type Code, CODE_TEXTS, codeOf, replyOf } from './codes.js';
import { Planner } from './planner.js';
import { STRATEGY } from './strategy-data.js';
import { relabellings } from './symmetry.js';
import { growTree, guessesFor, type Tree } from './tree.js';

/** Up to this many secrets, a wide search still answers at once. */
const FEW_SECRETS = 100;
const WIDE = { width: 20, hope: 0.7 };
const NARROW = { width: 2, hope: 0.4 };

let storedTree: Tree | undefined;

export function optimalTree(): Tree {
  if (storedTree === undefined) {
    const guesses = STRATEGY.trim().split(/\s+/);
    let read = 0;
    storedTree = growTree(() => codeOf(guesses[read++]));
  }
  return storedTree;
}

/** The optimal strategy's guesses against a secret, which is the last of them. */
export function breakCode(secret: string): string[] {
  return guessesFor(codeOf(secret), optimalTree()).map((guess) => CODE_TEXTS[guess]);
}

/** The tree's next guess, if the guesses so far are the tree's own in all but their labels. */
function guessFromTree(clues: readonly Clue[], played: readonly Code[]): Code | undefined {
  let tree: Tree | undefined = optimalTree();
  const path: Code[] = [];
  for (const { hint } of clues) {
    path.push(tree.guess);
    tree = tree.next.get(replyOf(hint));
    if (tree === undefined) return undefined;
  }
  return relabellings(path, played).at(0)?.(tree.guess);
}

/** The guess to make after any clues that some secret fits. */
export function nextGuess(allClues: readonly Clue[]): string {
  // A repeated guess tells nothing, and need not take the game off the tree.
  const clues = [...new Map(allClues.map((clue) => [clue.guess, clue])).values()];
  const played = clues.map(({ guess }) => codeOf(guess));
  const known = guessFromTree(clues, played);
  if (known !== undefined) return CODE_TEXTS[known];

  const secrets = secretsLeft(clues);
  const planner = new Planner(secrets.length <= FEW_SECRETS ? WIDE : NARROW);
  return CODE_TEXTS[planner.plan({ secrets, played }).guess];
}
