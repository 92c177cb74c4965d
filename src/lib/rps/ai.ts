import { pick, type Random } from '../random.js';
import type { HabitWeights } from './habits.js';
import { bestReply, MOVES, payoff, type Move } from './moves.js';
import type { Game } from './notation.js';
import { Predictor } from './predictor.js';
import { Retreat } from './retreat.js';
import { trainedWeights } from './weights.js';

export const LEVELS = ['random', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Ai {
  /** Its throw in the coming round, fixed as soon as the round before has ended. */
  readonly choice: Move;
  /** Ends the round. `ownThrew` is its choice, except in a replay of someone else's game. */
  learn(playerThrew: Move, ownThrew: Move): void;
}

export function createAi(level: Level, random: Random): Ai {
  return level === 'hard' ? new PredictingAi(random, trainedWeights()) : new RandomAi(random);
}

/** What the AI would have thrown in the opponent's place, knowing only the earlier rounds. */
export function replay({ player, opponent }: Game, ai: Ai): Uint8Array {
  return player.map((thrown, round) => {
    const { choice } = ai;
    ai.learn(thrown, opponent[round]);
    return choice;
  });
}

class RandomAi implements Ai {
  choice: Move;

  constructor(private readonly random: Random) {
    this.choice = pick(MOVES, random);
  }

  learn(): void {
    this.choice = pick(MOVES, this.random);
  }
}

/** Up to this much is added to each chance, so that no learned line of throws wins twice. */
const BLUR = 0.03;
/** More is added at first, when every game looks alike. It fades with the rounds. */
const OPENING_BLUR = 0.3;

export class PredictingAi implements Ai {
  choice: Move = 0;
  /** The best throw if the forecast is right. */
  private plan: Move = 0;
  private round = 0;
  private readonly predictor: Predictor;
  private readonly retreat = new Retreat();

  constructor(
    private readonly random: Random,
    weights: HabitWeights,
  ) {
    this.predictor = new Predictor(weights);
    this.choose();
  }

  learn(playerThrew: Move, ownThrew: Move): void {
    this.retreat.record(payoff(this.plan, playerThrew));
    this.predictor.learn(playerThrew, ownThrew);
    this.choose();
  }

  private choose(): void {
    const chances = this.predictor.forecast();
    const blur = BLUR + OPENING_BLUR / ++this.round;
    const [rock, paper, scissors] = MOVES.map(
      (move) => chances[move] + (blur * this.random.between(0, 1000)) / 1000,
    );
    this.plan = bestReply(rock, paper, scissors);
    this.choice = this.retreat.isOn ? pick(MOVES, this.random) : this.plan;
  }
}
