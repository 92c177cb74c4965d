/** A student whose answers are those of a known mistake gets its hint. */
import { isSameNumber } from '../answers/precision.js';
import { isOmission, isUnreadable, type Reading } from '../answers/reading.js';
import { type Cause, isRight } from '../core/finding.js';
import { roughFacts } from '../dialogue/facts.js';
import { mistakesOf, type Model } from '../exercise/exercise.js';
import type { AnswerKey } from './answer-key.js';
import { crashOf } from './endings.js';
import type { Session } from './session.js';
import { type Answer, readSample, textOf } from './typing.js';

/** `answers` starts with the failure to explain. The mistake must fare the same on all of them. */
export async function hintFor(
  key: AnswerKey,
  session: Session,
  answers: Answer[],
): Promise<Cause | undefined> {
  const [{ reading: fault }] = answers;
  if (fault.verdict !== 'fail' || fault.claim === undefined) return undefined;
  // A second, different fault neither confirms nor refutes this one.
  const telling = answers.filter(({ reading }) => isRight(reading) || isSameFault(reading, fault));
  for (const mistake of mistakesOf(key.exercise)) {
    if (!(await faresTheSame(mistake, key, session, telling))) continue;
    const text = await key.models.docstring(mistake);
    const code = key.exercise.isBuiltIn ? 'usual-mistake' : 'hint';
    return text === '' ? undefined : { code, detail: { text } };
  }
  return undefined;
}

async function faresTheSame(
  mistake: Model,
  key: AnswerKey,
  session: Session,
  answers: Answer[],
): Promise<boolean> {
  const givesAnswer = key.hooks.givesAnswer ?? key.reader.givesAnswer;
  for (const [index, answer] of answers.entries()) {
    const { input, expected, reading } = answer;
    const run = await key.models.run(mistake, answer.case);
    if (crashOf(run, roughFacts(''))) return false;
    const printed = { input, text: textOf(key, run, { boilerplate: new Set() }) };
    if (answer.case.role === 'refused') {
      if (isRight(reading) === givesAnswer(printed)) return false;
      continue;
    }
    const theirs = readSample(key, { ...printed, expected }, [], session);
    // A student who rounds may hide, on some cases, what the mistake shows.
    const isRounded =
      key.exercise.plan.answer === 'number' &&
      isRight(reading) &&
      isRight(key.reader.read({ ...answer, expected: printed }, []));
    if (!isRounded && !areAlike(reading, theirs, index === 0)) return false;
  }
  return true;
}

function isSameFault(a: Reading, b: Reading): boolean {
  return a.code === b.code && a.detail?.name === b.detail?.name;
}

function areAlike(student: Reading, mistake: Reading, isShown: boolean): boolean {
  if (isRight(student)) return isRight(mistake);
  // It may have a second fault, which a bare yes or no could not tell from the first.
  if (isRight(mistake)) return !isShown && !['true', 'false'].includes(student.claim ?? '');
  // Neither gives an answer.
  if (mistake.verdict === 'review') return isOmission(student) && isUnreadable(mistake);
  const [mine = '', theirs = ''] = [student.claim, mistake.claim];
  const areNumbers = !Number.isNaN(Number(mine) + Number(theirs));
  return (
    isSameFault(student, mistake) && (mine === theirs || (areNumbers && isSameNumber(mine, theirs)))
  );
}
