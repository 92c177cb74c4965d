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
  /** It comes from a Canvas quiz, which takes no feedback files back. */
  isQuiz?: boolean;
  /** Its first number is taken for a part of a Canvas team's name, and not for an id. */
  isTeam?: boolean;
  /** Blackboard's word for an attempt is not the English one, so the name may only look like a label. */
  isTranslated?: boolean;
  /** The key that an earlier release gave the student, if it was another. */
  formerKey?: string;
}

const CANVAS_QUIZ =
  /^(?<key>(?<name>[a-z\d_-]*?)(?<id>\d+))_question_(?<question>\d+)_(?<fileId>\d+)_(?<original>.+)$/s;
/** A team's name may end in a number, as in team_1. It is short, and two longer ones follow it. */
const CANVAS_TEAM =
  /^(?<name>(?:[^\p{Lu}\s.\d]+_)?\d{1,3}|\d{1,3}_[^\p{Lu}\s.\d]+?)_(?<late>(?:LATE|late)_)?(?<id>\d+)_(?:(?<page>text|link)\.html|(?<fileId>\d{5,})_(?<original>.+))$/su;
const CANVAS =
  /^(?:(?<name>[^\p{Lu}\s.]*?)_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[A-Za-z\d]+)_(?:(?<page>text|link)\.html|(?<fileId>\d+)_(?<original>.+))$/su;
const MOODLE =
  /^(?<key>(?<name>.*?)(?:_(?<id>\d+))?)_assignsubmission_(?<plugin>[a-z\d]+)(?:_(?<original>.*))?$/s;
const BLACKBOARD =
  /^(?<prefix>.+?_.+?)_(?<word>[\p{L}\p{M} ]+)_(?<time>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|(?<receipt>\.txt))?$/su;
const BRIGHTSPACE =
  /^(?<key>(?<id>\d+)-\d+ - (?<name>.+?)) ?- (?<time>[^-]*\d{4}[^-]*?|\d{4}-\d\d-\d\d[^-]*?)(?: - (?<original>.+))?$/s;

const LONGEST_NAME = 400;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** A student's own name for a file can look like a part of a label, so there may be several readings. */
export function labelsOf(name: string): Label[] {
  if (name.length > LONGEST_NAME) return [];
  return [moodle, blackboard, brightspace, quiz, team, canvas].flatMap((read) => read(name) ?? []);
}

function quiz(text: string): Label | undefined {
  const groups = CANVAS_QUIZ.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { key, name, id, question, fileId, original } = groups;
  const formerKey = `${key}_question_${question}`;
  return { site: 'canvas', id, name: name || id, key, original, fileId, isQuiz: true, formerKey };
}

function team(text: string): Label | undefined {
  const groups = CANVAS_TEAM.exec(text)?.groups;
  return groups && { ...canvasLabel(groups), isTeam: true, formerKey: groups.name };
}

function canvas(text: string): Label | undefined {
  const groups = CANVAS.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { name = '', id } = groups;
  // Only anonymous marking leaves out the name. Others are dates: 2024_10_15_prime.py.
  const isDate = /(^|_)\d+(_|$)/.test(name) || (!name && !id.startsWith('anon_'));
  return isDate ? undefined : canvasLabel(groups);
}

function canvasLabel(groups: Record<string, string>): Label {
  const { name = '', id, late, fileId, page, original = `${page}.html` } = groups;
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
  const { prefix: key, word, time, receipt, original = receipt ? 'receipt.txt' : '' } = groups;
  const isTranslated = word !== 'attempt';
  // The download itself is called gradebook_COURSE_TITLE_TIME.
  if (isTranslated && original === '') return undefined;
  const id = key.slice(key.lastIndexOf('_') + 1);
  const attempt = Number(time.replaceAll('-', ''));
  const page = receipt ? 'receipt' : undefined;
  return { site: 'blackboard', id, name: id, key, original, attempt, page, isTranslated };
}

function brightspace(text: string): Label | undefined {
  const groups = BRIGHTSPACE.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { key, id, name, time, original = '' } = groups;
  // A day, a year and a time, which "2026-2027 - Period 1 - Fall 2026" lacks.
  if (time.split(/\d+/).length <= 3) return undefined;
  return { site: 'brightspace', id, name, key, original, attempt: timeOf(time) };
}

/** "Dec 5, 2024 1149 AM" or "5 December 2024 2349". A date with any other word is not guessed at. */
function timeOf(text: string): number | undefined {
  const words: string[] =
    text
      .toLowerCase()
      .replaceAll('.', '')
      .match(/\p{L}+|\d+/gu) ?? [];
  const [name = '', ...others] = words.filter((word) => !/^(\d+|am|pm)$/.test(word));
  const month = MONTHS.findIndex((start) => name.startsWith(start));
  const [day, year, ...clock] = words.filter((word) => /\d/.test(word));
  if (month === -1 || others.length > 0 || year?.length !== 4 || clock.length === 0)
    return undefined;
  const time = Number(clock.slice(0, 2).join(''));
  const half = ['am', 'pm'].findIndex((name) => words.includes(name));
  const hour = Math.floor(time / 100);
  const hour24 = half === -1 ? hour : (hour % 12) + 12 * half;
  return Date.UTC(Number(year), month, Number(day), hour24, time % 100);
}
