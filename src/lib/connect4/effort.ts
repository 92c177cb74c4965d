import type { Board } from './board.js';

const NODES_PER_REPORT = 1 << 14;

class Exhausted extends Error {}

/** Counts the positions that a search visits, its nodes, and stops it when they run out. */
export class Effort {
  nodes = 0;
  private limit = Infinity;

  /** `report` is called many times a second. It may throw, to end the search. */
  constructor(private readonly report: (nodes: number) => void = () => {}) {}

  visit(): void {
    if ((++this.nodes & (NODES_PER_REPORT - 1)) === 0) this.check();
  }

  /** Runs `search`, and says whether it finished within about so many nodes. */
  finishes(nodes: number, search: () => void): boolean {
    this.nodes = 0;
    this.limit = nodes;
    try {
      search();
      return true;
    } catch (error) {
      if (error instanceof Exhausted) return false;
      throw error;
    } finally {
      this.limit = Infinity;
    }
  }

  private check(): void {
    this.report(this.nodes);
    if (this.nodes >= this.limit) throw new Exhausted();
  }
}

/** Says whether a search finished within so many nodes, and leaves the board as it was. */
export function attempt(board: Board, effort: Effort, nodes: number, search: () => void): boolean {
  const { count } = board;
  const isFinished = effort.finishes(nodes, search);
  while (board.count > count) board.undo();
  return isFinished;
}
