/** What a program's questions mean, as far as their wording tells. */
import { plainLines } from './text.js';
import type { Ask } from '../core/run.js';
import { ASKS, OFFERS } from './phrases.js';

const LONGEST_QUESTION = 1000;

/** The question being asked. A bare `input()` or `input("> ")` follows one that was printed. */
export function questionOf({ said, prompt }: Ask): string {
  const asked = plainLines(prompt).at(-1) ?? '';
  if (/\p{L}{2}/u.test(asked.replace(ASKS.yesOrNo, ''))) return asked;
  const lines = plainLines(`${said}\n${prompt}`);
  const start = lines.findLastIndex((line) => /\p{L}{2}/u.test(line.replace(ASKS.yesOrNo, '')));
  return lines.slice(Math.max(start, 0)).join(' ').slice(0, LONGEST_QUESTION);
}

export function asksYesOrNo(question: string): boolean {
  return (
    ASKS.yesOrNo.test(question) ||
    (ASKS.closedQuestion.test(question) && !ASKS.openQuestion.test(question))
  );
}

/** "Press Enter to go on", but not "Type a word and press Enter". */
export function asksForEnter(question: string): boolean {
  const pause = ASKS.pause.exec(question);
  return (
    pause !== null &&
    !ASKS.andThen.test(question.slice(0, pause.index)) &&
    !ASKS.request.test(question.slice(0, pause.index))
  );
}

export function asksForName(question: string): boolean {
  return ASKS.name.test(question);
}

/** Whether a printed line is a prompt, and so no answer. */
export function isPrompt(line: string): boolean {
  if (line.length > LONGEST_QUESTION) return false;
  return (
    (/[?:>]\W*$/.test(line) && !/<.*>\W*$/.test(line)) ||
    ASKS.yesOrNo.test(line) ||
    ASKS.command.test(line)
  );
}

/** The words that a text offers for stopping, as in "(q to quit)". A blank line is ''. */
export function stopWordsIn(text: string): string[] {
  const offers = [...text.matchAll(OFFERS.wordThenStop), ...text.matchAll(OFFERS.stopThenWord)];
  return offers.flatMap(([, quoteMark, word]) => {
    if (OFFERS.blankLine.test(word)) return [''];
    return quoteMark !== '' || OFFERS.usualStopWord.test(word) ? [word] : [];
  });
}
