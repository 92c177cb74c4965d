/** Canvas's gradebook export. */
import { cellOf, type Column, commonPartsOf, type Layout, OTHER_IDS, placeOf } from './headings.js';

const IDENTITY = /^(Student( Name)?|(Last|First)Name|ID|Root Account|Section|)$/i;

export function canvas(header: string[], rows: string[][]): Layout | undefined {
  const [id, section] = [placeOf(header, /^ID$/i), placeOf(header, /^Section$/i)];
  const hasName = placeOf(header, /^(Student( Name)?|LastName)$/i) !== undefined;
  if (id === undefined || section === undefined || !hasName) return undefined;
  const maxima = rows.find((cells) => cells.some((cell) => /^points possible$/i.test(cell))) ?? [];
  const columns = header.flatMap((heading, at): Column[] => {
    const isComputed =
      /read only/i.test(maxima[at]) || /(Current|Final) (Score|Grade|Points)$/.test(heading);
    if (isComputed || IDENTITY.test(heading) || OTHER_IDS.test(heading)) return [];
    return [{ at, heading, title: heading.replace(/ \(\d+\)$/, ''), maximum: maxima[at] }];
  });
  const numbered = columns.filter(({ heading, title }) => heading !== title);
  return {
    columns: numbered.length > 0 ? numbered : columns,
    personOf(cells) {
      const { name, otherIds } = commonPartsOf(header, cells);
      const [last, ...first] = cellOf(header, cells, /^Student( Name)?$/i).split(', ');
      const person = { name: name || [...first, last].join(' '), id: cells[id], otherIds };
      return cells === maxima || !(person.id || person.name) ? undefined : person;
    },
  };
}
