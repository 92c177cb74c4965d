/** Reads which answer the ball gave in each run. What all of them print is no part of it. */
import { FORTUNES } from '../../../exercises/eight-ball.js';
import { doubt, type Finding, remark, RIGHT, wrong } from '../../core/finding.js';
import { type OutputLine, spanOver } from '../../core/output.js';
import type { Run } from '../../core/run.js';
import { wordsIn } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import {
  type Match,
  mishapIn,
  phraseIn,
  responsesIn,
  textOf,
  withoutCommon,
} from '../observing.js';

export const ANSWERS = FORTUNES.map(({ answer }) => answer);
/** "Yes" stands inside many sentences, so it is looked for apart from the others. */
const LONG_ANSWERS = ANSWERS.filter((answer) => answer !== 'Yes');
const BARE_YES = /([:>"'*|!?]|\.\.)\W{0,9}yes\W{0,9}$/i;
const NO_ANSWER = /\bNone$|\b[Ee]rror\b/m;

/** One question, and what the ball said to it. */
export interface Shake {
  run: Run;
  /** Without the lines that every shake has. */
  lines: OutputLine[];
  answers: Match[];
  finding: Finding;
}

export function readShakes(session: Session, runs: Run[]): Shake[] {
  const responses = runs.map((run) => responsesIn(run).flat());
  const varying = withoutCommon(responses);
  const ownWords = withoutCommon(varying.map((lines) => wordsIn(textOf(lines))));
  const isConstant = varying.flat().length === 0;
  return runs.map((run, index) => {
    const lines = (isConstant ? responses : varying)[index];
    const words = new Set(ownWords[index].filter((word) => !/\d/.test(word)));
    const answers = answersIn(lines, words);
    const isSilent = lines.length === 0 && session.facts.inputs === 1;
    const said =
      isConstant && answers.length === 0
        ? isSilent
          ? wrong('silent')
          : doubt('unreadable-answer')
        : checkAnswers(run, lines, answers, words);
    // Only a program that takes the question for a number can have misread it.
    const understands = run.ending.kind === 'crash' && run.ending.error !== 'ValueError';
    const finding = mishapIn(session, run, understands) ?? { ...said, output: spanOver(lines) };
    return { run, lines, answers, finding };
  });
}

export function answerIn({ text }: { text: string }): Match | undefined {
  return phraseIn(text, LONG_ANSWERS);
}

function answersIn(lines: OutputLine[], ownWords: Set<string>): Match[] {
  const answers = lines.flatMap((line) => answerIn(line) ?? []);
  if (answers.length > 0) return answers;
  // An answer may be wrapped, to fit a picture of the ball.
  const wrapped = answerIn({ text: textOf(lines) });
  if (wrapped) return [wrapped];
  const isYes = ({ text }: OutputLine): boolean =>
    BARE_YES.test(text) || String(wordsIn(text).filter((word) => ownWords.has(word))) === 'yes';
  return lines.some(isYes) ? [{ phrase: 'Yes', isExact: true }] : [];
}

function checkAnswers(
  { turns }: Run,
  lines: OutputLine[],
  answers: Match[],
  ownWords: Set<string>,
): Finding {
  const text = textOf(lines);
  if (joinsTwo(text)) return wrong('fortunes-joined', {}, { code: 'missing-comma' });
  if (answers.length === 0)
    return ownWords.size === 0 || NO_ANSWER.test(text)
      ? wrong('no-fortune')
      : doubt('own-fortunes');
  const [{ phrase, isExact }] = answers;
  // A reply of ours after the question may have been taken for another question.
  if (answers.some((other) => other.phrase !== phrase))
    return (turns.at(-1)?.role === 'data' ? wrong : doubt)('several-fortunes');
  return isExact ? RIGHT : remark('misspells-phrase', { phrase });
}

/** Python joins two strings that have no comma between them, and adds no space. */
function joinsTwo(text: string): boolean {
  const plain = (some: string): string =>
    some
      .toLowerCase()
      .replace(/[^a-z\s]/g, '')
      .replace(/ +/g, ' ');
  const said = plain(text);
  const held = ANSWERS.map(plain).filter((answer) => said.includes(answer));
  return held.some((first) => held.some((next) => first !== next && said.includes(first + next)));
}
