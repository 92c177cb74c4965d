/** Where a site's import will drop or misread a mark that is right in the sheet. */
import { quote } from '../../../text.js';
import { groupBy } from '../../core/group-by.js';
import type { Enrolled, Sheet } from './sheet.js';

/** `marked` are the rows of the students who are in the download. */
export function importWarnings({ column, warning }: Sheet, marked: Enrolled[]): string[] {
  const locked = groupBy(marked, ({ lock }) => lock);
  locked.delete(undefined);
  const locks = [...locked].map(([lock, people]) => {
    const names = people.map(({ name, id }) => quote(name || (id ?? ''), 80)).join(', ');
    return `Moodle's import skips a grade that cannot be changed, and ${lock} for: ${names}`;
  });
  return warning === undefined ? locks : [`the column ${quote(column, 80)} ${warning}`, ...locks];
}
