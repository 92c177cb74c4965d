/** The sparring partner: textbook alpha-beta on a grid, which scores the open fours and the centre. */
import { type BoardSize, DIRECTIONS } from '../../src/lib/exercises/connect4.js';

const WIN = 1_000_000;
/** By the discs in a four that holds none of the other side's. */
const WORTH = [0, 1, 10, 50, 0];
const CENTRE_WORTH = 3;

export function alphaBetaPlayer(
  { columns, rows }: BoardSize,
  depth: number,
): (moves: string) => number {
  const foursThrough = Array.from({ length: columns * rows }, (): number[] => []);
  let fours = 0;
  foursThrough.forEach((_, cell) => {
    const [column, row] = [Math.floor(cell / rows), cell % rows];
    for (const [across, up] of DIRECTIONS) {
      if (column + 3 * across >= columns || row + 3 * up < 0 || row + 3 * up >= rows) continue;
      for (let step = 0; step < 4; step++)
        foursThrough[cell + step * (across * rows + up)].push(fours);
      fours++;
    }
  });
  const offCentre = (column: number): number => Math.abs(column - (columns - 1) / 2);
  const order = [...Array(columns).keys()].sort((a, b) => offCentre(a) - offCentre(b));
  const discsIn = [new Int8Array(fours), new Int8Array(fours)];
  const heights = new Int8Array(columns);
  let bestColumn = 0;

  /** Drops a disc, and gives what its player gains by it. */
  function drop(column: number, player: number): number {
    let gain = offCentre(column) < 1 ? CENTRE_WORTH : 0;
    for (const four of foursThrough[column * rows + heights[column]++]) {
      const mine = discsIn[player][four]++;
      const theirs = discsIn[1 - player][four];
      if (mine === 3) gain += WIN;
      else if (theirs === 0) gain += WORTH[mine + 1] - WORTH[mine];
      else if (mine === 0) gain += WORTH[theirs];
    }
    return gain;
  }

  function lift(column: number, player: number): void {
    for (const four of foursThrough[column * rows + --heights[column]]) discsIn[player][four]--;
  }

  function search(player: number, left: number, lead: number, alpha: number, beta: number): number {
    if (left === 0) return lead;
    let best = -Infinity;
    for (const column of order) {
      if (heights[column] === rows) continue;
      const gain = drop(column, player);
      const value =
        gain > WIN / 2
          ? WIN + left
          : -search(1 - player, left - 1, -lead - gain, -beta, -Math.max(alpha, best));
      lift(column, player);
      if (value > best && left === depth) bestColumn = column;
      best = Math.max(best, value);
      if (best >= beta) break;
    }
    return best === -Infinity ? 0 : best;
  }

  return (moves) => {
    [heights, ...discsIn].forEach((counts) => counts.fill(0));
    const gains = [...moves].map((move, turn) => drop(Number(move) - 1, turn % 2));
    const lead = gains.reduce((sum, gain) => -(sum + gain), 0);
    search(moves.length % 2, depth, lead, -Infinity, Infinity);
    return bestColumn + 1;
  };
}
