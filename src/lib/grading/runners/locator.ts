import { cellAt } from '../core/notebook.js';
import type { Location, Moment, Program } from '../core/run.js';
import type { ToldMoment } from './messages.js';

type Columns = NonNullable<ToldMoment['columns']>;

/** Finds the lines that the harness names, in the texts that were run. */
export class Locator {
  private readonly lines = new Map<string, string[]>();

  /** `source` is what ran in place of the first file. */
  constructor(
    private readonly files: Program,
    private readonly source?: string,
  ) {}

  momentOf({ place, columns, variables }: ToldMoment): Moment {
    const location = place && this.locate(place.file, place.line);
    if (location === undefined) return {};
    if (columns) location.columns = offsetsIn(location.text, columns);
    return variables ? { location, variables } : { location };
  }

  private locate(file: string, line: number): Location | undefined {
    const lines = this.linesOf(file);
    const text = lines.at(line - 1);
    if (text === undefined || line < 1) return undefined;
    const cell = cellAt(lines, line);
    return cell ? { file, line, text, cell } : { file, line, text };
  }

  private linesOf(name: string): string[] {
    const known = this.lines.get(name);
    if (known) return known;
    const file = this.files.find((file) => file.name === name);
    if (file === undefined) return [];
    const replaced = file === this.files[0] ? this.source?.replace(/^\ufeff/, '') : undefined;
    const lines = (replaced ?? new TextDecoder().decode(file.bytes)).split(/\r\n?|\n/);
    this.lines.set(name, lines);
    return lines;
  }
}

/** Where something is missing at the end of a line, the caret is just past it. */
function offsetsIn(text: string, { start, end, unit }: Columns): [number, number] {
  const offsetOf = (count: number): number =>
    unit === 'byte'
      ? new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, count)).length
      : [...text].slice(0, count).join('').length;
  const first = offsetOf(start);
  return [first, Math.max(first + 1, end === null ? text.trimEnd().length : offsetOf(end))];
}
