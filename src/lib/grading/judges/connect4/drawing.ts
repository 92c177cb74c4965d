/** Works out how a program draws its board, from the screens that follow a move or two. */
import { withoutColours as plain } from '../../core/output.js';
import { type Cut, discsIn, type Drawing, GridReader, hasFloatingDisc, linesOf } from './grid.js';

/** A sign that moves along a line by even steps, as the first move goes from column to column. */
export interface Trail {
  cut: Cut;
  disc: string;
  empty: string;
  /** Where column 1 puts it. */
  spot: number;
  step: number;
}

export interface Drawn {
  reader: GridReader;
  hasComputer: boolean;
  /** Whether a move names a row too, and the disc stays there with nothing under it. */
  floats?: boolean;
}

export const FEWEST_ROWS = 3;
const WIDEST_CELL = 12;

export function spotOf({ spot, step }: Trail, column: number): number {
  return spot + (column - 1) * step;
}

/** `screens` follow a first move in columns 1, 2 and 3. */
export function trailsIn(screens: string[], cut: Cut): Trail[] {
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
        const hasDiscAt = (place: number, pieces: string[]): boolean =>
          cells(pieces).every((cell, k) => cell !== undefined && (cell === disc) === (k === place));
        const two = hasDiscAt(0, one) && twos.find((pieces) => hasDiscAt(1, pieces));
        const three = two && threes.find((pieces) => hasDiscAt(2, pieces));
        if (!three) continue;
        for (const empty of [one, two, three].flatMap(cells).filter((cell) => cell !== disc)) {
          trails.set([spot, step, disc, empty].join(), { cut, disc, empty, spot, step });
        }
      }
    }
  }
  return [...trails.values()];
}

/** The drawing under which one move, and then another in the same column, make sense. */
export function drawingOf(
  trail: Trail,
  spots: number[],
  once: string,
  twice: string,
  mayFloat: boolean,
): Drawn | undefined {
  const { cut, disc, empty } = trail;
  const lines = linesOf(twice).map((line) => cut(line).filter((_, spot) => spots.includes(spot)));
  const cells = lines.filter((line) => line.includes(empty)).flat();
  const seconds = new Set(cells.filter((cell) => cell !== empty && cell !== disc));
  let faulty: Drawn | undefined;
  for (const second of [...seconds, disc].slice(-40)) {
    for (const stride of [1, 2, 3, 4, -1, -2]) {
      const drawing: Drawing = {
        cut,
        spots,
        stride,
        signs: [empty, disc, second],
        rows: FEWEST_ROWS,
      };
      const reader = new GridReader({ ...drawing, rows: heightOf(new GridReader(drawing), once) });
      const first = reader.drawing.rows < FEWEST_ROWS ? undefined : reader.read(once);
      const next = reader.read(twice) ?? first;
      if (!first || !next || hasFloatingDisc(next)) continue;
      const counts = `${discsIn(first)} ${discsIn(next)}`;
      const hasSecond = next.join().includes('2');
      const isStacked = discsIn([next[1]]) > 0 && (hasSecond || second === disc);
      // A computer answers each move, and may have had the first.
      if (isStacked && ['2 4', '3 5'].includes(counts)) return { reader, hasComputer: true };
      if (isStacked && counts === '1 2') return { reader, hasComputer: false };
      // A disc that replaces the one below, or fills its column, is a fault that the games will show.
      const isReplaced = counts === '1 1' && hasSecond && !first.join().includes('2');
      const isFilled =
        second === disc && first.length > FEWEST_ROWS && first.every((row) => discsIn([row]) === 1);
      if (stride === 1 && (isReplaced || isFilled)) faulty ??= { reader, hasComputer: false };
    }
  }
  return (mayFloat ? floatingIn(once, trail, spots) : undefined) ?? faulty;
}

/** A border can pass for an empty row, but its frame differs. So can the foot of an earlier board. */
function heightOf(reader: GridReader, screen: string): number {
  const lines = reader.fromTheBottom(screen);
  const frameOf = (line: string): string =>
    plain(line).replace(/[\p{L}\d\s[\],]/gu, '') + plain(line).replace(/\P{L}/gu, '').slice(2, -2);
  const rows = lines.map((line) => reader.rowOf(line));
  const isAbove = (line: string, up: number): boolean =>
    frameOf(line) !== frameOf(lines[2]) || discsIn([rows[up]]) > discsIn([rows[up - 1]]);
  const height = lines.findIndex((line, up) => up > 2 && isAbove(line, up));
  return height === -1 ? lines.length : height;
}

function floatingIn(screen: string, trail: Trail, spots: number[]): Drawn | undefined {
  const { cut, disc, empty } = trail;
  const reader = new GridReader({ cut, spots, signs: [empty, disc, disc], stride: 1, rows: 1 });
  const rows = linesOf(screen).flatMap((line) => reader.rowOf(line) || []);
  const rowsBelow = rows.toReversed().findIndex((row) => row.includes('1'));
  return rowsBelow > 1 ? { reader, hasComputer: false, floats: true } : undefined;
}
