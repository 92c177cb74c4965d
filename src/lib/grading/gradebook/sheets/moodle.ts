/** Moodle's offline grading worksheet. */
import { cellOf, commonPartsOf, type Layout, placeOf } from './headings.js';

/** The headings are in the teacher's language, so beyond English the cells must tell the columns. */
export function moodle(header: string[], rows: string[][]): Layout | undefined {
  const numberIn = (cell = ''): string | undefined => /^\p{L}[^\d]*(\d+)$/u.exec(cell)?.[1];
  const isEnglish = placeOf(header, /^Identifier$/i) !== undefined;
  const id = placeOf(header, /^Identifier$/i) ?? 0;
  const isMaximum = (at: number): boolean =>
    /^\d+[.,]\d+$/.test(rows[0][at]) && rows.every((cells) => cells[at] === rows[0][at]);
  const isForeign =
    !isEnglish &&
    rows.length > 0 &&
    header.filter((heading) => heading.endsWith(')')).length > 0 &&
    rows.every(
      ([cell]) => numberIn(cell) && cell.replace(/\d/g, '') === rows[0][0].replace(/\d/g, ''),
    );
  const maximum = isForeign
    ? header.findLastIndex((_, at) => isMaximum(at))
    : placeOf(header, /^Maximum grade$/i);
  const at = isForeign ? (maximum ?? 0) - 1 : placeOf(header, /^Grade$/i);
  if (!(isEnglish || isForeign) || at === undefined || at < 0) return undefined;

  // The comments follow "Last modified (grade)", where they are turned on.
  const afterDates = header.findLastIndex((heading) => heading.endsWith(')')) + 1;
  const comments =
    isForeign && afterDates < header.length ? afterDates : placeOf(header, /^Feedback comments$/i);
  const fault =
    placeOf(header, /^Scale$/i) === undefined
      ? undefined
      : 'is marked on a scale: give it points in Moodle';
  return {
    columns: [
      {
        at,
        heading: header[at],
        title: header[at],
        maximum: rows.map((cells) => cells[maximum ?? -1]).find(Boolean),
        comments,
        fault,
      },
    ],
    personOf(cells) {
      const name = isForeign ? cells[1] : cellOf(header, cells, /^Full name$/i);
      const group = cellOf(header, cells, /^Group$/i);
      const person = { ...commonPartsOf(header, cells), name, id: numberIn(cells[id]), group };
      return person.id === undefined ? undefined : person;
    },
  };
}
