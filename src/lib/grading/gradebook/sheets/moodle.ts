/** Moodle's offline grading worksheet. */
import { quote } from '../../../text.js';
import { groupBy } from '../../core/group-by.js';
import { commonPartsOf, type Layout, placeOf } from './headings.js';

/** Where each column is, if the sheet has it. */
interface Places {
  id: number;
  name?: number;
  grade: number;
  maximum?: number;
  canChange?: number;
  comments?: number;
  /** The columns that may hold the status, and those that may hold the team. */
  statuses: number[];
  teams: number[];
  /** Those that may hold a username, an address or a number, where the headings do not tell. */
  ids?: number[];
}

/** "Participant 7100", with the word in any language. */
const IDENTIFIER = /^(\p{L}\D*)(\d+)$/u;
const NUMBER = /^\d[\d.,'\s]*$/;
const DATE = /^-$|^(?=.*\d{4})(?=.*\d\D+\d)/;

export function moodle(header: string[], rows: string[][]): Layout | undefined {
  const places = byHeadings(header) ?? byCells(header, rows);
  if (places === undefined) return undefined;
  const column = (at = -1): string[] => rows.map((cells) => cells[at] ?? '');
  const { grade: at, comments, canChange = -1 } = places;
  const isScale = placeOf(header, /^Scale$/i) !== undefined;
  const fault = isScale ? 'is marked on a scale: give it points in Moodle' : undefined;
  const maximum = column(places.maximum).find(Boolean);
  const refusals = refusalsAmong(column(canChange));
  return {
    columns: [{ at, heading: header[at], title: header[at], maximum, comments, fault }],
    personOf(cells) {
      const id = IDENTIFIER.exec(cells[places.id] ?? '')?.[2];
      if (id === undefined) return undefined;
      const pick = (some: number[]): string[] => some.map((place) => cells[place]).filter(Boolean);
      const isLocked = refusals.includes(cells[canChange]);
      return {
        id,
        otherIds:
          places.ids?.map((place) => cells[place] ?? '') ?? commonPartsOf(header, cells).otherIds,
        name: cells[places.name ?? -1] ?? '',
        teams: pick(places.teams),
        lateStatus: pick(places.statuses).find(saysLate),
        lock: isLocked
          ? `${quote(header[canChange], 80)} is ${quote(cells[canChange])}`
          : undefined,
      };
    },
  };
}

function byHeadings(header: string[]): Places | undefined {
  const at = (name: string): number | undefined => placeOf(header, new RegExp(`^${name}$`, 'i'));
  const [id, grade] = [at('Identifier'), at('Grade')];
  if (id === undefined || grade === undefined) return undefined;
  return {
    id,
    grade,
    name: at('Full name'),
    maximum: at('Maximum grade'),
    canChange: at('Grade can be changed'),
    comments: at('Feedback comments'),
    statuses: [at('Status') ?? []].flat(),
    teams: [at('Group') ?? []].flat(),
  };
}

/**
 * In any language the columns come in one order: the identifier, the name, some that vary, the grade,
 * its maximum, up to two of words, and then dates. The comments follow the last date.
 */
function byCells(header: string[], below: string[][]): Places | undefined {
  const rows = below.filter(([cell]) => IDENTIFIER.test(cell));
  const words = new Set(rows.map(([cell]) => IDENTIFIER.exec(cell)?.[1]));
  if (words.size !== 1 || IDENTIFIER.test(header[0])) return undefined;
  const columns = header.map((_, at) => rows.map((cells) => cells[at] ?? '').filter(Boolean));
  const holds = (at: number, form: RegExp): boolean => columns[at].every((cell) => form.test(cell));
  const dates = [...columns.keys()].filter(
    (at) => columns[at].length === rows.length && holds(at, DATE) && !holds(at, NUMBER),
  );
  const firstDateAfter = (at: number): number => dates.find((date) => date > at) ?? Infinity;
  const maximum = columns.findIndex(
    (cells, at) =>
      at > 1 &&
      firstDateAfter(at) <= at + 3 &&
      new Set(cells).size === 1 &&
      holds(at, NUMBER) &&
      holds(at - 1, NUMBER) &&
      !holds(at + 1, NUMBER),
  );
  if (maximum === -1 || !header[maximum] || !header[maximum - 1]) return undefined;

  const [grade, canChange, comments] = [
    maximum - 1,
    firstDateAfter(maximum) - 1,
    Math.max(...dates) + 1,
  ];
  const before = [...columns.keys()].slice(1, grade);
  // Under blind marking there are no names, and the status comes second.
  const hasNames = grade > 1 && 2 * new Set(columns[1]).size > rows.length;
  return {
    id: 0,
    name: hasNames ? 1 : undefined,
    grade,
    maximum,
    canChange: canChange > maximum ? canChange : undefined,
    comments: comments < header.length ? comments : undefined,
    statuses: before,
    teams: before.slice(1),
    ids: before.slice(1),
  };
}

/** "Submitted for grading - 2 hours 5 mins late". Only a delay has a number and no year. */
function saysLate(status: string): boolean {
  const [first, second = ''] = status.split(' - ');
  return !/\d/.test(first) && /\d\s?\p{L}/u.test(second) && !/\d{4}/.test(second);
}

/** The answers that mean no. Where no answer starts with N, as most languages' do, the rarer one may. */
function refusalsAmong(cells: string[]): string[] {
  const answers = [...groupBy(cells.filter(Boolean), (cell) => cell)];
  const noes = answers.filter(([answer]) => /^n/i.test(answer));
  const rare = answers.filter(([, rows]) => 2 * rows.length <= cells.length && answers.length > 1);
  return (noes.length > 0 ? noes : rare).map(([answer]) => answer);
}
