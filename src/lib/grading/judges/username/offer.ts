/** Offers names, and finds at which question a program takes one. */
import type { Run } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { answerLines } from '../../dialogue/replies.js';
import { wordsIn } from '../../dialogue/text.js';
import { ASKS, TOPIC } from './phrases.js';

const MOST_LINES = 40;
const SMALL_TALK: [RegExp, string][] = [
  [ASKS.forPassword, 'Tr0mbone!42'],
  [ASKS.forEmail, 'someone@example.com'],
  [ASKS.forAge, '21'],
];

export interface Offer {
  names: string[];
  run: Run;
  /** The reply and the next question, without the name and without numbers. */
  lines: string[];
}

/** The names are typed in turn, and the reply is that to the last. */
export async function offer(session: Session, names: string[]): Promise<Offer> {
  const isForName = (question: string): boolean =>
    ASKS.forUsername.test(question) && !asksYesOrNo(question);
  const run = await session.run({
    lines: names,
    topic: TOPIC,
    isData: isForName,
    replyTo: (question) =>
      isForName(question) ? undefined : SMALL_TALK.find(([asks]) => asks.test(question))?.[1],
    expected: 'a verdict on the name',
    // A greeting that is picked by chance must not make two replies differ.
    seed: 0,
  });
  const lines = answerLines(run, { withPrompts: true }).slice(0, MOST_LINES);
  return { names, run, lines: withoutNames(lines, names) };
}

/** Leaves the words and pictures that are no part of a name, with `#` for any that has a digit. */
export function withoutNames(lines: string[], names: string[]): string[] {
  const echo = new Set(names.flatMap(wordsIn));
  const plain = (word: string): string[] => {
    if (wordsIn(word).some((part) => echo.has(part))) return [];
    return [/\d/.test(word) ? '#' : word];
  };
  return lines
    .map((line) => (line.match(/[\p{L}\d'’]+|[#\p{So}]/gu) ?? []).flatMap(plain).join(' '))
    .filter((line) => line !== '');
}
