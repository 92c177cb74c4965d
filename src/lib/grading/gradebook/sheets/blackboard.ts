/** Blackboard's Work Offline download. Its headings are translated, but their order and shape are not. */
import { quote } from '../../../text.js';
import { type Column, commonPartsOf, type Layout, placeOf } from './headings.js';

const MARKS = /\|\d+$/;
/** "Exam [Total Pts: 100 Score] |409581". A total has words before its number, as in "up to 100". */
const DETAILS =
  /^(?<title>.*?) ?\[(?<label>[^[\]]*?)[:：]\s*(?<limit>[^\d\]]*)(?<maximum>\d(?:[\d.,']|\s(?=\d{3}))*)\s*(?<display>[^\]]*)\] ?\|\d+$/s;
/** Last name, first name and username lead every export. */
const USERNAME = 2;
/** Notes, their format, the feedback and its format may follow a column of marks. */
const FEEDBACK = { columns: 4, offset: 3 };

export function blackboard(header: string[], rows: string[][]): Layout | undefined {
  const places = header.flatMap((heading, at) => (MARKS.test(heading) ? at : []));
  const english = placeOf(header, /^Username$/i);
  const isTranslated = places[0] > USERNAME && header.some((heading) => DETAILS.test(heading));
  if (places.length === 0 || (english === undefined && !isTranslated)) return undefined;

  const columns = places.flatMap((at, index): Column[] => {
    const heading = header[at];
    const details: Partial<Record<string, string>> = DETAILS.exec(heading)?.groups ?? {};
    const { title = heading.replace(/ ?\|\d+$/, ''), label = '', limit, maximum } = details;
    if (limit) return [];
    const following = header.slice(at + 1, places[index + 1]);
    const offset =
      english === undefined && following.length === FEEDBACK.columns
        ? FEEDBACK.offset
        : following.findIndex((other) => /^Feedback to Learner$/i.test(other)) + 1;
    const cells = rows.map((row) => row[at] ?? '');
    const doubts = doubtsAbout(details.display || 'Score', /^Total Pts$/i.test(label), cells);
    return [{ at, heading, title, maximum, comments: offset ? at + offset : undefined, ...doubts }];
  });
  return {
    columns,
    personOf(cells) {
      const id = cells[english ?? USERNAME];
      if (!id) return undefined;
      if (english !== undefined) return { ...commonPartsOf(header, cells), id };
      const otherIds = cells.slice(USERNAME, Math.min(USERNAME + 2, places[0]));
      return { name: `${cells[1]} ${cells[0]}`.trim(), id, otherIds };
    },
  };
}

/** In another language, the word for how a column is displayed need not tell whether that is in points. */
function doubtsAbout(
  display: string,
  isEnglish: boolean,
  cells: string[],
): Pick<Column, 'fault' | 'warning'> {
  if (/^score$/i.test(display)) return {};
  const isOther =
    /[cz]ent|%|百分/i.test(display) || cells.some((cell) => /%$|^[A-F][+-]?$/.test(cell));
  return isEnglish || isOther
    ? { fault: 'does not hold points: set its display to Score in Blackboard' }
    : {
        warning: `is filled with points: check that ${quote(display)} means points, and not letters or a scale`,
      };
}
