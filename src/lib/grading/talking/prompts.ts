/** What a program's questions mean, as far as their wording tells. */
import { plainLines } from './text.js';
import type { Ask } from '../backends/run.js';

const YES_OR_NO = /\by(es)?\b['")\]]?\s*(\/|\||,|\\|or)\s*['"([]?no?\b|\(y\)es|\[y\]es/i;
const CLOSED_QUESTION =
  /(^|[.!,]\s+)\W*((do|would|are|shall|should|will) (you|we|i)|want to|wanna|ready)\b[^?]*\?|\b(again|another( \w+)?|continue|more)\s*\?|\b(y|yes)\b\W* (to|for|if)\b/i;
const OPEN_QUESTION = /\b(what|which|how many)\b|\b(ask|guess|try) again\b.*:\s*$/i;
const PAUSE =
  /\b(press|hit|push|tap)\W+(the\W+)?(enter|return|any (key|button))\b|^\W*enter\W+to \w+/i;
const REQUEST = /\b(enter|type|input|give|provide|insert|choose|pick|select|tell me|write)\b/i;
const NAME = /\b(your|ur|player(\s*\w+)?'?s?) (first )?name\b|who are you|call you|^\W*name\W*$/i;

const TO_STOP = String.raw`(?:to|when|if|once|for)\b[\w' ]{0,18}?\b(?:stop|quit|exit|end|finish|done|leave|terminat|calculat)`;
const WORD = String.raw`(['"‘“]?)(-?\w+)['"’”)\]>]*`;
const WORD_THEN_STOP = new RegExp(String.raw`${WORD}\s+${TO_STOP}`, 'gi');
const STOP_THEN_WORD = new RegExp(
  String.raw`(?:${TO_STOP}\w*,? (?:just )?(?:type|enter|press)|(?:end|finish|stop)\w* (?:it )?with) (?:an? )?${WORD}`,
  'gi',
);
const USUAL_STOP_WORD = /^(-?\d+|[a-z]|quit|exit|done|stop|end|finish(ed)?|no|bye)$/i;
const MEANS_BLANK = /^(enter|return|blank|empty|line|nothing)$/i;

/** The question being asked. A bare `input()` or `input("> ")` follows one that was printed. */
export function questionOf({ said, prompt }: Ask): string {
  const asked = plainLines(prompt).at(-1) ?? '';
  if (/\p{L}{2}/u.test(asked.replace(YES_OR_NO, ''))) return asked;
  const lines = plainLines(`${said}\n${prompt}`);
  const start = lines.findLastIndex((line) => /\p{L}{2}/u.test(line.replace(YES_OR_NO, '')));
  return lines.slice(Math.max(start, 0)).join(' ');
}

export function asksYesOrNo(question: string): boolean {
  return (
    YES_OR_NO.test(question) || (CLOSED_QUESTION.test(question) && !OPEN_QUESTION.test(question))
  );
}

/** "Press Enter to go on", but not "Type a word and press Enter". */
export function asksForEnter(question: string): boolean {
  const pause = PAUSE.exec(question);
  return (
    pause !== null &&
    !/\b(and|then|or)\W*$|\($/i.test(question.slice(0, pause.index)) &&
    !REQUEST.test(question.slice(0, pause.index))
  );
}

export function asksForName(question: string): boolean {
  return NAME.test(question);
}

/** Whether a printed line is a prompt, and so no answer. */
export function isPrompt(line: string): boolean {
  return (
    (/[?:>]\W*$/.test(line) && !/<.*>\W*$/.test(line)) ||
    YES_OR_NO.test(line) ||
    /^\W*(please )?(enter|type|press)\b/i.test(line)
  );
}

/** The words that a text offers for stopping, as in "(q to quit)". A blank line is ''. */
export function stopWordsIn(text: string): string[] {
  const offers = [...text.matchAll(WORD_THEN_STOP), ...text.matchAll(STOP_THEN_WORD)];
  return offers.flatMap(([, quoteMark, word]) => {
    if (MEANS_BLANK.test(word)) return [''];
    return quoteMark !== '' || USUAL_STOP_WORD.test(word) ? [word] : [];
  });
}
