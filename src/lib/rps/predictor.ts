import { triple, type Forecaster, type Triple } from './forecast.js';
import { Guessers } from './guessers.js';
import { Habits, type HabitWeights } from './habits.js';
import { Throws } from './history.js';
import { Mixer } from './mixer.js';
import type { Move } from './moves.js';
import { Panel } from './panel.js';
import { Vote } from './vote.js';

const MIXER_LEARNING_RATE = 0.04;
/** Added to a chance before its logarithm is taken, so that no forecaster has a veto. */
const FLOOR = 0.03;
const FORGIVENESS = 0.003;

/** Says how likely each throw is to be the player's next, by weighing all the forecasters. */
export class Predictor {
  private readonly player = { own: new Throws(), other: new Throws() };
  private readonly guessers = new Guessers(this.player);
  private readonly forecasters: Forecaster[];
  /** A blend of the forecasters, which competes with each of them alone. */
  private readonly mixer: Mixer;
  /** For each forecaster, then the mixer. */
  private readonly trust: Float64Array;
  private forecasts: Triple[] = [];
  private readonly chances = triple();

  constructor(weights: HabitWeights) {
    const { guesses, reflexes } = this.guessers;
    this.forecasters = [
      new Habits(this.player, weights),
      new Panel(guesses, { size: guesses.length, keep: 0.998, doubt: 1, forgiveness: 0.002 }),
      new Panel(guesses, { size: guesses.length, keep: 0.94, doubt: 0.7, forgiveness: 0.02 }),
      new Panel(guesses, { size: reflexes, keep: 0.85, doubt: 0.5, forgiveness: 0.01 }),
      new Vote(guesses),
    ];
    // Until the throws say otherwise, the player is taken for a person.
    this.mixer = new Mixer([0.8, 0.1, 0.1, 0.1, 0.1], MIXER_LEARNING_RATE);
    this.trust = Float64Array.of(0.9, 0.02, 0.02, 0.02, 0.02, 0.02);
  }

  /** Call it once a round, before `learn`. */
  forecast(): Triple {
    this.forecasts = this.forecasters.map((forecaster) => forecaster.forecast());
    this.forecasts.forEach((chances, index) => {
      this.mixer.hear(index, asScore(chances[0]), asScore(chances[1]), asScore(chances[2]));
    });
    this.forecasts.push(this.mixer.forecast());

    this.chances.fill(0);
    this.forecasts.forEach((chances, index) => {
      for (let move = 0; move < 3; move++) this.chances[move] += this.trust[index] * chances[move];
    });
    return this.chances;
  }

  learn(playerThrew: Move, opponentThrew: Move): void {
    const { trust } = this;
    this.forecasts.forEach((chances, index) => {
      const earned = (trust[index] * chances[playerThrew]) / this.chances[playerThrew];
      trust[index] = earned * (1 - FORGIVENESS) + FORGIVENESS / trust.length;
    });
    this.mixer.learn(playerThrew);
    for (const forecaster of this.forecasters) forecaster.learn(playerThrew);
    this.player.own.add(playerThrew);
    this.player.other.add(opponentThrew);
    this.guessers.update();
  }
}

function asScore(chance: number): number {
  return Math.log(chance + FLOOR);
}
