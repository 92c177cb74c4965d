/** Marks a program on a quiz: finds its manner, holds it through all the cases, and explains a failure. */
import { doubt, omission, RIGHT, wrong, wrongClaim } from '../answers/finding.js';
import { outputOf } from '../core/run.js';
import type { Case } from '../exercise/plan.js';
import { SAYS } from '../dialogue/phrases.js';
import { stopWordsIn } from '../dialogue/prompts.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { noValueIn } from './attempt.js';
import { findManner } from './find-manner.js';
import { hintFor } from './hints.js';
import { ask, type Manner, mishapOf, readRun, textOf, type Try } from './manner.js';
import { casesOf, type Quiz, type Role, roleOf } from './quiz.js';
import { type Mark, mostTelling } from './result.js';
import type { Details, Session } from './session.js';

const NO_ANSWER = 'a refusal: there is no answer for this';
const ROLES: Role[] = ['ordinary', 'edge', 'optional', 'refused'];

export async function examine(quiz: Quiz, session: Session): Promise<void> {
  const { plan } = quiz;
  // Drawn first, so that the cases do not depend on how long the search for a manner takes.
  const later = [...casesOf(quiz, session.random).slice(2), ...plan.optional, ...plan.refused];
  const { manner, tries, isUnderstood } = await findManner(quiz, session);
  const { shape } = manner;
  const marked = new Map<Mark, Try & { role: Role }>();
  const record = (tried: Try, role: Role): void => {
    const details = { ...detailsOf(manner, tried.question, role), got: tried.text };
    session.record(tried.run, tried.model || NO_ANSWER, tried.finding, details);
    marked.set(session.marks[session.marks.length - 1], { ...tried, role });
  };
  for (const tried of tries) record(isUnderstood ? orMissed(tried, 'ordinary') : tried, 'ordinary');

  // A program that says "0 to quit" cannot be asked about 0.
  const stopWords = stopWordsIn(outputOf(tries[0].run));
  for (const role of isUnderstood ? ROLES : []) {
    for (const original of later.filter((question) => roleOf(plan, question) === role)) {
      const question = shape.fit?.(original) ?? original;
      const [firstLine] = shape.lines(question);
      if (role !== 'refused' && stopWords.some((word) => word === firstLine)) continue;
      const tried = await (role === 'refused' ? askRefused : askAnswered)(
        quiz,
        session,
        manner,
        question,
        role,
      );
      if (tried !== undefined) record(tried, role);
    }
  }

  if (shape.doubt !== undefined) session.revise(doubt(shape.doubt));
  else if (shape.source)
    session.remarks.add('asks for nothing, so the cases were put in place of its own value');
  quiz.finish?.(session);
  await explain(quiz, session, marked);
}

function detailsOf({ shape }: Manner, question: Case, role: Role): Details {
  return { isEdge: role !== 'ordinary', input: shape.source && `${question.join('\n')}\n` };
}

async function askAnswered(
  quiz: Quiz,
  session: Session,
  manner: Manner,
  question: Case,
  role: Role,
): Promise<Try | undefined> {
  const model = await quiz.answer(question);
  const details = detailsOf(manner, question, role);
  const run = await ask(quiz, session, manner, question, { expected: model, details });
  const tried = readRun(quiz, session, manner, { question, model, run });
  const mishap = mishapOf(session, manner, run, true);
  if (role !== 'optional') return mishap ? { ...tried, finding: mishap } : orMissed(tried, role);
  const isRefused =
    mishap !== undefined || tried.finding.kind === 'absent' || soundsLikeRefusal(tried.text);
  return isRefused ? undefined : tried;
}

async function askRefused(
  quiz: Quiz,
  session: Session,
  manner: Manner,
  question: Case,
): Promise<Try> {
  const mayCrash = quiz.plan.refusal === 'any';
  const run = await ask(quiz, session, manner, question, {
    expected: NO_ANSWER,
    mayRunLong: mayCrash ? 'never ends on an input that has no answer' : undefined,
    details: detailsOf(manner, question, 'refused'),
  });
  const text = textOf(quiz, run, manner);
  // Raising an error on purpose is a refusal.
  const isRaised =
    run.ending.kind === 'crash' && /(^|:)\s*(raise|assert)\b/.test(run.ending.location?.text ?? '');
  const mishap = mayCrash || isRaised ? undefined : mishapOf(session, manner, run, true);
  const isAnswered = (quiz.givesAnswer ?? quiz.reader.givesAnswer)({ question, text });
  const finding = isAnswered
    ? wrongClaim('an answer', 'gives an answer where there is none')
    : (mishap ?? RIGHT);
  return { question, model: '', run, text, finding };
}

/** A program that has answered other cases, and plainly does not answer this one, has missed it. */
function orMissed(tried: Try, role: Role): Try {
  const { finding, run, text } = tried;
  if (finding.kind !== 'absent') return tried;
  const isSilent = text === '' && run.ending.kind === 'done';
  // On an ordinary case, a refusal may be a limit that the teacher allows.
  const isTurnedAway = role === 'edge' && (soundsLikeRefusal(text) || SAYS.farewell.test(text));
  if (isSilent)
    return {
      ...tried,
      finding: wrong('no branch of the program covers this input', 'prints no answer'),
    };
  if (isTurnedAway)
    return { ...tried, finding: omission('turns away an input that has an answer') };
  return { ...tried, finding: noValueIn(text) ?? finding };
}

async function explain(
  quiz: Quiz,
  session: Session,
  marked: Map<Mark, Try & { role: Role }>,
): Promise<void> {
  const failures = session.marks.filter(({ verdict }) => verdict === 'fail');
  const evidence = failures.length > 0 ? mostTelling(failures) : undefined;
  const shown = evidence && marked.get(evidence);
  if (evidence === undefined || shown === undefined) return;
  const others = [...marked.values()].filter((other) => other !== shown);
  const alike = others.filter(({ role }) => role === shown.role);
  const passed = others.filter(({ role, finding }) => role !== shown.role && finding === RIGHT);
  evidence.cause = (await hintFor(quiz, session, [shown, ...alike, ...passed])) ?? evidence.cause;
}
