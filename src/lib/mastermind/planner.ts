/** Branch and bound: finds a guess that makes a group of secrets cheap to solve. */
import { type Code, split } from './codes.js';
import { BRANCHES, leastCost, USUAL_COST } from './costs.js';
import { type Candidate, candidates } from './ranking.js';
import { usefulGuesses } from './symmetry.js';

export interface Position {
  /** The secrets that are left, in order. */
  secrets: readonly Code[];
  /** The guesses that led here. */
  played: readonly Code[];
}

export interface Plan {
  guess: Code;
  /** The guesses that all the secrets take from here, this one included. */
  cost: number;
}

export interface Effort {
  /** The most guesses to try in a position. */
  width: number;
  /** How far under its usual cost a group might come, in square roots of its size. */
  hope: number;
}

/**
 * Only a guess that could be the secret can cost 2n - 1 for n secrets, and it must leave no two
 * together. So one that leaves at most a single pair, at 2n, is best without a search.
 */
function obviousPlan(secrets: readonly Code[]): Plan | undefined {
  if (secrets.length > BRANCHES + 2) return undefined;
  let plan: Plan | undefined;
  for (const guess of secrets) {
    const pairs = secrets.length - 1 - split(secrets, guess).length;
    if (pairs === 0) return { guess, cost: 2 * secrets.length - 1 };
    if (pairs === 1) plan ??= { guess, cost: 2 * secrets.length };
  }
  return plan;
}

export class Planner {
  private readonly plans = new Map<string, Plan>();
  /** For each group, the highest limit that no plan came under. */
  private readonly failures = new Map<string, number>();

  constructor(private readonly effort: Effort) {}

  plan(position: Position): Plan {
    const plan = this.planUnder(Infinity, position);
    if (plan === undefined) throw new Error('A plan needs at least one secret');
    return plan;
  }

  /** The guesses worth trying. `limit` gives the cost to beat, which falls as they are tried. */
  protected *shortlist({ secrets, played }: Position, limit: () => number): Iterable<Candidate> {
    const ceiling = (): number => limit() - 1 - secrets.length + this.slack(secrets.length);
    let tried = 0;
    for (const candidate of candidates(secrets, usefulGuesses(secrets, played), ceiling)) {
      yield candidate;
      if (++tried === this.effort.width) return;
    }
  }

  private slack(size: number): number {
    return this.effort.hope * Math.sqrt(size);
  }

  private planUnder(limit: number, position: Position): Plan | undefined {
    const plan = obviousPlan(position.secrets) ?? this.search(limit, position);
    return plan !== undefined && plan.cost < limit ? plan : undefined;
  }

  private search(limit: number, position: Position): Plan | undefined {
    const key = String.fromCharCode(...position.secrets);
    let best = this.plans.get(key);
    const floor = this.failures.get(key) ?? 2 * position.secrets.length;
    if (best !== undefined || limit <= floor) return best;

    for (const candidate of this.shortlist(position, () => limit)) {
      const cost = this.costUnder(limit, position, candidate);
      if (cost === undefined) continue;
      best = { guess: candidate.guess, cost };
      limit = cost;
    }
    if (best === undefined) this.failures.set(key, limit);
    else this.plans.set(key, best);
    return best;
  }

  /** Solves a guess's groups in turn, and gives up once the rest have no hope of fitting. */
  private costUnder(limit: number, from: Position, candidate: Candidate): number | undefined {
    const played = [...from.played, candidate.guess];
    let cost = from.secrets.length;
    for (const [index, secrets] of candidate.groups.entries()) {
      const room = limit - cost - this.hopefulCost(candidate.groups.slice(index + 1));
      if (room <= leastCost(secrets.length)) return undefined;
      const plan = this.planUnder(room, { secrets, played });
      if (plan === undefined) return undefined;
      cost += plan.cost;
    }
    return cost;
  }

  private hopefulCost(groups: readonly Code[][]): number {
    let [size, least, usual] = [0, 0, 0];
    for (const { length } of groups) {
      size += length;
      least += leastCost(length);
      usual += USUAL_COST[length];
    }
    return Math.max(least, Math.ceil(usual - this.slack(size)));
  }
}
