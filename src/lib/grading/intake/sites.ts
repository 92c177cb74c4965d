/** What each course site writes before a student's own name for a file. See docs/course-sites.md. */
import type { Site } from './hand-in.js';
import type { File } from './items.js';

export interface Label {
  site: Site;
  id: string;
  /** The student's name, as far as the site gives it. */
  name: string;
  key: string;
  /** The student's own name for the file. It is empty for a folder that the site made. */
  original: string;
  late?: boolean;
  attempt?: number;
  page?: File['page'];
  /** Canvas's number for the upload. */
  fileId?: string;
}

const CANVAS =
  /^(?:(?<name>[^\p{Lu}\s.]*?)_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[A-Za-z\d]+)_(?:(?<page>text|link)\.html|(?<fileId>\d+)_(?<original>.+))$/su;
const MOODLE =
  /^(?<key>(?<name>.*?)(?:_(?<id>\d+))?)_assignsubmission_(?<plugin>[a-z\d]+)(?:_(?<original>.*))?$/s;
const BLACKBOARD =
  /^(?<prefix>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|(?<receipt>\.txt))?$/s;
const BRIGHTSPACE =
  /^(?<key>(?<id>\d+)-\d+ - (?<name>.+?)) ?- (?<time>[^-]*\d{4}[^-]*?|\d{4}-\d\d-\d\d[^-]*?)(?: - (?<original>.+))?$/s;

const LONGEST_NAME = 400;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

export function labelOf(name: string): Label | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  return moodle(name) ?? blackboard(name) ?? brightspace(name) ?? canvas(name);
}

function canvas(text: string): Label | undefined {
  const groups = CANVAS.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { name = '', id, late, fileId, page, original = `${page}.html` } = groups;
  // Only anonymous marking leaves out the name. Others are dates: 2024_10_15_prime.py.
  if (/(^|_)\d+(_|$)/.test(name) || (!name && !id.startsWith('anon_'))) return undefined;
  const key = name ? `${name}_${id}` : id;
  const kind = page as File['page'];
  return { site: 'canvas', id, name: name || id, key, original, late: !!late, page: kind, fileId };
}

function moodle(text: string): Label | undefined {
  const groups = MOODLE.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { key, name, id = name, plugin, original = '' } = groups;
  const page = plugin === 'file' ? undefined : 'text';
  return { site: 'moodle', id, name, key: `${key}_assignsubmission_file`, original, page };
}

/** Its `key` still holds the assignment's title. receipts.ts finds where that ends. */
function blackboard(text: string): Label | undefined {
  const groups = BLACKBOARD.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { prefix: key, time, receipt, original = receipt ? 'receipt.txt' : '' } = groups;
  const id = key.slice(key.lastIndexOf('_') + 1);
  const attempt = Number(time.replaceAll('-', ''));
  const page = receipt ? 'receipt' : undefined;
  return { site: 'blackboard', id, name: id, key, original, attempt, page };
}

function brightspace(text: string): Label | undefined {
  const groups = BRIGHTSPACE.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { key, id, name, time, original = '' } = groups;
  // A day, a year and a time, which "2026-2027 - Period 1 - Fall 2026" lacks.
  if (time.split(/\d+/).length <= 3) return undefined;
  return { site: 'brightspace', id, name, key, original, attempt: timeOf(time) };
}

/** "Dec 5, 2024 1149 AM" or "5 December 2024 2349". In another form, all attempts count. */
function timeOf(text: string): number | undefined {
  const words: string[] =
    text
      .toLowerCase()
      .replaceAll('.', '')
      .match(/[a-z]+|\d+/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => word.startsWith(name)));
  const [day, year, ...clock] = words.filter((word) => /\d/.test(word));
  if (month === -1 || year?.length !== 4 || clock.length === 0) return undefined;
  const time = Number(clock.slice(0, 2).join(''));
  const half = ['am', 'pm'].findIndex((name) => words.includes(name));
  const hour = Math.floor(time / 100);
  const hour24 = half === -1 ? hour : (hour % 12) + 12 * half;
  return Date.UTC(Number(year), month, Number(day), hour24, time % 100);
}
