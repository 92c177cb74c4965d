import { playThrough } from './play-through.js';
import type { Rubric } from '../marking/rubric.js';
import type { Ask } from '../backends/run.js';
import { questionOf } from '../talking/prompts.js';
import type { Line } from '../talking/speaker.js';

/** Columns that exist whether they are numbered from 0 or from 1, and never more than fit. */
const GAMES = ['1212121', '112233445566', '1223343445', '123456654321123456654321'];

export const rubric = (): Rubric => ({
  examine(session) {
    const edges = [lastColumn, column('1'), lastColumn, column('2')];
    const games = [...GAMES.map((moves) => [...moves].map(column)), edges].map((lines) => ({
      lines,
      topic: /play|start|two|human/i,
      replyTo,
    }));
    return playThrough(session, games, 'runs out of time or memory, perhaps in search of a move');
  },
});

function column(number: string): Line {
  return (ask) => {
    const [, first] = /\b(a) ?(?:-|to) ?[g-i]\b/i.exec(questionOf(ask)) ?? [];
    return first ? String.fromCharCode(first.charCodeAt(0) + Number(number) - 1) : number;
  };
}

/** The last column that the question itself offers, as in "(1-9)". */
function lastColumn(ask: Ask): string {
  const range = /\b(?:[01] ?(?:-|to|and) ?([3-9])|a ?(?:-|to) ?([g-i]))\b/i.exec(questionOf(ask));
  return range?.[1] ?? range?.[2] ?? '6';
}

function replyTo(question: string): string | undefined {
  if (/(how many|number of) players|1 or 2 players/i.test(question)) return '2';
  if (/(how many|number of) (rows|columns)|width|height/i.test(question)) return '8';
  return /\bx\W+or\W+o\b/i.test(question) ? 'X' : undefined;
}
