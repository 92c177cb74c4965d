import { plainLines } from './text.js';
import type { Ask } from '../core/run.js';
import { ASKS, OFFERS } from './phrases.js';
import { questionOf } from './prompts.js';

export interface MenuEntry {
  key: string;
  label: string;
}

const MOST_LINES = 15;

/** The entries on offer, or none if this question is not a menu. */
export function menuOf(ask: Ask): MenuEntry[] {
  const lines = plainLines(`${ask.said}\n${ask.prompt}`).slice(-MOST_LINES);
  const entries = lines.flatMap(entriesOn);
  if (new Set(entries.map(({ key }) => key)).size < 2) return [];
  // Numbered lines may only be a list of rules, above a question that asks for something else.
  const question = questionOf(ask);
  const isOffered = ASKS.choice.test(question) || entriesOn(question).length > 0;
  return isOffered || entries.some(isExit) ? entries : [];
}

export function isExit({ label }: MenuEntry): boolean {
  return OFFERS.exit.test(label);
}

function entriesOn(line: string): MenuEntry[] {
  const readings = [OFFERS.keyedEntry, OFFERS.spokenEntry].map((form) => [...line.matchAll(form)]);
  const fullest = readings.reduce((a, b) => (b.length > a.length ? b : a));
  return fullest.map(([, key, label]) => ({ key, label }));
}
