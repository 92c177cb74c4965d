/** A function or a class: the student's file is loaded as a module, and the teacher's calls are made. */
import { type Case, inputKey } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt } from '../core/finding.js';
import type { Budget, Trial } from '../engine/batch.js';
import { isRaised } from '../engine/cases-judge.js';
import { isOverLimit } from '../engine/endings.js';
import type { Models } from '../engine/models.js';
import type { Session } from '../engine/session.js';
import { type Exercise, type Model, requiredCases, solutionOf } from '../exercise/exercise.js';
import { budgetFor, tryOn } from '../engine/rehearse.js';
import { overrunOf } from './overruns.js';
import { refuseAccident } from './check-calls.js';
import { answerIn, compareCalls, inShell } from './compare-calls.js';
import type { Examined, Form } from './form.js';
import { printedLines } from './printed-lines.js';
import { isRightInSubstance } from './questions.js';
import { compareFiles } from './written-files.js';
import { vocabularyOf } from './vocabulary.js';

/** These end a batch, so that another Python may be tried. */
const LACKS = /^(Unsupported|ModuleNotFoundError)$/;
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

  const vocabulary = await vocabularyOf(
    solution,
    models,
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
    const isBroken = isFatal && !(run.ending.kind === 'crash' && LACKS.test(run.ending.error));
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
    const file = isRightInSubstance(finding) ? compareFiles(model.run, run) : undefined;
    if (file) return [{ ...about, ...file }];
    return [{ ...about, expected: answerIn(model), ...inShell(tried, trial, finding, model.run) }];
  }

  async function examine(session: Session, cases: Case[]): Promise<Examined> {
    const wanted = await counted(cases);
    const canCall = session.converses && !session.facts.isPython2;
    const budget = budgetFor(Math.max(...wanted.map(({ steps }) => steps)));
    const trials = canCall ? await tryOn(session, exercise, cases, budget) : [];
    const given = new Map(trials.map((trial, at) => [cases[at], trial]));
    const checks: Check[] = canCall ? [] : [{ finding: doubt('calls-need-python') }];
    const isSlow = ({ run, isFatal }: Trial): boolean => run.ending.kind === 'hang' && !isFatal;
    const places = [...trials.keys()].sort(
      (a, b) => Number(isSlow(trials[a])) - Number(isSlow(trials[b])),
    );
    for (const at of places) {
      let trial = trials[at];
      if (isSlow(trial)) {
        // Only the clock may fail a program, so it gets its full time unless it has failed already.
        if (checks.some(({ finding, isEdge }) => finding.verdict === 'fail' && !isEdge)) break;
        const [timed] = await tryOn(session, exercise, [cases[at]]);
        if (timed.run.ending.kind !== 'hang') trial = timed;
      }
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
