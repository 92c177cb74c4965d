/** Canvas's gradebook export. */
import { cellOf, type Column, commonPartsOf, type Layout, OTHER_IDS, placeOf } from './headings.js';

const IDENTITY = /^(Student( Name)?|(Last|First)Name|ID|Root Account|Section|)$/i;
/** The import takes every heading that holds one of these for a total. */
const RESERVED = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;

export function canvas(header: string[], rows: string[][]): Layout | undefined {
  const [id, section] = [placeOf(header, /^ID$/i), placeOf(header, /^Section$/i)];
  const hasName = placeOf(header, /^(Student( Name)?|LastName)$/i) !== undefined;
  if (id === undefined || section === undefined || !hasName) return undefined;
  const maxima = rows.find((cells) => cells.some((cell) => /^points possible$/i.test(cell))) ?? [];
  const columns = header.flatMap((heading, at): Column[] => {
    const maximum: string | undefined = maxima[at];
    const reserved = RESERVED.exec(heading)?.[0];
    // In place of a maximum, a total has "(read only)" in the teacher's language.
    const isTotal = /^[(（]|read only/i.test(maximum ?? '') || (reserved && !maximum);
    if (isTotal || IDENTITY.test(heading) || OTHER_IDS.test(heading)) return [];
    const warning =
      reserved &&
      `will be ignored by Canvas's import, since its name holds "${reserved}": rename the assignment, and export the sheet again`;
    return [{ at, heading, title: heading.replace(/ \(\d+\)$/, ''), maximum, warning }];
  });
  const numbered = columns.filter(({ heading, title }) => heading !== title);
  return {
    columns: numbered.length > 0 ? numbered : columns,
    personOf(cells) {
      const { name, otherIds } = commonPartsOf(header, cells);
      const sortable = cellOf(header, cells, /^Student( Name)?$/i);
      const [last, ...first] = sortable.split(', ');
      const quizKey = `${sortable.replaceAll(' ', '_').replace(/[^-\w]/g, '')}${cells[id]}`;
      const person = { name: name || [...first, last].join(' '), id: cells[id], otherIds, quizKey };
      return cells === maxima || !(person.id || person.name) ? undefined : person;
    },
  };
}
