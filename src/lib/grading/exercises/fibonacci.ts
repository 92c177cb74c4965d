/** The one exercise without an input: a single run, whose list is read as any other is. */
import * as sequence from '../../exercises/fibonacci.js';
import { ABSENT, doubt, type Finding, likelyCause, RIGHT, wrong } from '../answers/finding.js';
import { list } from '../answers/list.js';
import { PLAN } from '../course/plan.js';
import type { Settings } from '../course/settings.js';
import type { Rubric } from '../marking/rubric.js';
import type { Session } from '../marking/session.js';
import { numbersIn, plainLines, withoutThousands } from '../talking/text.js';

const LONGEST_OUTPUT = 200_000;
const STARTS = [
  ['0,1,1,2,3,5', 'it starts from 0, but the exercise starts 1, 1, 2'],
  ['1,2,3,5,8', 'the first terms are not printed: it starts 1, 1, 2'],
  ['2,3,5,8,13', 'the first terms are not printed: it starts 1, 1, 2'],
  ['1,2,4,8', 'one variable is overwritten before it is used: write a, b = b, a + b'],
];

export function fibonacci({ terms }: Settings): Rubric {
  const numbers = sequence.fibonacci(terms).map(String);
  const model = numbers.join(', ');
  const reader = list(PLAN.parse({ title: 'Fibonacci' }), [{ question: [], text: model }]);

  function read(text: string, wasAsked: boolean, { facts }: Session): Finding {
    const finding = reader.read(
      {
        question: [],
        model,
        text:
          numbers.length > 16 && /\d,\d{3}\b(?!,\d)/.test(text) && /\d, \d|\n/.test(text)
            ? withoutThousands(text)
            : text,
      },
      [],
    );
    const written = [...facts.numbers.map(String), ...facts.strings.flatMap(numbersIn)];
    if (finding === RIGHT) {
      const isTypedOut = numbers.slice(-4).every((number) => written.includes(number));
      return isTypedOut ? doubt('has the right numbers typed into its source') : RIGHT;
    }
    const runTogether = numbersIn(text).find((digits) =>
      digits.includes(numbers.slice(2, 6).join('')),
    );
    if (runTogether === numbers.join(''))
      return doubt('prints the right numbers with nothing between them');
    if (runTogether?.startsWith('011')) return wrong(STARTS[0][1]);
    if (finding.kind !== 'wrong' || finding.isFaint) return ABSENT;

    const claim = `${finding.claim},`;
    const claimed = claim.split(',').slice(0, -1);
    const isLimit =
      wasAsked && claimed.at(-1) === numbers.findLast((number) => Number(number) <= terms);
    if (isLimit && claimed[0] !== '0') return doubt('asks for a limit, not for a number of terms');
    return wrong(
      likelyCause(
        ...STARTS.map(([start, cause]): [boolean, string] => [
          claim.startsWith(`${start},`),
          cause,
        ]),
        [
          claim === `${sequence.fibonacci(Math.min(claimed.length, 1000)).join()},`,
          `it prints ${claimed.length} terms, not ${terms}`,
        ],
      ),
    );
  }

  return {
    judgeCases: () => [{ input: '', answer: `${model}\n` }],

    async examine(session) {
      // Most programs ask nothing. One that does wants the number of terms.
      const run = await session.run({
        lines: [String(terms)],
        topic: /fib|sequence|series/i,
        expected: model,
      });
      // All of its output counts: its one question may be a last pause, after the answer.
      const output = run.turns.map(({ said }) => `${said}\n`).join('') + run.closing;
      const text = plainLines(output.slice(0, LONGEST_OUTPUT), LONGEST_OUTPUT).join('\n');
      const crash = run.ending.kind === 'crash' ? session.mishap(run, false) : undefined;
      const wasAsked = session.converses && run.turns.some(({ role }) => role === 'data');
      const silence =
        text === '' && run.turns.length === 0 ? session.mishap(run, false) : undefined;
      const finding =
        silence?.kind === 'wrong' ? { ...silence, problem: 'prints nothing' } : silence;
      session.record(run, model, crash ?? finding ?? read(text, wasAsked, session));
    },
  };
}
