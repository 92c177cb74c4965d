/** A student whose answers are those of a known mistake gets its hint. */
import { type Finding, isOmission } from '../answers/finding.js';
import { isSameNumber } from '../answers/precision.js';
import { isNumber } from '../talking/text.js';
import { judge, type Try } from './manner.js';
import type { Mistake, Quiz } from './quiz.js';
import type { Session } from './session.js';

/** `tries` starts with the failure to explain. The mistake must fare the same on all of them. */
export async function hintFor(
  quiz: Quiz,
  session: Session,
  tries: Try[],
): Promise<string | undefined> {
  const [{ finding: fault }] = tries;
  if (fault.kind !== 'wrong' || fault.claim === undefined) return undefined;
  // A second, different fault neither confirms nor refutes this one.
  const telling = tries.filter(
    ({ finding }) =>
      finding.kind === 'right' || ('problem' in finding && finding.problem === fault.problem),
  );
  for (const mistake of quiz.mistakes) {
    if (await faresTheSame(mistake, quiz, session, telling)) return mistake.hint();
  }
  return undefined;
}

async function faresTheSame(
  mistake: Mistake,
  quiz: Quiz,
  session: Session,
  tries: Try[],
): Promise<boolean> {
  for (const { question, model, finding } of tries) {
    const text = await mistake.answer(question);
    if (text === undefined) return false;
    const sample = { question, model, text };
    const isAlike =
      model === ''
        ? (finding.kind === 'wrong') === (quiz.givesAnswer ?? quiz.reader.givesAnswer)(sample)
        : areAlike(finding, judge(quiz, sample, [], session), question === tries[0].question);
    if (!isAlike) return false;
  }
  return true;
}

function areAlike(student: Finding, mistake: Finding, isShown: boolean): boolean {
  if (student.kind !== 'wrong') return student.kind === mistake.kind;
  // It may have a second fault, which a bare yes or no could not tell from the first.
  if (mistake.kind === 'right') return !isShown && !['true', 'false'].includes(student.claim ?? '');
  // Neither gives an answer.
  if (mistake.kind !== 'wrong') return isOmission(student) && mistake.kind === 'absent';
  const [mine = '', theirs = ''] = [student.claim, mistake.claim];
  const isSame =
    mine === theirs || (isNumber(mine) && isNumber(theirs) && isSameNumber(mine, theirs));
  return isSame && student.problem === mistake.problem;
}
