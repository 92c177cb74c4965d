import { softmax, triple, type Forecaster, type Triple } from './forecast.js';
import type { Move } from './moves.js';

/** Adds up opinions on the next throw, each with a weight that it learns as the game goes. */
export class Mixer implements Forecaster {
  readonly weights: Float64Array;
  /** Each opinion's scores for rock, paper and scissors, one opinion after another. */
  readonly opinions: Float64Array;
  readonly chances = triple();

  constructor(
    startingWeights: ArrayLike<number>,
    private readonly learningRate: number,
  ) {
    this.weights = Float64Array.from(startingWeights);
    this.opinions = new Float64Array(3 * startingWeights.length);
  }

  hear(index: number, rock: number, paper: number, scissors: number): void {
    this.opinions[3 * index] = rock;
    this.opinions[3 * index + 1] = paper;
    this.opinions[3 * index + 2] = scissors;
  }

  /** The weighted sum of the first opinions, as many as there are `weights`. */
  addUp(weights: Float64Array, sums: Triple): Triple {
    const { opinions } = this;
    let rock = 0;
    let paper = 0;
    let scissors = 0;
    for (let index = 0; index < weights.length; index++) {
      const weight = weights[index];
      rock += weight * opinions[3 * index];
      paper += weight * opinions[3 * index + 1];
      scissors += weight * opinions[3 * index + 2];
    }
    sums[0] = rock;
    sums[1] = paper;
    sums[2] = scissors;
    return sums;
  }

  forecast(): Triple {
    return softmax(this.addUp(this.weights, this.chances));
  }

  /** An opinion gains weight if it liked the throw more than it liked what was expected. */
  learn(thrown: Move): void {
    const { weights, opinions, chances, learningRate } = this;
    for (let index = 0; index < weights.length; index++) {
      const at = 3 * index;
      const expected =
        chances[0] * opinions[at] + chances[1] * opinions[at + 1] + chances[2] * opinions[at + 2];
      weights[index] += learningRate * (opinions[at + thrown] - expected);
    }
  }
}
