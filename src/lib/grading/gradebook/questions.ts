/** Turns a class's differences and the teacher's replies into verdicts and open questions. */
import { plural, shorten } from '../../text.js';
import { isLike } from '../core/case.js';
import { RIGHT } from '../core/finding.js';
import { groupBy } from '../core/group-by.js';
import type { Difference, Result } from '../core/result.js';
import { waitingOn } from '../engine/differences.js';
import { TOPIC_QUESTIONS } from '../wording/course.js';
import { wordFinding } from '../wording/index.js';
import type { Replies } from './ledger.js';

export interface Question {
  exercise: string;
  /** What a reply is kept under. */
  id: string;
  /** A question about a grown case, and not about a topic such as decimals. */
  isCase: boolean;
  /** The whole question in one or two sentences. */
  text: string;
  input: string;
  /** The model's answer. */
  expected: string;
  /** What programs give for that input, the commonest first. */
  answers: { answer: string; count: number }[];
  /** How many programs would fail if it counts. */
  count: number;
}

export const MOST_QUESTIONS = 12;
const SHOWN_LENGTH = 120;

/** No program runs again. One that `isDecided` by the teacher raises no question. */
export function settleClass(
  graded: Result[],
  replies: Replies,
  isDecided: (result: Result) => boolean = () => false,
): { results: Result[]; questions: Question[] } {
  const settled = new Map<Result, Result>();
  const questions: Question[] = [];
  const differing = graded.filter(({ differences }) => differences !== undefined);
  for (const exercise of new Set(differing.map((result) => result.exercise))) {
    const own = differing.filter((result) => result.exercise === exercise);
    const settle = settlerOf(own, Object.hasOwn(replies, exercise) ? replies[exercise] : {});
    for (const result of own) settled.set(result, settle(result));
    const open = own.flatMap((result) => {
      const { verdict, differences = [] } = settled.get(result) ?? result;
      return verdict === 'review' && !isDecided(result) ? { result, differences } : [];
    });
    let waiting = open;
    for (let left = MOST_QUESTIONS; left > 0 && waiting.length > 0; left--) {
      const id = commonest(waiting.flatMap(({ differences }) => differences));
      const isAsked = (one: Difference): boolean => one.id === id;
      const all = open.flatMap(({ differences }) => differences.filter(isAsked));
      const question = questionOf(exercise, all);
      questions.push(question);
      for (const { result, differences } of waiting) {
        const asked = differences.find(isAsked);
        if (asked)
          settled.set(result, {
            ...waitingOn(asked, result),
            checked: [],
            question: question.text,
          });
      }
      waiting = waiting.filter(({ differences }) => !differences.some(isAsked));
    }
  }
  return { results: graded.map((result) => settled.get(result) ?? result), questions };
}

function settlerOf(results: Result[], given: Replies[string]): (result: Result) => Result {
  const replies = new Map(Object.entries(given));
  const waived = new Map(
    results
      .flatMap(({ differences = [] }) => differences)
      .filter(({ id }) => replies.get(id) === 'does not count')
      .map(({ id, traits = [] }) => [id, traits]),
  );
  const isDropped = ({ id, traits = [] }: Difference): boolean =>
    waived.has(id) || [...waived.values()].some((other) => isLike(traits, other));

  return ({ differences: all = [], ...result }) => {
    const counted = all.filter(({ id }) => replies.get(id) === 'counts');
    if (counted.length > 0) return failedOn(counted, result);
    const differences = all.filter((one) => !isDropped(one));
    if (differences.length > 0)
      return { ...waitingOn(differences[0], result), checked: [], differences };
    const finding = { ...RIGHT, detail: { cases: plural(result.cases.length, 'case') } };
    return { ...result, verdict: 'pass', finding, evidence: undefined, where: undefined };
  };
}

function failedOn(counted: Difference[], result: Result): Result {
  const verdict = 'fail' as const;
  const [{ finding, evidence, where }] = counted;
  const edges = counted.map(({ input, evidence: { expected, got } }) => {
    return { input: `${input}\n`, expected, output: got, verdict, isEdge: true };
  });
  return {
    ...result,
    verdict,
    finding: { ...finding, verdict },
    evidence: { ...evidence, verdict },
    where,
    cases: [...result.cases, ...edges],
    checked: [],
  };
}

/** Of those that as many programs have, the one with the shortest input. */
function commonest(differences: Difference[]): string {
  const [[first]] = grouped(differences, ({ id }) => id);
  return first.id;
}

/** The largest group first. The order does not depend on that of the class. */
function grouped(differences: Difference[], keyOf: (one: Difference) => string): Difference[][] {
  const oddness = ([{ traits = [] }]: Difference[]): number => traits.length;
  return [...groupBy(differences, keyOf)]
    .sort(
      ([keyA, a], [keyB, b]) =>
        b.length - a.length ||
        oddness(a) - oddness(b) ||
        keyA.length - keyB.length ||
        (keyA < keyB ? -1 : 1),
    )
    .map(([, group]) => group);
}

function questionOf(exercise: string, differences: Difference[]): Question {
  const [shown] = grouped(differences, ({ input }) => input);
  const answers = grouped(shown, answerOf);
  const [[example]] = answers;
  const { id, input, traits, evidence } = example;
  const count = differences.length;
  const programs = plural(count, 'program');
  const start = `${oneLine(input)}: yours gives ${oneLine(evidence.expected)}`;
  const theirs = oneLine(evidence.got);
  const text = traits
    ? `${start}, and ${programs} ${count === 1 ? 'gives' : 'give'} something else. Does this case count?`
    : `${start}, and a program gives ${theirs}. ${TOPIC_QUESTIONS[id]} It decides ${programs}.`;
  return {
    exercise,
    id,
    isCase: traits !== undefined,
    text,
    input,
    expected: evidence.expected,
    answers: answers.map((group) => ({ answer: answerOf(group[0]), count: group.length })),
    count,
  };
}

function answerOf({ finding, evidence }: Difference): string {
  if (finding.detail?.message !== undefined) return `(crashes with ${finding.detail.error})`;
  return evidence.got.trimEnd() || `(${wordFinding(finding)})`;
}

function oneLine(text: string): string {
  return (
    shorten(text.trimEnd().replaceAll('\t', ' ').replaceAll('\n', ' / '), SHOWN_LENGTH) || 'nothing'
  );
}
