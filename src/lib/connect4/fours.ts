/** Every place for a four on the standard board, and which weights say what its discs are worth. */
import { STANDARD_SIZE } from '../exercises/connect4.js';

const { columns, rows } = STANDARD_SIZE;
const STEPS = [0, 1, 2, 3];

/** A filling is a four's cells as digits in base 3: 0 for empty, 1 for X, 2 for O. */
export const FILLINGS = 3 ** 4;

/** The fillings that can still become a four: those with the discs of one side at most. */
export const OPEN_FILLINGS = [...Array(FILLINGS).keys()].filter(
  (filling) => !/1.*2|2.*1|1111|2222/.test(filling.toString(3)),
);

export interface Four {
  /** Numbered column by column, from the bottom. */
  cells: number[];
  /** Where its weights start: one for each open filling. A four shares them with its mirror image. */
  firstWeight: number;
}

export function listFours(): Four[] {
  // Mirror images supply the right half of the level and upright fours, and all the falling ones.
  const level = shapesOf(1, 0, (columns - 3) / 2);
  const upright = shapesOf(0, 1, (columns + 1) / 2);
  const rising = shapesOf(1, 1, columns - 3);
  return [...level, ...upright, ...rising].flatMap((cells, shape) => {
    const firstWeight = shape * OPEN_FILLINGS.length;
    const mirrored = cells.map(
      (cell) => (columns - 1 - Math.floor(cell / rows)) * rows + (cell % rows),
    );
    const images =
      mirrored[0] === cells[0] && mirrored[3] === cells[3] ? [cells] : [cells, mirrored];
    return images.map((image) => ({ cells: image, firstWeight }));
  });
}

/** The fours in one direction that start in the first so many columns. */
function shapesOf(across: number, up: number, firstColumns: number): number[][] {
  return [...Array(firstColumns * rows).keys()]
    .filter((start) => (start % rows) + 3 * up < rows)
    .map((start) => STEPS.map((step) => start + step * (across * rows + up)));
}
