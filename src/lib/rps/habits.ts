import { habitContexts } from './contexts.js';
import { triple, type Forecaster, type Triple } from './forecast.js';
import type { Seat } from './history.js';
import { Mixer } from './mixer.js';
import { MOVES, payoff, rotate, type Move } from './moves.js';
import { Tally } from './tally.js';

/** What is learned from recorded people before any game. */
export interface HabitWeights {
  /** For each neuron, a weight for each input. */
  neurons: ArrayLike<number>[];
  /** The mixer's starting weights: for each input, then for each neuron. */
  mixer: ArrayLike<number>;
}

/** Each context is counted twice: over the whole game, and with quick forgetting. */
const KEEPS = [1, 0.7];
/** Counts are read as if this many even throws were among them, so that a few mean little. */
const DOUBT = 3;
const RECENT_ROUNDS = 8;
const INPUTS_PER_ROUND = 8;
const ON = 0.5;
const LEARNING_RATE = 0.005;

export function habitInputCount(): number {
  return habitContexts().length * KEEPS.length + MOVES.length + RECENT_ROUNDS * INPUTS_PER_ROUND;
}

/** The model of people: a small neural network that scores each throw the player might make. */
export class Habits implements Forecaster {
  readonly mixer: Mixer;
  private readonly neurons: Float64Array[];
  private readonly sums = triple();
  private readonly tables = habitContexts().map((context) => ({
    context,
    tallies: KEEPS.map((keep) => new Tally(context, keep)),
  }));

  constructor(
    private readonly player: Seat,
    weights: HabitWeights,
  ) {
    this.mixer = new Mixer(weights.mixer, LEARNING_RATE);
    this.neurons = weights.neurons.map((neuron) => Float64Array.from(neuron));
  }

  forecast(): Triple {
    let index = this.hearRecentRounds(this.hearCounts());
    for (const neuron of this.neurons) {
      const sums = this.mixer.addUp(neuron, this.sums);
      this.mixer.hear(index++, positivePart(sums[0]), positivePart(sums[1]), positivePart(sums[2]));
    }
    return this.mixer.forecast();
  }

  learn(thrown: Move): void {
    this.mixer.learn(thrown);
    for (const { tallies } of this.tables) {
      for (const tally of tallies) tally.add(thrown);
    }
  }

  /** How much more than its share each throw has come up in each context. Gives the next index. */
  private hearCounts(): number {
    let index = 0;
    for (const { context, tallies } of this.tables) {
      const situation = context.situation(this.player);
      const anchor = context.anchor(this.player);
      for (const tally of tallies) {
        tally.lookUp(situation, anchor);
        const { rock, paper, scissors, total } = tally;
        const even = total / 3;
        const scale = 2 / (total + DOUBT);
        this.mixer.hear(
          index++,
          (rock - even) * scale,
          (paper - even) * scale,
          (scissors - even) * scale,
        );
      }
    }
    return index;
  }

  /** Which throw it is, how it stands to each recent throw, and who won. Gives the next index. */
  private hearRecentRounds(first: number): number {
    const { own, other } = this.player;
    const { opinions } = this.mixer;
    opinions.fill(0, 3 * first);
    let index = first;
    for (const move of MOVES) opinions[3 * index++ + move] = ON;
    for (let ago = 1; ago <= Math.min(RECENT_ROUNDS, own.count); ago++) {
      for (const steps of MOVES) {
        opinions[3 * index++ + rotate(own.ago(ago), steps)] = ON;
        opinions[3 * index++ + rotate(other.ago(ago), steps)] = ON;
      }
      const result = payoff(own.ago(ago), other.ago(ago));
      if (result !== 0) this.mixer.hear(result > 0 ? index : index + 1, ON, ON, ON);
      index += 2;
    }
    return first + MOVES.length + RECENT_ROUNDS * INPUTS_PER_ROUND;
  }
}

function positivePart(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}
