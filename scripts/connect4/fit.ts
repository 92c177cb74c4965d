/** Logistic regression: the weights in a position should add up to the log odds of its label. */
import { Board } from '../../src/lib/connect4/board.js';
import { listFours, OPEN_FILLINGS } from '../../src/lib/connect4/fours.js';
import {
  listThreatKinds,
  MOST_KINDS_AT_ONCE,
  THREAT_KINDS,
} from '../../src/lib/connect4/threats.js';
import { TunedEvaluation, type Weights } from '../../src/lib/connect4/tuned-evaluation.js';
import { STANDARD_SIZE } from '../../src/lib/exercises/connect4.js';
import type { Random } from '../../src/lib/random.js';
import { chanceOf, type Example, POINTS_PER_LOG_ODDS } from './labels.js';

const FOUR_WEIGHTS =
  Math.max(...listFours().map((four) => four.firstWeight)) + OPEN_FILLINGS.length;
const ALL_WEIGHTS = THREAT_KINDS + FOUR_WEIGHTS;
/** Older examples were played by weaker weights. */
const EXAMPLES_KEPT = 400_000;
const DRAWS_PER_EXAMPLE = 3;
const RATE = 0.04;

export class Fitter {
  /** In log odds: the threats' weights, and then the fours'. */
  private readonly values = new Float64Array(ALL_WEIGHTS);
  private readonly board = new Board(STANDARD_SIZE);
  private readonly evaluation = new TunedEvaluation(this.board, this.weights());
  private readonly kinds = new Int32Array(MOST_KINDS_AT_ONCE);
  private samples: { present: Uint16Array; label: number }[] = [];

  add({ moves, label }: Example): void {
    const { board, evaluation, kinds } = this;
    board.load(moves);
    evaluation.start();
    const present = evaluation.openFours().map((index) => THREAT_KINDS + index);
    present.push(...kinds.subarray(0, listThreatKinds(board, kinds)));
    this.samples.push({ present: Uint16Array.from(present), label });
  }

  /** AdaGrad, in which a weight that is seldom seen takes longer steps, slowing to a stop. */
  fit(random: Random): void {
    const { values } = this;
    const samples = (this.samples = this.samples.slice(-EXAMPLES_KEPT));
    const squaredErrors = new Float64Array(ALL_WEIGHTS).fill(1);
    const steps = DRAWS_PER_EXAMPLE * samples.length;
    for (let step = 0; step < steps; step++) {
      const { present, label } = samples[random.between(0, samples.length - 1)];
      let logOdds = 0;
      for (let at = 0; at < present.length; at++) logOdds += values[present[at]];
      const error = label - chanceOf(logOdds);
      const stride = RATE * (1 - step / steps) * error;
      for (let at = 0; at < present.length; at++) {
        values[present[at]] += stride / Math.sqrt((squaredErrors[present[at]] += error * error));
      }
    }
  }

  weights(): Weights {
    const points = Array.from(this.values, (value) => Math.round(value * POINTS_PER_LOG_ODDS));
    return { threats: points.slice(0, THREAT_KINDS), fours: points.slice(THREAT_KINDS) };
  }
}
