/** Sparring partners that the AI was never tuned against. Keep it so: they show what carries over. */
import { pick } from '../../src/lib/random.js';
import { MOVES, payoff, rotate, type Move } from '../../src/lib/rps/moves.js';
import { BOTH, chain, markov, matcher, THEIRS, total } from './bot-models.js';
import { bothSeats, FREQUENCIES, MATCHERS } from './learning-bots.js';
import { anyMove, commonest, last, SIMPLE_BOTS, type BotMaker } from './simple-bots.js';

/** Beats a throw drawn in proportion to the counts. */
const sampling: BotMaker = (random) => {
  const model = chain(THEIRS, 2);
  return (own, other) => {
    const counts = model(own, other);
    if (total(counts) === 0) return anyMove(random);
    const draw = random.between(1, total(counts));
    return rotate(Number(draw > counts[0]) + Number(draw > counts[0] + counts[1]), 1);
  };
};

/** Recalls what followed the last two throws, each memory fading as a power of its age. */
const recalling: BotMaker = (random) => (_, other) => {
  const strengths = MOVES.map(() => random.between(0, 100) / 300);
  for (let ago = 1; ago <= other.length - 2; ago++) {
    if (last(other, ago + 1) === last(other) && last(other, ago + 2) === last(other, 2)) {
      strengths[last(other, ago)] += 1 / Math.sqrt(ago);
    }
  }
  return rotate(commonest(strengths), 1);
};

const recentFrequency: BotMaker = () => (_, other) =>
  rotate(
    commonest(MOVES.map((move) => other.slice(-20).filter((thrown) => thrown === move).length)),
    1,
  );

/** Follows the bot and turn with the best score in a window, and the window whose choices did best. */
function windowed(makers: BotMaker[], windows: number[], turns: readonly Move[]): BotMaker {
  return (random) => {
    const bots = makers.map((make) => make(random));
    const totals = bots.flatMap(() => turns.map(() => [0]));
    const windowScores = windows.map(() => 0);
    let options: Move[] = [];
    let choices: Move[] = [];
    return (own, other) => {
      options.forEach((move, at) => totals[at].push(last(totals[at]) + payoff(move, last(other))));
      choices.forEach((move, at) => (windowScores[at] += payoff(move, last(other))));
      options = bots
        .map((bot) => bot(own, other))
        .flatMap((move) => turns.map((turn) => rotate(move, turn)));
      choices = windows.map(
        (window) => options[indexOfMost(totals.map((sums) => last(sums) - last(sums, window + 1)))],
      );
      return choices[indexOfMost(windowScores)];
    };
  };
}
const indexOfMost = (scores: number[]): number => scores.indexOf(Math.max(...scores));

/** Throws at random while it is more than 40 behind. */
const bailing =
  (make: BotMaker): BotMaker =>
  (random) => {
    const bot = make(random);
    let score = 0;
    return (own, other) => {
      score += payoff(last(own), last(other));
      const choice = bot(own, other);
      return score < -40 ? anyMove(random) : choice;
    };
  };

/** Changes to another of the bots every 40 rounds. */
const changeable =
  (makers: BotMaker[]): BotMaker =>
  (random) => {
    const bots = makers.map((make) => make(random));
    let current = bots[0];
    return (own, other) => {
      if (own.length % 40 === 0) current = pick(bots, random);
      return bots.map((bot) => bot(own, other))[bots.indexOf(current)];
    };
  };

const PLAIN = ['constant', 'rotating', 'beats the last', 'frequency', 'flat', 'random'].map(
  (name) => SIMPLE_BOTS[name],
);

export const UNSEEN_BOTS: Record<string, BotMaker> = {
  'Markov, sampling': sampling,
  'Markov, bailing out': bailing(markov(BOTH, 2)),
  'fading memories': recalling,
  'recent frequency': recentFrequency,
  'short matcher on both': matcher(BOTH, 3),
  changeable: changeable(PLAIN),
  'best of the plain bots': windowed(PLAIN, [50], [0]),
  'Iocaine-like, windows': windowed(
    bothSeats([...MATCHERS, ...FREQUENCIES]),
    [1000, 100, 10, 5, 2, 1],
    MOVES,
  ),
};
