/** Fits the network in src/lib/rps/habits.ts to recorded games, by gradient descent with Adam. */
import { shuffled, type Random } from '../../src/lib/random.js';
import { habitInputCount, Habits, type HabitWeights } from '../../src/lib/rps/habits.js';
import { Throws } from '../../src/lib/rps/history.js';
import type { Mixer } from '../../src/lib/rps/mixer.js';
import { MOVES, type Move } from '../../src/lib/rps/moves.js';
import type { Game } from '../../src/lib/rps/notation.js';

const NEURONS = 32;
const PASSES = 14;
const LEARNING_RATE = 0.006;
/** Pulls every weight towards 0, so that only what many people share is kept. */
const SHRINKAGE = 0.15;
/** Most games are short, so their rounds count for more. */
const OPENING = { rounds: 20, weight: 2 };

/** The mixer's weights, then each neuron's. */
type Rows = Float64Array[];

const asWeights = ([mixer, ...neurons]: Rows): HabitWeights => ({ mixer, neurons });
const zerosLike = (rows: Rows): Rows => rows.map((row) => new Float64Array(row.length));

export function train(games: Game[], random: Random): HabitWeights {
  const inputs = habitInputCount();
  const neuron = (): Float64Array =>
    Float64Array.from({ length: inputs }, () => random.between(-150, 150) / 1000);
  const rows = [new Float64Array(inputs + NEURONS), ...Array.from({ length: NEURONS }, neuron)];
  const climb = adam(rows);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const game of shuffled(games, random)) {
      climb(slopesOver(game, rows), LEARNING_RATE * (1 - pass / PASSES));
    }
  }
  return asWeights(rows);
}

/** How each weight should move to make the game's throws less of a surprise. */
function slopesOver({ player, opponent }: Game, rows: Rows): Rows {
  const slopes = zerosLike(rows);
  const seat = { own: new Throws(), other: new Throws() };
  // The mixer goes on learning as it does in play, so training finds a good place to learn from.
  const habits = new Habits(seat, asWeights(rows));
  player.forEach((thrown, round) => {
    habits.forecast();
    addSlopes(slopes, habits.mixer, thrown, round < OPENING.rounds ? OPENING.weight : 1);
    habits.learn(thrown);
    seat.own.add(thrown);
    seat.other.add(opponent[round]);
  });
  return slopes;
}

/** Backpropagation through one round. */
function addSlopes(
  [ofMixer, ...ofNeurons]: Rows,
  mixer: Mixer,
  thrown: Move,
  weight: number,
): void {
  for (const move of MOVES) {
    const error = weight * (Number(move === thrown) - mixer.chances[move]);
    blame(ofMixer, error, mixer, move);
    ofNeurons.forEach((row, neuron) => {
      const output = row.length + neuron;
      if (mixer.opinions[3 * output + move] > 0)
        blame(row, error * mixer.weights[output], mixer, move);
    });
  }
}

function blame(slopes: Float64Array, error: number, { opinions }: Mixer, move: Move): void {
  for (let at = 0; at < slopes.length; at++) slopes[at] += error * opinions[3 * at + move];
}

/** Moves each weight by its recent mean slope over its usual size of slope. */
function adam(rows: Rows): (slopes: Rows, rate: number) => void {
  const [means, squares] = [zerosLike(rows), zerosLike(rows)];
  let steps = 0;
  return (slopes, rate) => {
    const warmth = 1 - 0.99 ** ++steps;
    rows.forEach((row, index) => {
      const [mean, square] = [means[index], squares[index]];
      slopes[index].forEach((slope, at) => {
        mean[at] = 0.8 * mean[at] + 0.2 * slope;
        square[at] = 0.99 * square[at] + 0.01 * slope * slope;
        row[at] += rate * (mean[at] / Math.sqrt(square[at] / warmth + 1e-8) - SHRINKAGE * row[at]);
      });
    });
  };
}
