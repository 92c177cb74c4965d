/** The codebreaker against greedy entropy, and the time that `hint` takes. */
import { drawSecret, mastermindHint } from '../src/lib/exercises/mastermind.js';
import { type Clue, parseHint, secretsLeft } from '../src/lib/mastermind/clues.js';
import { nextGuess, optimalTree } from '../src/lib/mastermind/codebreaker.js';
import {
  ALL_CODES,
  type Code,
  CODE_TEXTS,
  codeOf,
  reply,
  SOLVED,
  split,
} from '../src/lib/mastermind/codes.js';
import { leastCost } from '../src/lib/mastermind/costs.js';
import { growTree, guessesFor, scoreTree, type Tree } from '../src/lib/mastermind/tree.js';
import { seededRandom } from '../src/lib/random.js';
import type { Suite } from './measure.js';

type Player = (clues: readonly Clue[]) => string;

/** The guess whose hint tells the most. A tie goes to one that could be the secret. */
function greedyEntropy(secrets: readonly Code[]): Code {
  const sizes = new Int32Array(SOLVED + 1);
  let best = { guess: secrets[0], doubt: Infinity };
  for (const guess of [...secrets, ...ALL_CODES]) {
    sizes.fill(0);
    for (const secret of secrets) sizes[reply(secret, guess)]++;
    let doubt = 0;
    for (const size of sizes) if (size > 1) doubt += size * Math.log2(size);
    if (doubt < best.doubt - 1e-9) best = { guess, doubt };
  }
  return best.guess;
}

function summary(tree: Tree): Record<string, number | string> {
  const { total, most } = scoreTree(tree);
  const counts = new Array<number>(most).fill(0);
  for (const secret of ALL_CODES) counts[guessesFor(secret, tree).length - 1]++;
  const mean = (total / ALL_CODES.length).toFixed(3);
  return { total, mean, most, 'secrets hit by guess 1, 2, ...': counts.join(' ') };
}

/** The guesses that `player` takes from here, added up over every secret that is left. */
function costFrom(clues: readonly Clue[], player: Player): number {
  const secrets = secretsLeft(clues);
  if (secrets.length <= 2) return leastCost(secrets.length);
  const guess = player(clues);
  return split(secrets, codeOf(guess)).reduce((cost, [secret]) => {
    const hint = mastermindHint(CODE_TEXTS[secret], guess);
    return cost + costFrom([...clues, { guess, hint }], player);
  }, secrets.length);
}

function randomOpenings(guesses: number, count: number): Clue[][] {
  const random = seededRandom(guesses);
  return Array.from({ length: count }, () => {
    const secret = drawSecret(random);
    const opening = Array.from({ length: guesses }, () => drawSecret(random));
    return opening.map((guess) => ({ guess, hint: mastermindHint(secret, guess) }));
  });
}

function compareFrom(openings: Clue[][]): Record<string, string> {
  const times = openings.map((clues) => {
    const start = process.cpuUsage();
    nextGuess(clues);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  times.sort((a, b) => a - b);
  const meanBy = (player: Player): string => {
    const means = openings.map((clues) => costFrom(clues, player) / secretsLeft(clues).length);
    return (means.reduce((sum, mean) => sum + mean) / means.length).toFixed(3);
  };
  return {
    'by hint': meanBy(nextGuess),
    'by entropy': meanBy((clues) => CODE_TEXTS[greedyEntropy(secretsLeft(clues))]),
    'median ms': times[times.length >> 1].toFixed(1),
    'slowest ms': times[times.length - 1].toFixed(1),
  };
}

export const run: Suite = ({ full }) => {
  console.log('Guesses over all 5,040 secrets');
  console.table({
    'stored tree': summary(optimalTree()),
    'greedy entropy': summary(growTree(({ secrets }) => greedyEntropy(secrets))),
  });

  const count = full ? 500 : 50;
  const poorOpening = ['0123', '1032'].map((guess) => ({ guess, hint: parseHint('0-1') }));
  console.log(`Guesses still needed, and CPU time for a hint (${count} random openings a row)`);
  console.table({
    '2 random guesses': compareFrom(randomOpenings(2, count)),
    '3 random guesses': compareFrom(randomOpenings(3, count)),
    '0123 0-1, 1032 0-1': compareFrom([poorOpening]),
  });
};
