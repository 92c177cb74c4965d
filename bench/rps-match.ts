/** Matches between the AI and a bot, and the bots that are made of the AI itself. */
import { seededRandom } from '../src/lib/random.js';
import { createAi } from '../src/lib/rps/ai.js';
import { payoff, rotate, type Move } from '../src/lib/rps/moves.js';
import { last, type BotMaker } from './rps-simple-bots.js';

/** The AI's wins less its losses. Each `match` number has seeds of its own. */
export function playMatch(make: BotMaker, match: number, rounds: number): number {
  const ai = createAi('hard', seededRandom(2 * match));
  const bot = make(seededRandom(2 * match + 1));
  const aiThrows: Move[] = [];
  const botThrows: Move[] = [];
  let net = 0;
  for (let round = 0; round < rounds; round++) {
    const thrown = bot(botThrows, aiThrows);
    net += payoff(ai.choice, thrown);
    aiThrows.push(ai.choice);
    botThrows.push(thrown);
    ai.learn(thrown, ai.choice);
  }
  return net;
}

export const COPY_BOTS: Record<string, BotMaker> = {
  itself: (random) => {
    const copy = createAi('hard', random);
    return (own, other) => {
      if (own.length > 0) copy.learn(last(other), last(own));
      return copy.choice;
    };
  },
  // It runs a copy in the AI's own seat, and beats what that throws. It lacks only the seed.
  'mind reader': (random) => {
    const copy = createAi('hard', random);
    return (own, other) => {
      if (own.length > 0) copy.learn(last(own), last(other));
      return rotate(copy.choice, 1);
    };
  },
};
