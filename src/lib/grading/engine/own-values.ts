/** For a program that asks for nothing, where it need not ask: the cases replace its own value. */
import { withoutEcho } from '../answers/echo.js';
import { doubt, type Finding, isRight, wrong } from '../core/finding.js';
import { outputOf, type Run } from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import { asCallsOf, canHold, inPlaceOf, kindOf } from '../dialogue/placing.js';
import type { Shape } from '../dialogue/shapes.js';
import { plainLines } from '../dialogue/text.js';
import type { AnswerKey } from './answer-key.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { isFixedText, isOverLimit, withoutInput } from './endings.js';
import type { Session } from './session.js';
import { readSample } from './typing.js';

const MOST_PLACES = 12;
/** The answer for a larger one may take long. */
const LARGEST_OWN_NUMBER = 1000;

/** `plain` is the attempt in which it was run as it stands. Undefined leaves that one's findings. */
export async function onOwnValues(
  key: AnswerKey,
  session: Session,
  plain: Attempt,
): Promise<Attempt | undefined> {
  const [{ run }] = plain.answers;
  const { facts } = session;
  // A bare input() at the end only keeps the window open.
  const asksLittle = run.turns.every(
    ({ prompt, role }) => role !== 'data' || (prompt === '' && run.closing === ''),
  );
  if (run.ending.kind !== 'done' || !asksLittle || facts.names.includes('argv')) return undefined;

  const attempts = new Map<Attempt, string | null>();
  for (const { shape, was } of placesIn(key, session).slice(0, MOST_PLACES)) {
    const tried = await attempt(key, session, { shape }, true);
    if (isAllRight(tried)) return tried;
    if (tried.answers.some((one) => isOverLimit(one.run))) break;
    attempts.set(tried, was);
  }
  const moved = [...attempts.keys()].filter((one) => one.isUnderstood && !isUnmoved(one));
  const closest = moved.length > 0 ? best(moved) : undefined;
  if (closest?.isProven) return closest;
  const printed = plainLines(outputOf(run));
  if (printed.length === 0 || isFixedText(printed, facts))
    return closest ?? concluding(plain, withoutAnswer(run, facts));

  const value = await valueAnswered(key, session, printed.join('\n'));
  if (value === undefined) return closest ?? concluding(plain, doubt('own-value-not-found'));
  // It is right for this value, so that is the place, and what the cases showed there counts.
  const there = [...attempts.keys()].filter((one) => attempts.get(one) === value && usesCase(one));
  return there.length > 0 ? best(there) : concluding(plain, doubt('own-value-fixed', { value }));
}

/** Each way to write a case into the source, with the value that stood there. */
function placesIn(
  key: AnswerKey,
  { facts, source }: Session,
): { shape: Shape; was: string | null }[] {
  const kind = kindOf(key.easy[0].stdin);
  const values = facts.values.filter((value) => canHold(value, kind));
  const uncalled = facts.functions.filter(
    ({ isCalled, parameters }) => !isCalled && parameters < 2,
  );
  return [
    ...values.flatMap((value) =>
      inPlaceOf(value, source).map((shape) => ({ shape, was: value.typed })),
    ),
    ...uncalled.flatMap((one) =>
      asCallsOf(one, source, kind).map((shape) => ({ shape, was: null })),
    ),
  ];
}

/** Whether both cases got one answer, as they do when they replace some other value. */
function isUnmoved({ answers }: Attempt): boolean {
  const [{ reading }] = answers;
  const isOwnAnswer = reading.claim !== undefined && reading.code !== 'input-unchanged';
  return isOwnAnswer && new Set(answers.map(withoutEcho)).size === 1;
}

function usesCase({ answers: [first, second] }: Attempt): boolean {
  return outputOf(first.run) !== (second && outputOf(second.run));
}

function withoutAnswer(run: Run, facts: Facts): Finding {
  const uncalled = facts.functions.find(({ isCalled }) => !isCalled);
  if (uncalled) return doubt('cannot-call', { name: uncalled.name });
  if (Object.keys(run.files).length > 0 || run.stderr !== '') return doubt('answers-elsewhere');
  const finding = withoutInput(run, facts);
  if (finding.verdict !== 'fail') return finding;
  const isAboutAsking = finding.cause?.code === 'no-input-call';
  return wrong('works-nothing-out', {}, isAboutAsking ? undefined : finding.cause);
}

/** The value of its own for which `text` is the right answer, if there is one. */
async function valueAnswered(
  key: AnswerKey,
  session: Session,
  text: string,
): Promise<string | undefined> {
  const kind = kindOf(key.easy[0].stdin);
  const { values, numbers } = session.facts;
  const held = values.filter((value) => canHold(value, kind)).flatMap(({ typed }) => typed ?? []);
  // No variable may hold it, as in range(1, 6).
  const loose = kind === 'number' ? numbers.flatMap((n) => [n, n - 1]).filter((n) => n > 3) : [];
  for (const value of [...new Set([...held, ...loose.map(String)])].slice(0, MOST_PLACES)) {
    if (Number(value) > LARGEST_OWN_NUMBER) continue;
    const expected = await key
      .expected({ role: 'ordinary', stdin: [value] })
      .catch(() => undefined);
    // A value may have no answer, or be its own answer, which proves nothing.
    if (expected === undefined || expected.text === value) continue;
    if (isRight(readSample(key, { input: [value], expected, text }, [], session))) return value;
  }
  return undefined;
}
