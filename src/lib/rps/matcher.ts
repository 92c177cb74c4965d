import { MEMORY, type Seat } from './history.js';

/** How far back each search looks, in rounds. */
const REACHES = [5, 20, 100, MEMORY - 1];

/** History matching: finds the earlier moment whose run-up was most like the present one's. */
export class Matcher {
  /**
   * How many rounds ago the throws that followed the longest match were made, or 0 for no match:
   * for each reach, by one side's throws, by the other's, and by both.
   */
  readonly distances = new Int32Array(3 * REACHES.length);
  // For each distance, how many rounds in a row have repeated the round that far before them.
  private readonly ownRuns = new Int32Array(MEMORY);
  private readonly otherRuns = new Int32Array(MEMORY);

  /** Call it once after each round. */
  update({ own, other }: Seat): void {
    const { ownRuns, otherRuns, distances } = this;
    const [ownLast, otherLast] = [own.ago(1), other.ago(1)];
    let [ownBest, otherBest, bothBest] = [0, 0, 0];
    let [ownAt, otherAt, bothAt] = [0, 0, 0];
    let distance = 1;
    for (let reach = 0; reach < REACHES.length; reach++) {
      for (const end = Math.min(REACHES[reach], own.count - 1); distance <= end; distance++) {
        // `*` and `&` stand in for branches, which the processor could not predict here.
        const ownRun = (ownRuns[distance] + 1) * +(own.ago(distance + 1) === ownLast);
        const otherRun = (otherRuns[distance] + 1) * +(other.ago(distance + 1) === otherLast);
        ownRuns[distance] = ownRun;
        otherRuns[distance] = otherRun;
        if (ownRun > ownBest) {
          ownBest = ownRun;
          ownAt = distance;
        }
        if (otherRun > otherBest) {
          otherBest = otherRun;
          otherAt = distance;
        }
        if (+(ownRun > bothBest) & +(otherRun > bothBest)) {
          bothBest = Math.min(ownRun, otherRun);
          bothAt = distance;
        }
      }
      distances[3 * reach] = ownAt;
      distances[3 * reach + 1] = otherAt;
      distances[3 * reach + 2] = bothAt;
    }
  }
}
