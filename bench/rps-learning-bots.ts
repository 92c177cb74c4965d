/** Sparring partners that model their opponent. They share no prediction code with the AI. */
import { bestReply, MOVES, payoff, rotate, type Move } from '../src/lib/rps/moves.js';
import { anyMove, chance, commonest, last, type Bot, type BotMaker } from './rps-simple-bots.js';

/** What a model looks at in a round, as one digit in base 9. */
type View = (own: Move, other: Move) => number;
const THEIRS: View = (_, other) => other;
const OURS: View = (own) => own;
const BOTH: View = (own, other) => 3 * own + other;
const VIEWS = [THEIRS, OURS, BOTH];

/** Gives the counts of the opponent's throws after the latest `order` rounds' pattern. */
function chain(view: View, order: number, keep = 1): (own: Move[], other: Move[]) => number[] {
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

const total = (counts: number[]): number => counts[0] + counts[1] + counts[2];
const reply = (counts: number[]): Move => bestReply(counts[0], counts[1], counts[2]);

function markov(view: View, order: number, keep = 1): BotMaker {
  return (random) => {
    const model = chain(view, order, keep);
    return (own, other) => {
      const counts = model(own, other);
      return total(counts) === 0 ? anyMove(random) : rotate(commonest(counts), 1);
    };
  };
}

/** Runs chains of several views and orders, and lets `combine` make one set of counts of them. */
function chains(views: View[], orders: number[], combine: (all: number[][]) => number[]): BotMaker {
  return (random) => {
    const models = orders.flatMap((order) => views.map((view) => chain(view, order)));
    return (own, other) => {
      const counts = combine(models.map((model) => model(own, other)));
      return total(counts) === 0 ? anyMove(random) : reply(counts);
    };
  };
}
const longestSeen = (all: number[][]): number[] =>
  all.findLast((counts) => total(counts) > 1) ?? all[0];
const blended = (all: number[][]): number[] =>
  MOVES.map((move) => all.reduce((sum, counts) => sum + counts[move] / (total(counts) + 1), 0));
const skew = (counts: number[]): number =>
  (Math.max(...counts) - Math.min(...counts)) / (total(counts) + 4);
const surest = (all: number[][]): number[] =>
  all.reduce((best, counts) => (skew(counts) > skew(best) ? counts : best));

/** Beats what followed the latest of the longest earlier matches, of at most `longest` rounds. */
function matcher(view: View, longest: number): BotMaker {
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
const perceptron: BotMaker = () => {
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

/** What the bot would play in its opponent's seat. */
const reversed =
  (make: BotMaker): BotMaker =>
  (random) => {
    const bot = make(random);
    return (own, other) => bot(other, own);
  };

/** Follows the bot, turned by one of `turns`, that would have scored best; `keep` fades the scores. */
function bestOf(makers: BotMaker[], keeps: number[], turns = MOVES): BotMaker {
  return (random) => {
    const bots = makers.map((make) => make(random));
    const scores = keeps.map(() => new Float64Array(bots.length * turns.length));
    const leaderScores = keeps.map(() => 0);
    const options = new Int32Array(bots.length * turns.length);
    let leaders = keeps.map(() => 0);
    return (own, other) => {
      const theirs = last(other);
      const bests = scores.map((row, horizon) => {
        leaderScores[horizon] += payoff(leaders[horizon], theirs);
        let best = 0;
        for (let option = 0; option < row.length; option++) {
          row[option] = row[option] * keeps[horizon] + payoff(options[option], theirs);
          if (row[option] > row[best]) best = option;
        }
        return best;
      });
      bots.forEach((bot, index) => {
        const move = bot(own, other);
        turns.forEach((turn, at) => (options[index * turns.length + at] = rotate(move, turn)));
      });
      leaders = bests.map((best) => options[best]);
      return leaders[leaderScores.indexOf(Math.max(...leaderScores))];
    };
  };
}

/** Throws at random while the bot's own choices have lately been losing by more than `limit`. */
function wary(make: BotMaker, limit: number): BotMaker {
  return (random) => {
    const bot: Bot = make(random);
    let [choice, score] = [0, 0];
    return (own, other) => {
      score = score * 0.99 + payoff(choice, last(other));
      choice = bot(own, other);
      return score < -limit ? anyMove(random) : choice;
    };
  };
}

const noisy =
  (make: BotMaker, percent: number): BotMaker =>
  (random) => {
    const bot = make(random);
    return (own, other) => {
      const choice = bot(own, other);
      return chance(percent, random) ? anyMove(random) : choice;
    };
  };

const guessing: BotMaker = (random) => () => anyMove(random);
const bothSeats = (makers: BotMaker[]): BotMaker[] => [
  ...makers,
  ...makers.map(reversed),
  guessing,
];
const MATCHERS = VIEWS.map((view) => matcher(view, 9));
const FREQUENCIES = [1, 0.99, 0.9, 0.5].map((keep) => markov(THEIRS, 0, keep));
const CHAINS = VIEWS.flatMap((view) => [markov(view, 1), markov(view, 2, 0.9), matcher(view, 2)]);

export const LEARNING_BOTS: Record<string, BotMaker> = {
  'Markov, order 1': markov(THEIRS, 1),
  'Markov, order 2': markov(THEIRS, 2),
  'Markov, order 5, wary': wary(markov(THEIRS, 5), 3),
  'Markov on both, fading': markov(BOTH, 2, 0.8),
  'Markov, noisy': noisy(markov(BOTH, 1, 0.95), 50),
  'longest chain': chains([BOTH], [0, 1, 2, 3, 4, 5], longestSeen),
  'blended chains': chains(VIEWS, [1, 2, 3], blended),
  'surest chain, wary': wary(chains(VIEWS, [0, 1, 2, 3], surest), 5),
  perceptron,
  'history matcher': matcher(THEIRS, 9),
  'history matcher on both, wary': wary(matcher(BOTH, 9), 0),
  'best of several': bestOf([...CHAINS, guessing], [0.95], [0]),
  'Iocaine-like': bestOf(bothSeats([...MATCHERS, FREQUENCIES[0]]), [1]),
  'Iocaine-like, fickle': bestOf(bothSeats([...MATCHERS, ...FREQUENCIES]), [0.85]),
  'Iocaine-like, six horizons': bestOf(
    bothSeats([...MATCHERS, ...FREQUENCIES]),
    [1, 0.99, 0.9, 0.8, 0.5, 0],
  ),
  'Greenberg-like': wary(
    bestOf(bothSeats([...MATCHERS, ...FREQUENCIES, ...CHAINS]), [1, 0.98, 0.95, 0.9, 0.7]),
    4,
  ),
};
