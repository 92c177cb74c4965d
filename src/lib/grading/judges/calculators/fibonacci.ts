/** The one exercise without an input: a single run, whose list is read as any other is. */
import * as sequence from '../../../exercises/fibonacci.js';
import { list } from '../../answers/list.js';
import { UNREADABLE } from '../../answers/reading.js';
import { covered } from '../../core/check.js';
import { type Cause, doubt, type Finding, isRight, RIGHT, wrong } from '../../core/finding.js';
import { spanOfTexts } from '../../core/output.js';
import type { Run } from '../../core/run.js';
import { numbersIn, plainLines, soundsLikeRefusal, withoutThousands } from '../../dialogue/text.js';
import { idleCause, mishapOf } from '../../engine/endings.js';
import type { Judge, Session } from '../../engine/session.js';
import { PLAN } from '../../exercise/plan.js';
import type { Settings } from '../../exercise/settings.js';

const MOST_TERMS = 2000;

export function fibonacci({ terms }: Settings): Judge {
  const numbers = sequence.fibonacci(terms).map(String);
  const expected = { input: [String(terms)], text: numbers.join(', ') };
  const reader = list(PLAN.parse({ title: 'Fibonacci' }), [{ ...expected, input: [] }]);

  function causeOf(claim: string, text: string): Cause | undefined {
    const count = Math.min(claim.split(',').length, MOST_TERMS);
    if (claim.startsWith('0,1,1,2,3')) return { code: 'starts-from-zero' };
    if (/^(1,)?2,3,5,8/.test(claim)) return { code: 'first-terms-missing' };
    if (/^(1,)?1,2,4,8,16/.test(claim)) return { code: 'terms-double' };
    const next = String(sequence.fibonacci(count + 1)[count]);
    const isRightSoFar =
      count > 1 && claim === sequence.fibonacci(count).join() && !numbersIn(text).includes(next);
    return isRightSoFar ? { code: 'term-count', detail: { count, terms } } : undefined;
  }

  function read(text: string, run: Run, { facts, converses }: Session): Finding {
    const readings = [text, withoutThousands(text)].map((one) =>
      reader.read({ input: expected.input, expected, text: one }, []),
    );
    if (readings.some(isRight)) {
      const written = [...facts.numbers.map(String), ...facts.strings.flatMap(numbersIn)];
      const isTypedOut = numbers.slice(-4).every((number) => written.includes(number));
      return isTypedOut ? doubt('terms-typed-in') : RIGHT;
    }
    const runTogether = numbersIn(text).find((digits) => digits.includes('12358'));
    if (runTogether?.startsWith('011'))
      return wrong('wrong-answer', {}, { code: 'starts-from-zero' });
    if (runTogether !== undefined) return doubt('terms-run-together');
    const [{ verdict, code, claim = '', isFaint }] = readings;
    if (verdict !== 'fail') return doubt(code);
    const wasAsked = converses && run.turns.some(({ role }) => role === 'data');
    const upToLimit = numbers.filter((number) => Number(number) <= terms).join();
    if (wasAsked && claim === upToLimit) return doubt('asks-for-limit');
    const cause = causeOf(claim, text);
    const isTooFew =
      numbersIn(text).length < terms && !soundsLikeRefusal(text) && run.ending.kind === 'done';
    return cause || !isFaint || isTooFew ? wrong('wrong-answer', {}, cause) : UNREADABLE;
  }

  return async function* (session) {
    const about = { expected: expected.text };
    // Most programs ask nothing. One that does wants the number of terms.
    const runWith = (lines: string[]): Promise<Run> =>
      session.run({ lines, topic: /fib|sequence|series/i }, { ifStopped: about });
    const first = await runWith(expected.input);
    const wantsMore = first.turns.some(({ line, said }) => line === null && !/\d/.test(said));
    const run = wantsMore ? await runWith([...expected.input, ...expected.input]) : first;
    // All of its output counts: its one question may be a last pause, after the answer.
    const lines = plainLines(
      [...run.turns.map(({ said }) => said), run.closing].join('\n'),
      Infinity,
    );
    const crash = run.ending.kind === 'crash' ? mishapOf(run, session, false) : undefined;
    const isSilent = lines.length === 0 && run.turns.length === 0;
    const silence = isSilent ? mishapOf(run, session, false) : undefined;
    const finding = crash ??
      (silence?.verdict === 'fail'
        ? wrong('prints-nothing', {}, idleCause([], session.facts))
        : silence) ?? { ...read(lines.join('\n'), run, session), output: spanOfTexts(run, lines) };
    yield { ...about, run, finding };
    yield covered(`${terms} terms, starting 1, 1, 2`);
  };
}
