import { plainLines } from './text.js';
import type { Ask } from '../backends/run.js';
import { questionOf } from './prompts.js';

export interface MenuEntry {
  key: string;
  label: string;
}

const ENTRY_FORMS = [
  // "1. Check a number", "[q] Quit", several to a line or not
  /(?:^|[\s,|])[[(]?(\d|[a-z])(?:[\])]|[.:]|\s?[-=]+>?(?=\s))[.:]?\s*(\p{L}.*?)(?=[\s,|]+[[(]?(?:\d|[a-z])(?:[\]).:]|\s?[-=]\s)|$)/giu,
  // "Press 1 to convert", "2 for yards"
  /(?:^|[\s,(])['"]?(\d|[a-z])['"]? (?:to|for|if) (\p{L}.*?)(?=[\s,]+['"]?(?:\d|[a-z])['"]? (?:to|for|if) |$)/giu,
];
const ASKS_FOR_CHOICE = /choice|choose|option|select|pick|which|menu|what (would|do) you|command/i;
const LEAVES = /^\W*(quit|exit|stop|end|leave|close|no|done|goodbye)\b/i;

/** The entries on offer, or none if this question is not a menu. */
export function menuOf(ask: Ask): MenuEntry[] {
  const lines = plainLines(`${ask.said}\n${ask.prompt}`).slice(-15);
  const entries = lines.flatMap(entriesOn);
  if (new Set(entries.map(({ key }) => key)).size < 2) return [];
  // Numbered lines may only be a list of rules, above a question that asks for something else.
  const question = questionOf(ask);
  const isOffered = ASKS_FOR_CHOICE.test(question) || entriesOn(question).length > 0;
  return isOffered || entries.some(isExit) ? entries : [];
}

export function isExit({ label }: MenuEntry): boolean {
  return LEAVES.test(label);
}

function entriesOn(line: string): MenuEntry[] {
  const readings = ENTRY_FORMS.map((form) => [...line.matchAll(form)]);
  const fullest = readings.reduce((a, b) => (b.length > a.length ? b : a));
  return fullest.map(([, key, label]) => ({ key, label }));
}
