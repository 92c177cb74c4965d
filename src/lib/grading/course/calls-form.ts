/** A function or a class: the student's file is loaded as a module, and the teacher's calls are made. */
import { type Case, inputKey } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt, type Finding, isRight } from '../core/finding.js';
import type { Run, Turn } from '../core/run.js';
import { nameCase } from '../engine/answer-key.js';
import type { Budget, Trial } from '../engine/batch.js';
import { isRaised } from '../engine/cases-judge.js';
import { isOverLimit } from '../engine/endings.js';
import type { Models } from '../engine/models.js';
import type { Session } from '../engine/session.js';
import { type Exercise, type Model, requiredCases, solutionOf } from '../exercise/exercise.js';
import { faultIn } from '../exercise/yaml.js';
import { budgetFor, overrunOf, tryOn } from './batches.js';
import { answerIn, compareCalls } from './compare-calls.js';
import { spokenWords, vocabularyOf } from './compare-lines.js';
import type { Examined, Form } from './form.js';
import { printedLines } from './printed-lines.js';
import { isRightInSubstance } from './questions.js';
import { compareFiles, withoutFilesOf } from './written-files.js';

/** No solution raises these on purpose. */
const ACCIDENTS =
  /^(Name|UnboundLocal|Syntax|Indentation|Tab|Import|ModuleNotFound|Recursion)Error$|^Unsupported$/;
const MISTAKE_BUDGET: Budget = { each: 1_000_000, reserve: 0 };

export async function callsForm(exercise: Exercise, models: Models): Promise<Form> {
  const solution = solutionOf(exercise);
  const keyOf = ({ file }: Model, tried: Case): unknown[] => [
    file,
    'call',
    inputKey(tried),
    tried.seed,
  ];
  const trialOf = (model: Model, tried: Case, budget?: Budget): Promise<Trial> =>
    models.remember(
      keyOf(model, tried),
      async () => (await models.tryAll(model, [tried], budget))[0],
    );

  /** In one batch. The steps of these are counted, which those of `trialOf` are not. */
  const counted = (cases: Case[]): Promise<Trial[]> =>
    models.remember([solution.file, 'calls', cases.map((one) => [inputKey(one), one.seed])], () =>
      models.tryAll(solution, cases, { each: Number.MAX_SAFE_INTEGER, reserve: 0 }),
    );

  const required = requiredCases(exercise);
  const examples = await counted(required);
  examples.forEach((trial, at) => refuseAccident(exercise, required[at], trial));
  const spoken = await models.remember([solution.file, 'words'], () => spokenWords(solution.text));
  const vocabulary = vocabularyOf(
    spoken,
    examples.map(({ run }) => printedLines(run)),
  );

  function checkOf(
    session: Session,
    tried: Case,
    model: Trial,
    trial: Trial,
    isTimed: boolean,
  ): Check[] {
    const { run, isFatal } = trial;
    const isBroken = isFatal && run.ending.kind !== 'crash';
    const limit = isOverLimit(run) ? overrunOf(run, tried, session, isTimed) : undefined;
    const mayRefuse =
      tried.role === 'optional' && isRaised(run) && model.run.ending.kind === 'done';
    const isTooDeep =
      run.ending.kind === 'crash' &&
      run.ending.error === 'RecursionError' &&
      tried.traits?.some((one) => one.endsWith(': larger'));
    if ((isOverLimit(run) && limit === undefined) || mayRefuse || isTooDeep) return [];
    const finding =
      limit ??
      (isBroken ? doubt('unchecked') : compareCalls(model, trial, vocabulary, session.facts));
    const about = { case: tried, isEdge: tried.role !== 'ordinary' };
    const file = isRight(finding) ? compareFiles(model.run, run) : undefined;
    if (file) return [{ ...about, ...file }];
    return [{ ...about, expected: answerIn(model), ...inShell(tried, trial, finding, model.run) }];
  }

  async function examine(session: Session, cases: Case[]): Promise<Examined> {
    const wanted = await counted(cases);
    const trials = await tryOn(
      session,
      exercise,
      cases,
      budgetFor(Math.max(...wanted.map(({ steps }) => steps))),
    );
    const given = new Map(trials.map((trial, at) => [cases[at], trial]));
    const checks: Check[] = trials.length === 0 ? [{ finding: doubt('calls-need-python') }] : [];
    for (const [at, first] of trials.entries()) {
      // Only the clock may fail a program, so one that ran out of steps is given its full time.
      const isSlow = first.run.ending.kind === 'hang' && !first.isFatal;
      const [timed = first] = isSlow ? await tryOn(session, exercise, [cases[at]]) : [];
      const trial = timed.run.ending.kind === 'hang' ? first : timed;
      checks.push(...checkOf(session, cases[at], wanted[at], trial, true));
      if (isOverLimit(trial.run)) break;
    }
    // A missing name is about the whole file, and so is shown before any wrong answer.
    const missing = checks.findIndex(({ finding }) => /^miss(ing|pelt)-name$/.test(finding.code));
    if (missing !== -1 && !checks[missing].isEdge)
      checks[missing] = { finding: checks[missing].finding };
    const ownSteps = Math.max(0, ...trials.map(({ steps }) => steps));

    return {
      checks,
      async *more({ cases: grown, steps }) {
        const answers = grown.length > 0 ? await counted(grown) : [];
        const found = await tryOn(session, exercise, grown, budgetFor(steps, ownSteps));
        for (const [at, trial] of found.slice(0, answers.length).entries()) {
          given.set(grown[at], trial);
          yield* checkOf(session, grown[at], answers[at], trial, trial.isFatal ?? false);
        }
      },
      async agreesWith(mistake, tried) {
        const [theirs, trial] = [await trialOf(mistake, tried, MISTAKE_BUDGET), given.get(tried)];
        if (trial === undefined || isOverLimit(theirs.run) || isOverLimit(trial.run)) return false;
        return isRightInSubstance(compareCalls(theirs, trial, vocabulary, session.facts));
      },
    };
  }

  return {
    examine,
    async answer(tried) {
      const trial = await trialOf(solution, tried);
      refuseAccident(exercise, tried, trial);
      return { run: trial.run, text: answerIn(trial) };
    },
  };
}

