/** The judge of every exercise in which a case has one right answer. */
import { withoutEcho } from '../answers/echo.js';
import { isUnreadable, type Reading, wrongClaim } from '../answers/reading.js';
import { type Case, describeCase, inputKey, isTyped, ROLES } from '../core/case.js';
import { type Check, covered } from '../core/check.js';
import { type Cause, doubt, isRight, remark, RIGHT, wrong } from '../core/finding.js';
import { outputOf, type Run } from '../core/run.js';
import { SAYS } from '../dialogue/phrases.js';
import { questionOf, stopWordsIn } from '../dialogue/prompts.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import type { AnswerKey } from './answer-key.js';
import { type Attempt, noValueIn } from './attempt.js';
import { casesOf, OWN_CASES, ownCases } from './choose-cases.js';
import { findTyping } from './find-typing.js';
import { hintFor } from './hints.js';
import { rehearse } from './rehearse.js';
import type { Judge, Session } from './session.js';
import {
  type Answer,
  ask,
  type AskTerms,
  checkOf,
  mishapWith,
  readAnswer,
  textOf,
  tookAll,
} from './typing.js';

/** A batch costs as much as this many runs. */
const FEW_CASES = 8;
/** A crash that only means that the program does not take this kind of value. */
const FROM_CONVERSION = /invalid literal|could not convert|NumberFormat|InputMismatch/;

/** More checks of a program that has answered the folder's cases rightly, typed in this way. */
export type Sequel = (
  session: Session,
  typing: Attempt['typing'],
  answers: Answer[],
) => AsyncIterable<Check>;

export function casesJudge(key: AnswerKey, sequel?: Sequel): Judge {
  return async function* (session) {
    const { plan, isBuiltIn } = key.exercise;
    // Drawn first, so that the cases do not depend on how long the search takes.
    const drawn = casesOf(plan, key.hooks, session.random);
    const cases = key.hooks.draw ? drawn.slice(0, -OWN_CASES) : drawn;
    const found = await findTyping(key, session);
    const { shape } = found.typing;
    const answers: Answer[] = [];
    for await (const answer of answersTo(cases, key, session, found)) {
      answers.push(answer);
      yield { ...checkOf(key, answer), findCause: () => causeOf(answer, answers, key, session) };
    }
    if (shape.source && !shape.doubt) yield { finding: remark('own-value-replaced') };
    if (!answers.every(({ reading }) => isRight(reading))) return;
    if (shape.doubt) yield checkOf(key, { ...answers[0], reading: shape.doubt });
    if (isAlwaysAlike(answers))
      yield checkOf(key, { ...answers[1], reading: wrong('same-answer') });
    yield* key.hooks.finish?.(answers, session.facts) ?? [];
    // A teacher's `checks` may say anything, so there the cases themselves are named.
    yield* isBuiltIn
      ? plan.checks.map(covered)
      : [
          namingCases(
            plan.title,
            answers.map((one) => one.case),
          ),
        ];
    yield* sequel?.(session, found.typing, answers) ?? [];
  };
}

async function* answersTo(
  cases: Case[],
  key: AnswerKey,
  session: Session,
  { typing, answers, isUnderstood }: Attempt,
): AsyncGenerator<Answer> {
  yield* isUnderstood ? answers.map(orMissed) : answers;
  if (!isUnderstood) return;
  const { optional, refused } = key.exercise.plan;
  const all = [...cases, ...(await ownCases(key, session, cases)), ...optional, ...refused];
  const done = key.easy.slice(0, answers.length).map(inputKey);
  // A program that says "0 to quit" cannot be asked about 0.
  const stopWords = stopWordsIn(outputOf(answers[0].run));
  const rehearsed = await rehearseAll(all, key, session, typing, answers);
  for (const part of typing.part === undefined ? [undefined] : key.labels) {
    for (const tried of ROLES.flatMap((role) => all.filter((one) => one.role === role))) {
      const [firstLine] = typing.shape.lines(tried.stdin);
      const wouldQuit = tried.role !== 'refused' && stopWords.some((word) => word === firstLine);
      if (wouldQuit || (part === typing.part && done.includes(inputKey(tried)))) continue;
      const way = { ...typing, part };
      if (tried.role === 'refused') {
        yield await refusalOf(key, session, way, tried);
        continue;
      }
      const quick = rehearsed.get(tried);
      const first = await answerTo(key, session, way, tried, { rehearsed: quick });
      // Only a run of its own can count against a program.
      const isUnsure = first?.run.options === undefined && !(first && isRight(first.reading));
      const answer = quick && isUnsure ? await answerTo(key, session, way, tried) : first;
      if (answer !== undefined) yield answer;
    }
  }
}

/** Most programs that get the easy cases right get all right, which one batch shows far sooner. */
async function rehearseAll(
  cases: Case[],
  key: AnswerKey,
  session: Session,
  { shape, part }: Attempt['typing'],
  easy: Answer[],
): Promise<Map<Case, Run>> {
  const [{ run: control, case: first }] = easy;
  const isPlain = !shape.source && !shape.fit && part === undefined && control.draws.length === 0;
  const isWorthIt = cases.length > FEW_CASES && easy.every(({ reading }) => isRight(reading));
  if (!isPlain || !isWorthIt) return new Map();
  const answered = [first, ...cases.filter(({ role }) => role !== 'refused')];
  return rehearse(session, key.exercise, control, answered, (stdin) => shape.lines(stdin), 0);
}

