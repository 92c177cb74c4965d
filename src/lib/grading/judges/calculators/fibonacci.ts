/** The one exercise without an input: a single run, whose list is read as any other is. */
import * as sequence from '../../../exercises/fibonacci.js';
import {
  ABSENT,
  doubt,
  type Finding,
  likelyCause,
  type Mistake,
  RIGHT,
  wrong,
} from '../../answers/finding.js';
import { list } from '../../answers/list.js';
import type { Run } from '../../core/run.js';
import { PLAN } from '../../exercise/plan.js';
import type { Settings } from '../../exercise/settings.js';
import type { Rubric } from '../../engine/rubric.js';
import type { Session } from '../../engine/session.js';
import { numbersIn, plainLines, soundsLikeRefusal, withoutThousands } from '../../dialogue/text.js';

const MOST_TERMS = 2000;
const STARTS = [
  ['0,1,1,2,3', 'it starts from 0, but the exercise starts 1, 1, 2'],
  ['1,2,3,5,8', 'the first terms are not printed: it starts 1, 1, 2'],
  ['2,3,5,8,13', 'the first terms are not printed: it starts 1, 1, 2'],
  ['1,2,4,8', 'one variable is overwritten before it is used: write a, b = b, a + b'],
];

export function fibonacci({ terms }: Settings): Rubric {
  const numbers = sequence.fibonacci(terms).map(String);
  const model = numbers.join(', ');
  const reader = list(PLAN.parse({ title: 'Fibonacci' }), [{ question: [], text: model }]);

  const question = [String(terms)];

  function causeOf(claim: string): string | undefined {
    const count = Math.min(claim.split(',').length, MOST_TERMS);
    return likelyCause(
      ...STARTS.map(([start, cause]): Mistake => [claim.startsWith(start), cause]),
      [claim === sequence.fibonacci(count).join(), `it prints ${count} terms, not ${terms}`],
    );
  }

  function read(text: string, run: Run, { facts, converses }: Session): Finding {
    const wasAsked = converses && run.turns.some(({ role }) => role === 'data');
    const [finding, ...others] = [text, withoutThousands(text)].map((one) =>
      reader.read({ question, model, text: one }, []),
    );
    if ([finding, ...others].includes(RIGHT)) {
      const written = [...facts.numbers.map(String), ...facts.strings.flatMap(numbersIn)];
      const isTypedOut = numbers.slice(-4).every((number) => written.includes(number));
      return isTypedOut ? doubt('has the right numbers typed into its source') : RIGHT;
    }
    const runTogether = numbersIn(text).find((digits) => digits.includes('12358'));
    if (runTogether?.startsWith('011')) return wrong(STARTS[0][1]);
    if (runTogether !== undefined) return doubt('prints its numbers with nothing between them');
    if (finding.kind !== 'wrong') return finding;
    const upToLimit = numbers.filter((number) => Number(number) <= terms).join();
    if (wasAsked && finding.claim === upToLimit)
      return doubt('asks for a limit, not for a number of terms');
    const cause = finding.claim?.includes(',') ? causeOf(finding.claim) : undefined;
    if (cause !== undefined || !finding.isFaint) return wrong(cause);
    const isTooFew = numbersIn(text).length < terms && !soundsLikeRefusal(text);
    return isTooFew && run.ending.kind === 'done'
      ? wrong(`the exercise asks for all ${terms} terms`)
      : ABSENT;
  }

  return {
    judgeCases: () => [{ input: '', answer: `${model}\n` }],

    async examine(session) {
      // Most programs ask nothing. One that does wants the number of terms.
      const runWith = (lines: string[]): Promise<Run> =>
        session.run({ lines, topic: /fib|sequence|series/i, expected: model });
      const first = await runWith(question);
      const wantsMore = first.turns.some(({ line, said }) => line === null && !/\d/.test(said));
      const run = wantsMore ? await runWith([...question, ...question]) : first;
      // All of its output counts: its one question may be a last pause, after the answer.
      const output = run.turns.map(({ said }) => `${said}\n`).join('') + run.closing;
      const text = plainLines(output, Infinity).join('\n');
      const crash = run.ending.kind === 'crash' ? session.mishap(run, false) : undefined;

      const silence =
        text === '' && run.turns.length === 0 ? session.mishap(run, false) : undefined;
      const finding =
        silence?.kind === 'wrong' ? { ...silence, problem: 'prints nothing' } : silence;
      session.record(run, model, crash ?? finding ?? read(text, run, session));
    },
  };
}