/** The call and its answer as a run, so that it is shown as it would look in IDLE's shell. */
function inShell(
  { call = '' }: Case,
  trial: Trial,
  finding: Finding,
  model: Run,
): { run: Run; finding: Finding } {
  const lines = call.split('\n').map((line): Turn => {
    return { said: '', prompt: /^\s/.test(line) ? '... ' : '>>> ', line, role: 'data' };
  });
  const turns = [...lines, ...trial.run.turns];
  const hasValue = trial.run.ending.kind === 'done';
  const isNone =
    trial.value?.content === null && trial.run.closing !== '' && finding.code === 'returns-none';
  const closing = hasValue ? `${answerIn(trial)}${isNone ? '\nNone' : ''}\n` : trial.run.closing;
  const start = turns.reduce((sum, { said, prompt }) => sum + said.length + prompt.length, 0);
  const output =
    hasValue && !isRight(finding) ? { start, end: start + closing.length - 1 } : undefined;
  return {
    run: { ...withoutFilesOf(model, trial.run), turns, closing },
    finding: { ...finding, output },
  };
}

function refuseAccident(exercise: Exercise, tried: Case, { run }: Trial): void {
  const { ending } = run;
  if (ending.kind === 'done' || isRaised(run)) return;
  const { file } = solutionOf(exercise);
  const line = 'location' in ending ? ending.location?.line : undefined;
  const about = `for ${nameCase(tried)}`;
  if (ending.kind === 'starved')
    throw faultIn(file, line, `${about} it asks for input: give the call a stdin`);
  if (ending.kind !== 'crash')
    throw faultIn(file, line, `${about} it never ends, or goes over a limit`);
  const crash = `${ending.error}: ${ending.message}`;
  if (line !== undefined && ACCIDENTS.test(ending.error))
    throw faultIn(file, line, `${about} it crashes with ${crash}`);
  if (line !== undefined) return;
  const { calls, inputs, edges } = exercise.plan;
  const lists = Object.entries({ calls, edges, inputs: inputs.slice(calls.length) });
  const [key, list] = lists.find(([, cases]) => cases.includes(tried)) ?? ['calls', []];
  const cure =
    ending.error === 'SyntaxError' ? ': put each call on a line of its own, after "- "' : '';
  throw exercise.fault(
    [key, list.indexOf(tried)],
    `the call ${nameCase(tried)} fails with ${crash}${cure}`,
  );
}
