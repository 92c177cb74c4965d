/** Ways to read a game that need no knowledge of its wording. */
import leven from 'leven';
import type { Finding } from '../core/finding.js';
import { type OutputLine, outputLines } from '../core/output.js';
import type { Run } from '../core/run.js';
import { wordsIn } from '../dialogue/text.js';
import { mishapOf } from '../engine/endings.js';
import type { Session } from '../engine/session.js';

/** A phrase may have one wrong letter in so many, which is too few to turn it into its opposite. */
const LETTERS_PER_SLIP = 6;
const MOST_WORDS = 60;
/** These keep the reading quick, whatever a program prints. */
const MOST_LINES_A_TURN = 60;
const LONGEST_LINE = 1000;
export const TRIES_FOR_A_CHANGE = 12;

export interface Match {
  phrase: string;
  isExact: boolean;
}

/** The lines before each reply and after the last, prompts included. */
export function linesByTurn(run: Run, most = MOST_LINES_A_TURN): OutputLine[][] {
  const screens = range(0, run.turns.length).map((): OutputLine[] => []);
  for (const line of outputLines(run))
    screens[line.turn].push({ ...line, text: line.text.slice(0, LONGEST_LINE) });
  return screens.map((lines) => lines.slice(-most));
}

/** What followed each line of the case, up to the next one or until we asked to leave. */
export function responsesIn(run: Run): OutputLine[][] {
  const screens = linesByTurn(run);
  const responses: OutputLine[][] = [];
  for (const [turn, { role, line, prompt }] of run.turns.entries()) {
    if (role === 'leave' && (line !== null || prompt !== '')) break;
    if (role === 'data') responses.push([]);
    responses.at(-1)?.push(...screens[turn + 1]);
  }
  return responses;
}

export function textOf(lines: OutputLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** Each list without what all of them hold, which leaves out banners, rules and prompts. */
export function withoutCommon<T extends string | OutputLine>(lists: T[][]): T[][] {
  const keyOf = (item: T): string => (typeof item === 'string' ? item : item.text);
  const sets = lists.map((list) => new Set(list.map(keyOf)));
  return lists.map((list) => list.filter((item) => !sets.every((set) => set.has(keyOf(item)))));
}

/** Forced draws hide a `random.seed(7)`, so `play` must leave the program to its own chance. */
export async function neverChanges(play: () => Promise<unknown>): Promise<boolean> {
  const first = await play();
  for (let tries = 1; tries < TRIES_FOR_A_CHANGE; tries++)
    if ((await play()) !== first) return false;
  return true;
}

/** The longest of the phrases that a line holds, since "very cold" holds "cold". */
export function phraseIn(line: string, phrases: readonly string[]): Match | undefined {
  const words = wordsIn(line).slice(0, MOST_WORDS);
  for (const phrase of phrases.toSorted((a, b) => b.length - a.length)) {
    const letters = wordsIn(phrase).join('');
    const allowed = Math.floor(letters.length / LETTERS_PER_SLIP);
    const slips = fewestSlips(words, letters, allowed);
    if (slips <= allowed) return { phrase, isExact: slips === 0 };
  }
  return undefined;
}

function fewestSlips(words: string[], letters: string, allowed: number): number {
  let fewest = Infinity;
  for (let start = 0; start < words.length; start++) {
    let stretch = '';
    for (const word of words.slice(start)) {
      stretch += word;
      if (stretch.length > letters.length + allowed) break;
      if (stretch.length >= letters.length - allowed)
        fewest = Math.min(fewest, leven(stretch, letters));
    }
  }
  return fewest;
}

/** As `mishapOf`, but a game may go on asking, and crash when its input ends. */
export function mishapIn(session: Session, run: Run, understands: boolean): Finding | undefined {
  return run.turns.at(-1)?.line === null ? undefined : mishapOf(run, session, understands);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
