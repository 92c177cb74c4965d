/** Brightspace's export of grades. */
import { type Column, commonPartsOf, type Layout, placeOf } from './headings.js';

export function brightspace(header: string[]): Layout | undefined {
  const columns = header.flatMap((heading, at): Column[] => {
    const title = /^(.+) Points Grade( <.*>)?$/i.exec(heading)?.[1];
    const maximum = /MaxPoints:([\d.,]+)/i.exec(heading)?.[1];
    return title === undefined ? [] : [{ at, heading, title, maximum }];
  });
  const hasIds = placeOf(header, /^(Username|Org ?Defined ?Id)$/i) !== undefined;
  if (!hasIds || columns.length === 0) return undefined;
  return {
    columns,
    personOf(cells) {
      const person = commonPartsOf(header, cells);
      return person.otherIds.some(Boolean) ? person : undefined;
    },
  };
}
