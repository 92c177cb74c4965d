/** Sparring partners that model their opponent, and that choose among models. */
import { MOVES, payoff, rotate } from '../../src/lib/rps/moves.js';
import {
  blended,
  BOTH,
  chains,
  longestSeen,
  markov,
  matcher,
  perceptron,
  surest,
  THEIRS,
  VIEWS,
} from './bot-models.js';
import { anyMove, chance, last, type Bot, type BotMaker } from './simple-bots.js';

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
export const bothSeats = (makers: BotMaker[]): BotMaker[] => [
  ...makers,
  ...makers.map(reversed),
  guessing,
];
export const MATCHERS = VIEWS.map((view) => matcher(view, 9));
export const FREQUENCIES = [1, 0.99, 0.9, 0.5].map((keep) => markov(THEIRS, 0, keep));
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
