/** Ways to read a game that need no knowledge of its wording. */
import leven from 'leven';
import type { Finding } from './legacy.js';
import type { Run } from '../core/run.js';
import type { Session } from './legacy.js';
import { wordsIn } from '../dialogue/text.js';

/** A phrase may have one wrong letter in so many, which is too few to turn it into its opposite. */
const LETTERS_PER_SLIP = 6;
const MOST_WORDS = 60;

export interface Match {
  phrase: string;
  isExact: boolean;
}

/** Each list without what all of them hold, which leaves out banners, rules and prompts. */
export function withoutCommon(lists: string[][]): string[][] {
  const sets = lists.map((list) => new Set(list));
  const common = new Set(lists[0]?.filter((item) => sets.every((set) => set.has(item))));
  return lists.map((list) => list.filter((item) => !common.has(item)));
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

/** As `session.mishap`, but a game may go on asking, and crash when its input ends. */
export function mishapIn(session: Session, run: Run, understands: boolean): Finding | undefined {
  return run.turns.at(-1)?.line === null ? undefined : session.mishap(run, understands);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
