/** The ways in which the sparring partners model their opponent. They share no prediction code with the AI. */
import { bestReply, MOVES, rotate, type Move } from '../../src/lib/rps/moves.js';
import { anyMove, commonest, last, type BotMaker } from './simple-bots.js';

/** What a model looks at in a round, as one digit in base 9. */
type View = (own: Move, other: Move) => number;
export const THEIRS: View = (_, other) => other;
const OURS: View = (own) => own;
export const BOTH: View = (own, other) => 3 * own + other;
export const VIEWS = [THEIRS, OURS, BOTH];

/** Gives the counts of the opponent's throws after the latest `order` rounds' pattern. */
export function chain(
  view: View,
  order: number,
  keep = 1,
): (own: Move[], other: Move[]) => number[] {
  const table = new Map<number, number[]>();
  let counts = [0, 0, 0];
  let key = 0;
  return (own, other) => {
    if (own.length === 0) return counts;
    for (const move of MOVES) counts[move] = counts[move] * keep + Number(move === last(other));
    key = (key * 9 + view(last(own), last(other))) % 9 ** order;
    table.set(key, (counts = table.get(key) ?? [0, 0, 0]));
    return counts;
  };
}

export const total = (counts: number[]): number => counts[0] + counts[1] + counts[2];
const reply = (counts: number[]): Move => bestReply(counts[0], counts[1], counts[2]);

export function markov(view: View, order: number, keep = 1): BotMaker {
  return (random) => {
    const model = chain(view, order, keep);
    return (own, other) => {
      const counts = model(own, other);
      return total(counts) === 0 ? anyMove(random) : rotate(commonest(counts), 1);
    };
  };
}

/** Runs chains of several views and orders, and lets `combine` make one set of counts of them. */
export function chains(
  views: View[],
  orders: number[],
  combine: (all: number[][]) => number[],
): BotMaker {
  return (random) => {
    const models = orders.flatMap((order) => views.map((view) => chain(view, order)));
    return (own, other) => {
      const counts = combine(models.map((model) => model(own, other)));
      return total(counts) === 0 ? anyMove(random) : reply(counts);
    };
  };
}
export const longestSeen = (all: number[][]): number[] =>
  all.findLast((counts) => total(counts) > 1) ?? all[0];
export const blended = (all: number[][]): number[] =>
  MOVES.map((move) => all.reduce((sum, counts) => sum + counts[move] / (total(counts) + 1), 0));
const skew = (counts: number[]): number =>
  (Math.max(...counts) - Math.min(...counts)) / (total(counts) + 4);
export const surest = (all: number[][]): number[] =>
  all.reduce((best, counts) => (skew(counts) > skew(best) ? counts : best));

/** Beats what followed the latest of the longest earlier matches, of at most `longest` rounds. */
export function matcher(view: View, longest: number): BotMaker {
  return (random) => {
    const followers = Array.from({ length: longest }, () => new Map<number, Move>());
    let keys: number[] = [];
    return (own, other) => {
      if (own.length === 0) return anyMove(random);
      keys.forEach((key, index) => followers[index].set(key, last(other)));
      const digit = view(last(own), last(other));
      keys = [0, ...keys.slice(0, longest - 1)].map((key) => key * 9 + digit);
      const index = keys.findLastIndex((key, index) => followers[index].has(key));
      return rotate(followers[index]?.get(keys[index]) ?? anyMove(random), 1);
    };
  };
}

/** A perceptron on both sides' last three throws. */
export const perceptron: BotMaker = () => {
  const weights = Array.from({ length: 18 }, () => [0, 0, 0]);
  let active: number[][] = [];
  let expected = 0;
  return (own, other) => {
    for (const row of active) {
      row[expected]--;
      row[last(other)]++;
    }
    const inputs = [1, 2, 3].flatMap((ago) => [last(own, ago), last(other, ago)]);
    active = inputs.map((move, index) => weights[3 * index + move]);
    expected = commonest(MOVES.map((move) => active.reduce((sum, row) => sum + row[move], 0)));
    return rotate(expected, 1);
  };
};
