/** Judges a program that asks for nothing, where it need not ask. */
import { withoutEcho } from '../answers/echo.js';
import { doubt, type Finding, RIGHT, UNCHANGED } from '../answers/finding.js';
import { outputOf, type Run } from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import { asCallsOf, canHold, inPlaceOf, kindOf } from '../dialogue/placing.js';
import { numbersIn, plainLines } from '../dialogue/text.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { isFixedText, overLimit, withoutInput } from './endings.js';
import { judge, type Try } from './manner.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

const MOST_PLACES = 12;
/** The answer for a larger one may take long. */
const LARGEST_OWN_NUMBER = 20_000;

/** `plain` is the attempt in which it was run as it stands. Undefined leaves that one's findings. */
export async function onOwnValues(
  quiz: Quiz,
  session: Session,
  plain: Attempt,
): Promise<Attempt | undefined> {
  const [{ run }] = plain.tries;
  const printed = plainLines(outputOf(run));
  const { facts } = session;
  // A bare input() at the end only keeps the window open.
  const asksLittle = run.turns.every(
    ({ prompt, role }) => role !== 'data' || (prompt === '' && run.closing === ''),
  );
  if (run.ending.kind !== 'done' || !asksLittle || facts.names.includes('argv')) return undefined;

  const { source } = session;
  const kind = kindOf(quiz.easy[0]);
  const values = facts.values.filter((value) => canHold(value, kind));
  const uncalled = facts.functions.filter(
    ({ isCalled, parameters }) => !isCalled && parameters < 2,
  );
  const places = [
    ...values.flatMap((value) =>
      inPlaceOf(value, source).map((shape) => ({ shape, was: value.typed })),
    ),
    ...uncalled.flatMap((one) =>
      asCallsOf(one, source, kind).map((shape) => ({ shape, was: null })),
    ),
  ];
  // Where a case changes the answer, with the value that stood there.
  const answered = new Map<Attempt, string | null>();
  for (const { shape, was } of places.slice(0, MOST_PLACES)) {
    const tried = await attempt(quiz, session, { shape }, true);
    if (isAllRight(tried)) return tried;
    if (tried.tries.some((one) => overLimit(one.run, 0))) break;
    const [{ finding }] = tried.tries;
    const isOwnAnswer =
      finding.kind === 'wrong' && finding.claim !== undefined && finding !== UNCHANGED;
    const isUnmoved = isOwnAnswer && new Set(tried.tries.map(withoutEcho)).size === 1;
    if (tried.isUnderstood && !isUnmoved) answered.set(tried, was);
  }
  const closest = answered.size > 0 ? best([...answered.keys()]) : undefined;
  if (closest?.isProven) return closest;
  if (printed.length === 0 || isFixedText(printed, facts))
    return closest ?? concluding(plain, withoutAnswer(run, facts));

  // No variable may hold its value, as in print(27 / 3), range(1, 6) or a list that it builds.
  const numbers = facts.numbers.flatMap((n) => (closest ? n : [n, n - 1])).filter((n) => n > 3);
  const lists = printed.map((line) => numbersIn(line).join(' '));
  const loose = {
    number: numbers.map(String),
    list: lists.filter((line) => line.includes(' ')).slice(0, 1),
    text: [],
  }[kind];
  const own = [...values.flatMap(({ typed }) => typed ?? []), ...loose];
  const untried = own.filter((value) => ![...answered.values()].includes(value));
  const right = await rightFor(untried, quiz, session, plain.tries[0]);
  if (right !== undefined) return { ...plain, isUnderstood: false, tries: [right] };
  return (
    closest ?? concluding(plain, doubt('works on a value of its own, which the grader cannot find'))
  );
}

function withoutAnswer(run: Run, facts: Facts): Finding {
  const uncalled = facts.functions.find(({ isCalled }) => !isCalled);
  if (uncalled) return doubt(`only defines ${uncalled.name}(), which the grader cannot call`);
  if (Object.keys(run.files).length > 0 || run.stderr !== '')
    return doubt('may write its answer elsewhere than the screen');
  const finding = withoutInput(run, facts);
  return finding.kind === 'wrong' ? { ...finding, problem: 'works nothing out' } : finding;
}

async function rightFor(
  own: string[],
  quiz: Quiz,
  session: Session,
  tried: Try,
): Promise<Try | undefined> {
  const text = plainLines(outputOf(tried.run)).join('\n');
  for (const question of [...new Set(own)].slice(0, MOST_PLACES).map((typed) => [typed])) {
    if (Number(question[0]) > LARGEST_OWN_NUMBER) continue;
    // A value may have no answer, or be its own answer, which proves nothing.
    const model = await quiz.answer(question).catch(() => question[0]);
    if (model !== question[0] && judge(quiz, { question, model, text }, [], session) === RIGHT) {
      return { ...tried, question, model, text, finding: RIGHT };
    }
  }
  return undefined;
}
