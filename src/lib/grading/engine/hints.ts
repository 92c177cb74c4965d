/** A student whose answers are those of a known mistake gets its hint. */
import { type Finding, isOmission, RIGHT } from '../answers/finding.js';
import { isSameNumber } from '../answers/precision.js';
import { judge, type Try } from './manner.js';
import { type Mistake, type Quiz, roleOf } from './quiz.js';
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
  const givesAnswer = quiz.givesAnswer ?? quiz.reader.givesAnswer;
  for (const { question, model, finding, text: own } of tries) {
    const text = await mistake.answer(question);
    if (text === undefined) return false;
    if (roleOf(quiz.plan, question) === 'refused') {
      if ((finding.kind === 'wrong') !== givesAnswer({ question, text })) return false;
      continue;
    }
    const theirs = judge(quiz, { question, model, text }, [], session);
    // A student who rounds may hide, on some cases, what the mistake shows.
    const isRounded =
      quiz.plan.answer === 'number' &&
      finding === RIGHT &&
      quiz.reader.read({ question, model: text, text: own }, []) === RIGHT;
    if (!isRounded && !areAlike(finding, theirs, question === tries[0].question)) return false;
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
  const areNumbers = !Number.isNaN(Number(mine) + Number(theirs));
  return (
    student.problem === mistake.problem &&
    (mine === theirs || (areNumbers && isSameNumber(mine, theirs)))
  );
}
