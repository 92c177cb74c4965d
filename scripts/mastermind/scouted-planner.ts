/** A wide search, made affordable by a narrow one that picks its guesses for the large groups. */
import { Planner, type Position } from '../../src/lib/mastermind/planner.js';
import type { Candidate } from '../../src/lib/mastermind/ranking.js';

const THOROUGH = { width: 100, hope: 1.0 };
const HASTY = { width: 2, hope: 0.4 };
const LARGE_GROUP = 120;
const FINALISTS = 4;
/** How far a finalist may trail the scout's favourite, in square roots of the group's size. */
const MOST_BEHIND = 0.4;

export class ScoutedPlanner extends Planner {
  private readonly scout = new Planner(HASTY);

  constructor() {
    super(THOROUGH);
  }

  protected override shortlist(position: Position, limit: () => number): Iterable<Candidate> {
    const size = position.secrets.length;
    if (size <= LARGE_GROUP) return super.shortlist(position, limit);

    const scouted: (Candidate & { cost: number })[] = [];
    let lowest = Infinity;
    for (const candidate of super.shortlist(position, () => Math.min(limit(), lowest + 1))) {
      const cost = this.scoutedCost(position, candidate);
      scouted.push({ ...candidate, cost });
      lowest = Math.min(lowest, cost);
    }
    return scouted
      .filter(({ cost }) => cost <= lowest + MOST_BEHIND * Math.sqrt(size))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, FINALISTS);
  }

  private scoutedCost(from: Position, { guess, groups }: Candidate): number {
    const played = [...from.played, guess];
    const costs = groups.map((secrets) => this.scout.plan({ secrets, played }).cost);
    return costs.reduce((sum, cost) => sum + cost, from.secrets.length);
  }
}
