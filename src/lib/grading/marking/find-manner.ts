/** Finds out, on two easy cases, how a program wants its input and where it puts its answer. */
import { dedupe } from '../../exercises/dedupe.js';
import { answerLines } from '../talking/replies.js';
import { areEqual, soundsLikeRefusal, wordsIn } from '../talking/text.js';
import { inputOf, type Run } from '../backends/run.js';
import type { Shape } from '../talking/shapes.js';
import { PLAYER_NAME } from '../talking/speaker.js';
import { ABSENT, doubt, type Finding, wrong } from '../answers/finding.js';
import { ask, type Manner, readRun, type Try, type Typing } from './manner.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

export interface Attempt<Case> {
  manner: Manner<Case>;
  tries: Try<Case>[];
  /** Whether the program showed that it can read a case typed in this manner. */
  isUnderstood: boolean;
}

const MOST_BOILERPLATE = 200;
const FEWEST_WORDS_OF_A_TABLE = 20;
const SAME_ALWAYS = 'it prints the same whatever the input: the answer may be hard-coded';

/** The first manner in which both easy cases are right, or else the one that came closest. */
export async function findManner<Case>(
  rules: Quiz<Case>,
  session: Session,
): Promise<Attempt<Case>> {
  const attempts: Attempt<Case>[] = [];
  const madeSmallTalk = (): boolean =>
    attempts.some(({ tries }) => tries[0].run.turns.some(({ role }) => role === 'aside'));
  for (const typing of typings(rules.shapes(session.source), session.converses, madeSmallTalk)) {
    const runs: [Case, Run][] = [];
    for (const easy of rules.easy) {
      const question = typing.shape.fit?.(easy) ?? easy;
      const expected = rules.answer(question);
      runs.push([question, await ask(rules, session, typing, question, { expected })]);
    }
    const attempt = best(readings(rules, session, typing, runs));
    const readsNothing = runs[0][1].turns.length === 0;
    if (readsNothing || attempt.tries.every(isRight)) return attempt;
    if (!typing.isBlind) attempts.push(attempt);
  }
  return rules.needsChance ? best(attempts) : unlessRandom(best(attempts), session.source);
}

function* typings<Case>(
  shapes: Shape<Case>[],
  converses: boolean,
  madeSmallTalk: () => boolean,
): Generator<Typing<Case>> {
  for (const shape of shapes) yield { shape };
  if (madeSmallTalk()) for (const shape of shapes) yield { shape, literal: true };
  if (converses) return;
  // Its questions cannot be heard, so the commonest first ones are answered blind.
  for (const opening of [PLAYER_NAME, '1']) {
    const [shape] = shapes;
    yield { shape: { lines: (question) => [opening, ...shape.lines(question)] }, isBlind: true };
  }
}

/** The same two runs, read without the lines that they share, with them, and with prompts too. */
function readings<Case>(
  rules: Quiz<Case>,
  session: Session,
  typing: Typing<Case>,
  runs: [Case, Run][],
): Attempt<Case>[] {
  const [first, second] = runs.map(([, run]) => answerLines(run, rules));
  const others = new Set(second);
  const shared = [...new Set(first)].filter(
    (line) => others.has(line) && !rules.labels?.test(line),
  );
  const attempt = (boilerplate: string[], withPrompts = false): Attempt<Case> => {
    const manner = { ...typing, boilerplate, withPrompts };
    const tries = runs.map(([question, run]) => ({
      question,
      run,
      ...readRun(rules, session, manner, question, run),
    }));
    return weighUp(
      manner,
      tries,
      printsTheSame(
        runs.map(([, run]) => run),
        [first, second],
      ),
      session,
    );
  };
  const plain = attempt(shared.slice(0, MOST_BOILERPLATE));
  // More text may reveal an answer, but it must not outvote one that was found wrong.
  if (plain.tries.every(({ finding }) => finding.kind !== 'absent')) return [plain];
  return [plain, attempt([]), attempt([], true)];
}

/** Whether two outputs have the same lines, as they are or with the echo of the input taken out. */
function printsTheSame(runs: Run[], outputs: string[][]): boolean {
  const withoutEcho = outputs.map((lines, index) => {
    const typed = new Set(wordsIn(inputOf(runs[index])));
    return lines.map((line) =>
      wordsIn(line)
        .filter((word) => !typed.has(word))
        .join(' '),
    );
  });
  const areAlike = ([first, second]: string[][]): boolean =>
    areEqual(dedupe(first), dedupe(second));
  // An answer that is made of the input's own words, as a list's is, leaves nothing to compare.
  const hasMore = withoutEcho[0].join(' ').split(' ').length > FEWEST_WORDS_OF_A_TABLE;
  return areAlike(outputs) || (hasMore && areAlike(withoutEcho));
}

/** What two readings come to, given how their runs ended and whether both printed the same. */
function weighUp<Case>(
  manner: Manner<Case>,
  read: Try<Case>[],
  isConstant: boolean,
  session: Session,
): Attempt<Case> {
  const isProven = read.some(isRight);
  const tries = read.map((one) => {
    // Until one answer is right, digits in a complaint or a further question are not an answer.
    const isQuestion = manner.withPrompts || (isConstant && one.run.ending.kind === 'starved');
    const finding = !isProven && (isQuestion || soundsLikeRefusal(one.came)) ? ABSENT : one.finding;
    return { ...one, finding: session.mishap(one.run, isProven) ?? explained(finding, isConstant) };
  });
  const isWrong = (index: number): boolean =>
    [read, tries].every((all) => all[index].finding.kind === 'wrong');
  const readsInput = read[0].run.turns.length > 0;
  return { manner, tries, isUnderstood: readsInput && (isProven || isWrong(0) || isWrong(1)) };
}

function explained(finding: Finding, isConstant: boolean): Finding {
  if (!isConstant) return finding;
  if (finding.kind === 'several') return wrong(SAME_ALWAYS, 'prints every possible answer');
  return finding.kind === 'wrong' ? wrong(SAME_ALWAYS, finding.problem) : finding;
}

/** Mastermind or Yatzee written as a game answers its own secret or dice, and not ours. */
function unlessRandom<Case>(attempt: Attempt<Case>, source: string): Attempt<Case> {
  if (!attempt.isUnderstood || !/^\s*(import|from) random\b/m.test(source)) return attempt;
  const finding = doubt('does not answer the easy cases, and may work on random values of its own');
  return {
    ...attempt,
    isUnderstood: false,
    tries: attempt.tries.map((one) => ({ ...one, finding })),
  };
}

function isRight({ finding }: { finding: Finding }): boolean {
  return finding.kind === 'right';
}

/** How much a try says about the program, as against our way of typing. */
function weight<Case>({ finding, run }: Try<Case>): number {
  if (finding.kind === 'right') return 20;
  if (run.ending.kind === 'crash') return finding.kind === 'wrong' ? 2 : 0;
  if (finding.kind === 'wrong') return finding.cause ? 7 : 5;
  return finding.kind === 'absent' ? 1 : 6;
}

function best<Case>(attempts: Attempt<Case>[]): Attempt<Case> {
  const total = ({ tries }: Attempt<Case>): number => weight(tries[0]) + weight(tries[1]);
  return attempts.reduce((a, b) => (total(b) > total(a) ? b : a));
}
