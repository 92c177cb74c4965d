/** Reads the sheet that a course site exports, and picks the column that is to take the marks. */
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { InputError, systemReason } from '../../../errors.js';
import { type Csv, type PlacedRow, readCsv } from '../../../input/csv.js';
import { fromWindows1252 } from '../../../input/encoding.js';
import { listOf, quote } from '../../../text.js';
import { PATH_LENGTH } from '../../intake/disk.js';
import type { Site } from '../../intake/hand-in.js';
import { FORMATS } from './formats.js';
import type { Column, Layout, Person } from './headings.js';

export interface Enrolled extends Person {
  row: PlacedRow;
}

export interface Sheet {
  site: Site;
  /** The heading of the column that takes the marks. */
  column: string;
  /** Without one, marks are not scaled. */
  maximum?: number;
  /** What the teacher must see to before the site will take the column's marks. */
  warning?: string;
  places: { marks: number; comments?: number };
  hasDecimalComma: boolean;
  people: Enrolled[];
  csv: Csv;
  /** The one that turns `csv.text` back into the file's own bytes. */
  encoding: 'utf8' | 'utf16le' | 'latin1';
}

const ROWS_SEARCHED = 10;
const HEADING_LENGTH = 80;

export function readSheet(path: string, column?: string): Sheet {
  try {
    return parseSheet(readFileSync(path), column);
  } catch (error) {
    const shown = quote(path, PATH_LENGTH);
    if (!(error instanceof InputError))
      throw new InputError(`cannot read ${shown}: ${systemReason(error)}`);
    throw new InputError(`${shown}${error.line ? `, line ${error.line}` : ''}: ${error.message}`);
  }
}

export function parseSheet(bytes: Buffer, wanted?: string): Sheet {
  if (bytes.toString('latin1', 0, 2) === 'PK') {
    throw new InputError('it is a workbook or a zip: export the sheet as CSV');
  }
  const encoding = bytes[0] === 0xff ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const text = bytes.toString(encoding);
  // Windows-1252 and Latin-1 both give a character for each byte, so a cell has one place in both.
  const csv = {
    ...readCsv(encoding === 'latin1' ? fromWindows1252(bytes).toString() : text),
    text,
  };
  const { site, layout, rows } = recognise(csv);
  const column = chooseColumn(layout.columns, wanted);
  if (column.fault) throw new InputError(`the column ${headingOf(column)} ${column.fault}`);

  const people = rows.flatMap((row) => {
    const person = layout.personOf(row.cells);
    return person === undefined ? [] : { ...person, row };
  });
  const places = { marks: column.at, comments: column.comments };
  const { heading, warning } = column;
  return { site, column: heading, warning, ...maximumOf(column), places, people, csv, encoding };
}

function recognise(csv: Csv): { site: Site; layout: Layout; rows: PlacedRow[] } {
  const filled = csv.rows.filter(({ cells }) => cells.some(Boolean));
  for (const [at, header] of filled.slice(0, ROWS_SEARCHED).entries()) {
    const rows = filled.slice(at + 1);
    const below = rows.map(({ cells }) => cells);
    for (const site of Object.keys(FORMATS) as Site[]) {
      const layout = FORMATS[site].read(header.cells, below);
      if (layout !== undefined) return { site, layout, rows };
    }
  }
  const wanted = Object.values(FORMATS).map(({ title, lookedFor }) => `${title}'s ${lookedFor}`);
  throw new InputError(
    `it is not a sheet that a course site exports. These headings were looked for: ${wanted.join('; ')}. ` +
      'A sheet in another language must have its columns as they were exported',
  );
}

/** By its whole heading, else its title, else a part of its heading. */
function chooseColumn(columns: Column[], wanted?: string): Column {
  if (columns.length === 0) {
    throw new InputError(
      'it has no column for an assignment: make one on the site, and export it again',
    );
  }
  const plain = (text: string): string => text.normalize().toLowerCase().trim();
  const name = plain(wanted ?? '');
  const fitting = [
    columns.filter(({ heading }) => plain(heading) === name),
    columns.filter(({ title }) => plain(title) === name),
    columns.filter(({ heading }) => plain(heading).includes(name)),
  ].find(({ length }) => length > 0);
  if (fitting?.length === 1) return fitting[0];

  const choices = listOf((fitting ?? columns).map(headingOf));
  const count = fitting === undefined ? 'no column' : 'several columns';
  const problem = wanted === undefined ? 'several assignments' : `${count} called ${quote(wanted)}`;
  throw new InputError(`it has ${problem}: give --column with ${choices}`);
}

function maximumOf(column: Column): Pick<Sheet, 'maximum' | 'hasDecimalComma'> {
  // No site writes three decimals, so three digits follow a mark only in thousands.
  const written = (column.maximum ?? '').replace(
    /(?<=^[1-9]\d{0,2})[,.\s'](?=\d{3}([,.]\d+)?$)/,
    '',
  );
  const maximum = Number(written.replace(',', '.'));
  if (Number.isFinite(maximum) && maximum >= 0) {
    return { maximum: maximum || undefined, hasDecimalComma: written.includes(',') };
  }
  throw new InputError(`the maximum of ${headingOf(column)}, ${quote(written)}, is not a number`);
}

function headingOf({ heading }: Column): string {
  return quote(heading, HEADING_LENGTH);
}
