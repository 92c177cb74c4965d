/** A notebook is run, shown and edited as one Python text, with a heading above each code cell. */
import type { Location } from './run.js';

/** harness/notebook.py looks for the same. */
const HEADING = /^# Notebook cell (\d+)$/;

/** Cells count from 1, those of text too, as Jupyter's status bar counts them. */
export function cellHeading(cell: number): string {
  return `# Notebook cell ${cell}`;
}

/** Where `line`, counted from 1, is in the notebook, if these are the lines of one. */
export function cellAt(lines: string[], line: number): Location['cell'] {
  for (let above = line - 1; above > 0; above--) {
    const heading = HEADING.exec(lines[above - 1]);
    if (heading) return [Number(heading[1]), line - above];
  }
  return undefined;
}