/** Undefined if the program refuses a case that it may refuse. */
export async function answerTo(
  key: AnswerKey,
  session: Session,
  typing: Attempt['typing'],
  tried: Case,
  terms: AskTerms = {},
): Promise<Answer | undefined> {
  const answer = readAnswer(key, session, typing, await ask(key, session, typing, tried, terms));
  const { run, reading, text } = answer;
  const mishap = mishapWith(typing, run, session, true);
  // Its earlier answers were right, so it is the program that has ended too soon, and not our typing.
  const hasLeft = tried.role === 'edge' && run.ending.kind === 'done' && !tookAll(typing, answer);
  if (hasLeft && isUnreadable(reading) && !key.exercise.isBuiltIn)
    return { ...answer, reading: wrong('stops-early') };
  if (tried.role !== 'optional') return mishap ? { ...answer, reading: mishap } : orMissed(answer);
  if (mishap === undefined)
    return isUnreadable(reading) || soundsLikeRefusal(text) ? undefined : answer;
  const { error, message } = mishap.detail ?? {};
  const isRefused = isRaised(run) || FROM_CONVERSION.test(`${error} ${message}`);
  return isRefused ? undefined : { ...answer, reading: mishap };
}

async function refusalOf(
  key: AnswerKey,
  session: Session,
  typing: Attempt['typing'],
  tried: Case,
): Promise<Answer> {
  const { refusal } = key.exercise.plan;
  const ifStopped = refusal === 'any' ? { finding: doubt('hang-on-refused') } : {};
  const asked = await ask(key, session, typing, tried, { ifStopped });
  const { run } = asked;
  const printed = { input: asked.case.stdin, text: textOf(key, run, typing) };
  const reads = (reading: Reading): Answer => ({ ...asked, ...printed, reading });
  if ((key.hooks.givesAnswer ?? key.reader.givesAnswer)(printed))
    return reads(wrongClaim('an answer', 'answers-refused'));
  if (refusal === 'any' || isRaised(run)) return reads(RIGHT);
  const isSilent = printed.text === '' && run.stderr === '' && run.turns.at(-1)?.role === 'data';
  // An empty line is a usual way to leave, so it needs no word.
  const needsWord = refusal === 'spoken' && tried.stdin.join('') !== '';
  const silence = needsWord && isSilent ? wrong('silent-refusal') : RIGHT;
  return reads(mishapWith(typing, run, session, true) ?? silence);
}

/** Raising an error on purpose is a refusal. */
export function isRaised({ ending }: Run): boolean {
  return ending.kind === 'crash' && /(^|:)\s*(raise|assert)\b/.test(ending.location?.text ?? '');
}

/** A program that has answered other cases, and plainly does not answer this one, has missed it. */
function orMissed(answer: Answer): Answer {
  const { reading, run, text } = answer;
  if (!isUnreadable(reading)) return answer;
  if (text === '' && run.ending.kind === 'done') return { ...answer, reading: wrong('silent') };
  const isTurnedAway = soundsLikeRefusal(text) || SAYS.farewell.test(text) || asksAgain(run);
  // On an ordinary case, a refusal may be a limit that the teacher allows.
  if (isTurnedAway && answer.case.role === 'edge')
    return { ...answer, reading: wrongClaim('', 'turns-away') };
  return { ...answer, reading: noValueIn(text) ?? reading };
}

/** Whether the last of several questions comes again. The first may only be starting a new round. */
function asksAgain({ turns }: Run): boolean {
  const last = turns.findLastIndex(({ role }) => role === 'data');
  const questions = turns.map(questionOf);
  return questions[last] !== questions[0] && questions[last] === questions[last + 1];
}

/** A rounding can make one answer fit cases whose right answers differ. */
function isAlwaysAlike(answers: Answer[]): boolean {
  const differ = answers.some(({ expected }) => expected.text !== answers[0].expected.text);
  return differ && answers.every(({ text }) => text === answers[0].text);
}

async function causeOf(
  answer: Answer,
  answers: Answer[],
  key: AnswerKey,
  session: Session,
): Promise<Cause | undefined> {
  const { role } = answer.case;
  const others = answers.filter((other) => other !== answer);
  const alike = others.filter((other) => other.case.role === role);
  const passed = others.filter((other) => other.case.role !== role && isRight(other.reading));
  const hint = await hintFor(key, session, [answer, ...alike, ...passed]);
  const isConstant = others.length > 1 && new Set(answers.map(withoutEcho)).size === 1;
  const isWrongAnswer = answer.reading.code === 'wrong-answer' && !answer.reading.cause;
  return hint ?? (isConstant && isWrongAnswer ? { code: 'same-every-time' } : undefined);
}

export function namingCases(title: string, cases: Case[]): Check {
  const inputs = cases.map((one) => (isTyped(one) ? one.stdin.join(' and ') : describeCase(one)));
  return covered(`${title}, for ${[...new Set(inputs)].join('; ')}`);
}
