import { triple, type Forecaster, type Triple } from './forecast.js';
import { NO_GUESS, rotate, stepsUp, type Move } from './moves.js';

export interface PanelSettings {
  /** It listens to this many of the guessers, from the front. */
  size: number;
  /** The share of a guesser's record that is kept each round. */
  keep: number;
  /** A record is read as if each turn had been right this many times more. */
  doubt: number;
  /** The share of all trust that is dealt out evenly each round, so that any guesser can come back. */
  forgiveness: number;
}

/**
 * Finds the one guesser that explains the player. Each has a record of how often the throw was its
 * guess, or one or two steps up from it. So a guesser that is reliably wrong is as useful as one that
 * is right, and that is all there is to second-guessing.
 */
export class Panel implements Forecaster {
  private readonly trust: Float64Array;
  private readonly records: Float64Array;
  private readonly chances = triple();

  constructor(
    private readonly guesses: readonly Move[],
    private readonly settings: PanelSettings,
  ) {
    this.trust = new Float64Array(settings.size).fill(1 / settings.size);
    this.records = new Float64Array(3 * settings.size);
  }

  forecast(): Triple {
    const { guesses, trust, records, chances } = this;
    const { doubt } = this.settings;
    let undecided = 0;
    chances.fill(0);
    for (let index = 0; index < trust.length; index++) {
      const guess = guesses[index];
      if (guess === NO_GUESS) {
        undecided += trust[index];
        continue;
      }
      const weight = trust[index] / this.recordSize(index);
      for (let turn = 0; turn < 3; turn++) {
        chances[rotate(guess, turn)] += weight * (records[3 * index + turn] + doubt);
      }
    }
    for (let move = 0; move < 3; move++) chances[move] += undecided / 3;
    return chances;
  }

  /** Bayes' rule: trust is multiplied by the chance that the guesser gave to what happened. */
  learn(thrown: Move): void {
    const { guesses, trust, records } = this;
    const { size, keep, doubt, forgiveness } = this.settings;
    const scale = (1 - forgiveness) / this.chances[thrown];
    const allowance = forgiveness / size;
    for (let index = 0; index < size; index++) {
      let chance = 1 / 3;
      if (guesses[index] !== NO_GUESS) {
        const right = 3 * index + stepsUp(guesses[index], thrown);
        chance = (records[right] + doubt) / this.recordSize(index);
        for (let turn = 0; turn < 3; turn++) records[3 * index + turn] *= keep;
        records[right]++;
      }
      trust[index] = trust[index] * chance * scale + allowance;
    }
  }

  private recordSize(index: number): number {
    const { records } = this;
    const row = 3 * index;
    return records[row] + records[row + 1] + records[row + 2] + 3 * this.settings.doubt;
  }
}
