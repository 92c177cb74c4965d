import { type Outcome, rpsOutcome, THROWS } from '../../lib/exercises/rps.js';
import type { Move } from '../../lib/rps/moves.js';

/** The score, from the player's side. */
export class Score {
  wins = 0;
  losses = 0;
  draws = 0;

  get rounds(): number {
    return this.wins + this.losses + this.draws;
  }

  add(yours: Move, ais: Move): Outcome {
    const outcome = rpsOutcome(THROWS[yours], THROWS[ais]);
    if (outcome === 'win') this.wins++;
    else if (outcome === 'lose') this.losses++;
    else this.draws++;
    return outcome;
  }
}
