/** For a program that asks for nothing, where it need not: the cases are written into its source. */
import { doubt, type Finding, RIGHT } from '../answers/finding.js';
import { outputOf, type Run } from '../backends/run.js';
import type { Case } from '../course/plan.js';
import type { Definition, Facts, OwnValue } from '../talking/facts.js';
import type { Shape } from '../talking/shapes.js';
import { isNumber, itemsIn, plainLines } from '../talking/text.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { isFixedText, overLimit, withoutInput } from './endings.js';
import { judge, type Try } from './manner.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

const MOST_PLACES = 12;
const LARGEST_OWN_NUMBER = 1000;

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

  const kind = kindOf(quiz.easy[0]);
  const values = facts.values.filter((value) => canHold(value, kind));
  const places = values.flatMap((value) =>
    literalsFor(kind, value.kind).map((literal) => placed(session.source, value, literal)),
  );
  const calls = facts.functions.filter(({ isCalled, parameters }) => !isCalled && parameters < 2);
  const attempts: Attempt[] = [];
  for (const shape of [
    ...places,
    ...calls.flatMap((one) => called(session.source, one, kind)),
  ].slice(0, MOST_PLACES)) {
    const tried = await attempt(quiz, session, { shape }, true);
    if (isAllRight(tried)) return tried;
    if (tried.tries.some((one) => overLimit(one.run, 0))) break;
    attempts.push(tried);
  }
  const answered = attempts.filter(
    ({ isUnderstood, tries }) => isUnderstood && tries[0].text !== tries[1]?.text,
  );
  if (answered.some(({ isProven }) => isProven)) return best(answered);
  if (printed.length === 0 || isFixedText(printed, facts)) {
    if (answered.length > 0) return best(answered);
    return concluding(plain, withoutAnswer(run, facts));
  }

  // With no variable to hold it, as in range(1, 6), its value may be any of its numbers.
  const loose =
    kind === 'number' && answered.length === 0 ? facts.numbers.flatMap((n) => [n, n - 1]) : [];
  const own = [
    ...values.flatMap(({ typed }) => typed ?? []),
    ...loose.filter((n) => n > 3 && n <= LARGEST_OWN_NUMBER).map(String),
  ];
  const right = await rightFor(own, quiz, session, plain.tries[0]);
  if (right !== undefined) return { ...plain, isUnderstood: false, tries: [right] };
  if (answered.length > 0) return best(answered);
  return concluding(plain, doubt('works on a value of its own, which the grader cannot find'));
}

function withoutAnswer(run: Run, facts: Facts): Finding {
  const uncalled = facts.functions.find(({ isCalled }) => !isCalled);
  if (uncalled) return doubt(`only defines ${uncalled.name}(), which the grader cannot call`);
  if (run.filesWritten.length > 0 || run.complaints !== '')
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
    // Not every value is one that the exercise has an answer for.
    const model = await quiz.answer(question).catch(() => undefined);
    if (model !== undefined && judge(quiz, { question, model, text }, [], session) === RIGHT) {
      return { ...tried, question, model, text, finding: RIGHT };
    }
  }
  return undefined;
}

function kindOf([line]: Case): OwnValue['kind'] {
  if (isNumber(line)) return 'number';
  return itemsIn(line).every(isNumber) ? 'list' : 'text';
}

/** 0 and 1 start a sum or a product, and a sentence may be a list of words. */
function canHold({ kind, typed }: OwnValue, wanted: OwnValue['kind']): boolean {
  if (wanted === 'list' && kind === 'text') return itemsIn(typed ?? '').length > 2;
  return (
    kind === wanted &&
    (kind !== 'number' ||
      typed === null ||
      (Number(typed) > 1 && Number(typed) <= LARGEST_OWN_NUMBER))
  );
}

type Literal = (line: string) => string;

/** The ways to write a case in Python. */
function literalsFor(kind: OwnValue['kind'], place = kind): Literal[] {
  if (place === 'text') return [JSON.stringify];
  if (place === 'number') return [(line) => `(${line})`];
  return [(line) => `[${itemsIn(line).join(', ')}]`, (line) => JSON.stringify(itemsIn(line))];
}

function placed(source: string, { start, end }: OwnValue, literal: Literal): Shape {
  const lines = source
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => Buffer.from(`${line}\n`));
  const before = Buffer.concat([
    ...lines.slice(0, start[0] - 1),
    lines[start[0] - 1].subarray(0, start[1]),
  ]);
  const after = Buffer.concat([lines[end[0] - 1].subarray(end[1]), ...lines.slice(end[0])]);
  // The lines keep their numbers, for a crash to name.
  const padding = '\n'.repeat(end[0] - start[0]);
  return {
    lines: () => [],
    source: ([line]) => `${before.toString()}(${literal(line)}${padding})${after.toString()}`,
  };
}

function called(source: string, { name, parameters }: Definition, kind: OwnValue['kind']): Shape[] {
  const calling = (argument: string): string =>
    `${source}\n\n_result = ${name}(${argument})\nif _result is not None:\n    print(_result)\n`;
  const neverCalled = `has a right ${name}(), but never calls it`;
  if (parameters === 0)
    return [{ lines: (question) => question, source: () => calling(''), doubt: neverCalled }];
  return literalsFor(kind).map((literal) => ({
    lines: () => [],
    source: ([line]) => calling(literal(line)),
    doubt: neverCalled,
  }));
}
