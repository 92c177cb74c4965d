/** Learns how a program names its columns and draws its board, by watching where first moves land. */
import { withoutColours as plain } from '../../core/output.js';
import type { Played } from '../duel/play.js';
import {
  type Cut,
  CUTS,
  discsIn,
  type Drawing,
  GridReader,
  hasFloatingDisc,
  linesOf,
} from './grid.js';

export interface Layout extends Drawing {
  /** What to type for each column. */
  keys: string[];
  hasComputer: boolean;
}

/** Plays these moves from the start. */
export type Probe = (...moves: string[]) => Promise<Played>;

/** A sign that moves along a line by even steps, as the first move goes from column to column. */
interface Trail {
  cut: Cut;
  disc: string;
  empty: string;
  /** Where key 1 puts it. */
  spot: number;
  step: number;
}

const MOST_COLUMNS = 20;
const WIDEST_CELL = 12;
const FEWEST_ROWS = 3;
const NUMBERINGS = [
  (number: number): string => String(number),
  (number: number): string => String.fromCharCode(64 + number),
  (number: number): string => String.fromCharCode(96 + number),
];

export async function learnLayout(probe: Probe): Promise<Layout | undefined> {
  const after = async (...moves: string[]): Promise<string> =>
    (await probe(...moves)).screens.at(moves.length) ?? '';
  for (const keyOf of NUMBERINGS) {
    if (linesOf(await after(keyOf(2))).length <= FEWEST_ROWS) continue;
    const screens = [await after(keyOf(1)), await after(keyOf(2)), await after(keyOf(3))];
    const layouts: Layout[] = [];
    for (const trail of CUTS.flatMap((cut) => trailsIn(screens, cut).slice(0, 4))) {
      const { cut, disc, empty, spot, step } = trail;
      const spotOf = (number: number): number => spot + (number - 1) * step;
      const old = new Set(linesOf(screens[1]).map((line) => cut(line).at(spotOf(0))));
      const lands = async (number: number): Promise<boolean> =>
        linesOf(await after(keyOf(number))).some((line) => {
          const pieces = cut(line);
          const isRow = [1, 2, 3].some((other) => pieces[spotOf(other)] === empty);
          return isRow && pieces[spotOf(number)] === disc && !linesOf(screens[1]).includes(line);
        });
      const numbers = old.has(empty) && (await lands(0)) ? [0, 1, 2, 3] : [1, 2, 3];
      const next = (): number => numbers[0] + numbers.length;
      while (numbers.length < MOST_COLUMNS && (await lands(next()))) numbers.push(next());
      const found = drawingOf(
        trail,
        numbers.map(spotOf),
        screens[1],
        await after(keyOf(2), keyOf(2)),
      );
      if (found) layouts.push({ ...found, keys: numbers.map(keyOf) });
      if (found && found.signs[1] !== found.signs[2]) return layouts.at(-1);
    }
    if (layouts.length > 0) return layouts[0];
  }
  return undefined;
}

function trailsIn(screens: string[], cut: Cut): Trail[] {
  const all = screens.map(linesOf);
  const [ones, twos, threes] = all.map((lines) => {
    const own = lines.filter((line) => all.some((others) => !others.includes(line)));
    return [...new Set(own)].slice(-20).map(cut);
  });
  const trails = new Map<string, Trail>();
  for (const one of ones) {
    for (const [spot, disc] of one.entries()) {
      for (let step = 1; step <= WIDEST_CELL; step++) {
        const cells = (pieces: string[]): string[] => [0, 1, 2].map((k) => pieces[spot + k * step]);
        const hasItAt =
          (place: number) =>
          (pieces: string[]): boolean =>
            cells(pieces).every(
              (cell, k) => cell !== undefined && (cell === disc) === (k === place),
            );
        if (!hasItAt(0)(one)) continue;
        const [two, three] = [twos.find(hasItAt(1)), threes.find(hasItAt(2))];
        if (!two || !three) continue;
        for (const empty of [one, two, three].flatMap(cells).filter((cell) => cell !== disc)) {
          trails.set([spot, step, disc, empty].join(), { cut, disc, empty, spot, step });
        }
      }
    }
  }
  return [...trails.values()];
}

/** The reading under which one move, and then another in the same column, make sense. */
function drawingOf(
  { cut, disc, empty }: Trail,
  spots: number[],
  once: string,
  twice: string,
): Omit<Layout, 'keys'> | undefined {
  const rows = linesOf(twice)
    .map(cut)
    .map((pieces) => spots.map((spot) => pieces[spot]));
  const others = rows.filter((cells) => cells.includes(empty)).flat();
  const seconds = new Set(others.filter((cell) => ![undefined, empty, disc].includes(cell)));
  let faulty: Omit<Layout, 'keys'> | undefined;
  for (const second of [...seconds, disc].slice(-40)) {
    for (const stride of [1, 2, 3, 4, -1, -2]) {
      const signs: Drawing['signs'] = [empty, disc, second];
      const shape = { cut, spots, signs, stride: Math.abs(stride), isUpsideDown: stride < 0 };
      const rows = heightOf(new GridReader({ ...shape, rows: FEWEST_ROWS }).fromTheBottom(once));
      if (rows < FEWEST_ROWS) continue;
      const reader = new GridReader({ ...shape, rows });
      const before = reader.read(once);
      const after = reader.read(twice) ?? before;
      if (!before || !after || hasFloatingDisc(after)) continue;
      const counts = `${discsIn(before)} ${discsIn(after)}`;
      const hasSecond = after.join().includes('2');
      const isStacked = discsIn([after[1]]) > 0 && (hasSecond || second === disc);
      // A computer answers each move, and may have had the first.
      const hasComputer = ['2 4', '3 5'].includes(counts);
      if (isStacked && (hasComputer || counts === '1 2')) return { ...shape, rows, hasComputer };
      // A disc that replaces the one below, or fills its column, is a fault that the games will show.
      const isReplaced = counts === '1 1' && hasSecond && !before.join().includes('2');
      const isFilled =
        second === disc && rows > FEWEST_ROWS && before.every((row) => discsIn([row]) === 1);
      if (stride === 1 && (isReplaced || isFilled)) faulty ??= { ...shape, rows, hasComputer };
    }
  }
  return faulty;
}

/** A border can pass for an empty row, but its frame is another. Labels and brackets may differ. */
function heightOf(lines: string[]): number {
  const frameOf = (line: string): string => plain(line).replace(/[\p{L}\d\s[\],]/gu, '');
  const cellsOf = (line: string): string =>
    frameOf(line) + plain(line).replace(/\P{L}/gu, '').slice(2, -2);
  const height = lines.findIndex((line, up) => up > 2 && cellsOf(line) !== cellsOf(lines[2]));
  return height === -1 ? lines.length : height;
}
