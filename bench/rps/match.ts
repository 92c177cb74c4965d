/** Matches between the AI and a bot, their averages, and the bots that are made of the AI itself. */
import { seededRandom } from '../../src/lib/random.js';
import { createAi } from '../../src/lib/rps/ai.js';
import { payoff, rotate, type Move } from '../../src/lib/rps/moves.js';
import { last, type BotMaker } from './simple-bots.js';

export const THE_AI: BotMaker = (random) => {
  const ai = createAi('hard', random);
  return (own, other) => {
    if (own.length > 0) ai.learn(last(other), last(own));
    return ai.choice;
  };
};

/** The first bot's wins less its losses. Each `match` number has seeds of its own. */
export function playMatch(
  first: BotMaker,
  second: BotMaker,
  match: number,
  rounds: number,
): number {
  const [one, two] = [first(seededRandom(2 * match)), second(seededRandom(2 * match + 1))];
  const [ones, twos]: Move[][] = [[], []];
  let net = 0;
  for (let round = 0; round < rounds; round++) {
    const move = one(ones, twos);
    const reply = two(twos, ones);
    net += payoff(move, reply);
    ones.push(move);
    twos.push(reply);
  }
  return net;
}

export const COPY_BOTS: Record<string, BotMaker> = {
  itself: THE_AI,
  // It runs a copy in the AI's own seat, and beats what that throws. It lacks only the seed.
  'mind reader': (random) => {
    const copy = createAi('hard', random);
    return (own, other) => {
      if (own.length > 0) copy.learn(last(own), last(other));
      return rotate(copy.choice, 1);
    };
  },
};

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The mean and its standard error. */
export function summary(values: number[], places: number): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(places).padStart(6)} ± ${error.toFixed(places)}`;
}
