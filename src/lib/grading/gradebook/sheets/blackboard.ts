/** Blackboard's Work Offline download. */
import { cellOf, type Column, commonPartsOf, type Layout, placeOf } from './headings.js';

export function blackboard(header: string[]): Layout | undefined {
  const isMarks = (heading: string): boolean => /\|\d+$/.test(heading);
  if (placeOf(header, /^Username$/i) === undefined || !header.some(isMarks)) return undefined;
  const columns = header.flatMap((heading, at): Column[] => {
    const [title, details = ''] = heading.replace(/\]? ?\|\d+$/, '').split(/ ?\[Total Pts: /i);
    // A column that is worth "up to" so much is a total.
    if (!isMarks(heading) || /^up to/i.test(details)) return [];
    const [maximum, display = 'Score'] = details.split(' ');
    const next = header.findIndex(
      (other, place) => place > at && (isMarks(other) || /^Feedback to Learner$/i.test(other)),
    );
    const comments = next === -1 || isMarks(header[next]) ? undefined : next;
    const fault = /^score$/i.test(display)
      ? undefined
      : 'does not hold points: set its display to Score in Blackboard';
    return [{ at, heading, title, maximum, comments, fault }];
  });
  return {
    columns,
    personOf(cells) {
      const id = cellOf(header, cells, /^Username$/i);
      return id === '' ? undefined : { ...commonPartsOf(header, cells), id };
    },
  };
}
