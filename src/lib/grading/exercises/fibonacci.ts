import { DEFAULT_TERMS, fibonacci } from '../../exercises/fibonacci.js';
import { withoutInput } from '../marking/endings.js';
import {
  ABSENT,
  doubt,
  type Finding,
  likelyCause,
  RIGHT,
  SEVERAL,
  wrong,
} from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import { areEqual, numbersIn, plainLines } from '../talking/text.js';

/** Fewer numbers than this can follow the rule by accident. */
const SHORTEST_SEQUENCE = 6;

export const rubric: Rubric = {
  judgeCases: () => [{ input: '', answer: `${fibonacci().join(', ')}\n` }],

  async examine(session) {
    const expected = fibonacci().join(', ');
    // Most programs ask nothing. One that does wants the number of terms.
    const run = await session.run({
      lines: [String(DEFAULT_TERMS)],
      topic: /fib|sequence|series/i,
      expected,
    });
    // All of its output counts: its one question may be a last pause, after the answer.
    const lines = plainLines(run.turns.map(({ said }) => `${said}\n`).join('') + run.closing);
    const crash = run.ending.kind === 'crash' ? session.mishap(run, false) : undefined;
    const silence =
      lines.length === 0 && run.turns.length === 0 ? withoutInput(run, session.source) : undefined;
    const wasAsked = session.converses && run.turns.some(({ role }) => role === 'data');
    session.record(run, expected, crash ?? silence ?? read(lines, wasAsked, session.source));
  },
};

function read(lines: string[], wasAsked: boolean, source: string): Finding {
  const expected = fibonacci().map(Number);
  const rows = lines.map((line) => numbersIn(line).map(Number)).filter((row) => row.length > 0);
  // The terms may be numbered, on either side.
  const everyOther = (start: number): number[] =>
    rows.flat().filter((_, index) => index % 2 === start);
  const orders = [
    rows.flat(),
    rows.map((row) => row[row.length - 1]),
    rows.map((row) => row[0]),
    everyOther(0),
    everyOther(1),
  ];
  const sequences = orders.flatMap(sequencesIn).sort((a, b) => b.length - a.length);
  const [claim] = sequences;
  if (claim === undefined || claim.length < SHORTEST_SEQUENCE) {
    const isAList =
      rows.flat().length >= DEFAULT_TERMS - 1 && rows.flat().length <= DEFAULT_TERMS + 2;
    const cause =
      'each term must be the sum of the two before it: update both at once, as in a, b = b, a + b';
    return isAList && !rows.flat().includes(377) ? wrong(cause) : ABSENT;
  }
  if (areEqual(claim, expected)) {
    const isTypedOut = /233\D{1,12}377\D{1,12}610/.test(source.replace(/#.*|"""[^]*?"""/g, ''));
    return isTypedOut ? doubt('has the right numbers typed into its source') : RIGHT;
  }
  if (sequences.some((sequence) => areEqual(sequence, expected) && sequence[0] !== claim[0]))
    return SEVERAL;
  if (wasAsked && claim.at(-1) === 13) return doubt('asks for a limit, not for a number of terms');
  return wrong(
    likelyCause(
      [claim[0] === 0, 'it starts from 0, but the exercise starts 1, 1, 2'],
      [claim[0] !== 1 || claim[1] !== 1, 'the first terms are not printed: it starts 1, 1, 2'],
      [true, `it prints ${claim.length} terms that follow the rule, not ${DEFAULT_TERMS}`],
    ),
  );
}

/** The stretches in which each number is the sum of the two before it. */
function sequencesIn(numbers: number[]): number[][] {
  const sequences: number[][] = [];
  for (let start = 0, end = 2; end <= numbers.length; end++) {
    if (numbers[end] === numbers[end - 1] + numbers[end - 2]) continue;
    if (end - start > 2) sequences.push(numbers.slice(start, end));
    start = end - 1;
  }
  return sequences;
}
