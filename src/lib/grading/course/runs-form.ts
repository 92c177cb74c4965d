/** A program whose whole run is the answer: its lines and its files, or an answer with no typing to find. */
import type { Case } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt, type Finding, isRight } from '../core/finding.js';
import type { Run } from '../core/run.js';
import { roughFacts } from '../dialogue/facts.js';
import { questionOf } from '../dialogue/prompts.js';
import { AS_WRITTEN, type Shape, shapesOf } from '../dialogue/shapes.js';
import { type Script, speakerFor } from '../dialogue/speaker.js';
import { type AnswerKey, answerOf } from '../engine/answer-key.js';
import { voiced } from '../engine/batch.js';
import { crashOf, isOverLimit, mishapOf } from '../engine/endings.js';
import type { Models } from '../engine/models.js';
import type { RunTerms, Session } from '../engine/session.js';
import { linesTaken } from '../engine/typing.js';
import {
  dataOf,
  type Exercise,
  type Model,
  requiredCases,
  solutionOf,
} from '../exercise/exercise.js';
import { rehearse } from '../engine/rehearse.js';
import { isRefusal, MOST_HANGS, overrunOf } from './overruns.js';
import type { Examined, Form } from './form.js';
import { type Pair, readerOfRuns } from './read-runs.js';
import { isRightInSubstance } from './questions.js';
import { compareFiles, withoutFilesOf } from './written-files.js';

/** Without a key, every line is compared. */
export async function runsForm(exercise: Exercise, models: Models, key?: AnswerKey): Promise<Form> {
  const solution = solutionOf(exercise);
  const modelRun = async (tried: Case): Promise<Run> => {
    const run = await models.run(solution, tried);
    answerOf(solution, tried, run, {});
    return run;
  };
  const required = requiredCases(exercise);
  const examples: Run[] = [];
  for (const tried of required) examples.push(await modelRun(tried));
  const reader = await readerOfRuns(exercise, models, examples, key);
  // A menu's choices are the case itself here, and must not be taken for small talk.
  const literal = required.some(
    ({ stdin }, at) =>
      !voiced(examples[at], speakerFor({ lines: stdin, topic: /./ }, roughFacts(''))),
  );

  function shapesFor({ facts }: Session): Shape[] {
    if (literal || required[0].stdin.length === 0) return [AS_WRITTEN];
    const shapes = shapesOf(
      required.map(({ stdin }) => stdin),
      examples[0].turns.map(questionOf),
      false,
      facts,
    );
    return shapes.filter((shape) => !('fit' in shape) && !shape.doubt);
  }

  async function examine(session: Session, cases: Case[]): Promise<Examined> {
    const scriptOf = (shape: Shape, { stdin }: Case): Script => ({
      lines: shape.lines(stdin),
      topic: /./,
      literal,
    });
    async function pairOf(
      shape: Shape,
      tried: Case,
      terms: RunTerms = {},
      rehearsed?: Run,
    ): Promise<Pair> {
      const model = await modelRun(tried);
      const { args, seed = 0, draws } = tried;
      const ifStopped = {
        case: tried,
        isEdge: tried.role !== 'ordinary',
        expected: reader.answerIn(model, tried),
      };
      const options = {
        args,
        seed,
        draws,
        files: { ...dataOf(exercise), ...tried.files },
        ifStopped,
      };
      const run =
        (rehearsed && voiced(rehearsed, speakerFor(scriptOf(shape, tried), session.facts))) ??
        (await session.run(scriptOf(shape, tried), { ...options, ...terms }));
      return { case: tried, model, run };
    }

    const [usual, ...others] = shapesFor(session);
    let [shape, first] = [usual, await pairOf(usual, cases[0])];
    const isUnderstood = (pair: Pair): boolean =>
      isRightInSubstance(reader.forProgram([pair])(pair).finding);
    for (const other of isUnderstood(first) ? [] : others) {
      const pair = await pairOf(other, cases[0], { isGuess: true });
      if (isOverLimit(pair.run)) break;
      if (!isUnderstood(pair)) continue;
      [shape, first] = [other, pair];
      break;
    }
    const pairs = [first];
    for (const tried of cases.slice(1)) pairs.push(await pairOf(shape, tried));
    const read = reader.forProgram(pairs);
    const isProven = pairs.some((pair) => isRightInSubstance(read(pair).finding));

    function checkOf(pair: Pair): Check[] {
      const { case: tried, model, run } = pair;
      const { finding, expected } = read(pair);
      const about = {
        case: tried,
        isEdge: tried.role !== 'ordinary',
        expected,
        run: withoutFilesOf(model, run),
      };
      const mishap = mishapIn(pair, session, isProven, isRightInSubstance(finding));
      if (tried.role === 'optional' && !isRight(mishap ?? finding) && isRefusal(model, run))
        return [];
      if (mishap) return [{ ...about, finding: mishap }];
      const file = isRightInSubstance(finding) ? compareFiles(model, run) : undefined;
      const isUnread = linesTaken(run) < shape.lines(tried.stdin).length;
      if (isRight(finding) && !file && isUnread)
        return [{ ...about, finding: doubt('unread-input') }];
      return [{ ...about, finding, ...file }];
    }

    return {
      checks: pairs.flatMap(checkOf),
      async *more({ cases: grown, steps }) {
        const batch = grown.length > 0 ? [first.case, ...grown] : [];
        const runs = await rehearse(
          session,
          exercise,
          first.run,
          batch,
          (stdin) => shape.lines(stdin),
          steps,
        );
        let hangs = 0;
        for (const tried of grown) {
          const pair = await pairOf(shape, tried, { isGuess: true }, runs.get(tried));
          const { run } = pair;
          pairs.push(pair);
          if (!isOverLimit(run)) {
            yield* checkOf(pair);
            continue;
          }
          const finding = overrunOf(run, tried, session, run.options !== undefined);
          if (finding) yield { case: tried, run, finding, expected: read(pair).expected };
          if (run.options && ++hangs === MOST_HANGS) return;
        }
      },
      async agreesWith(mistake: Model, tried) {
        const pair = pairs.find((one) => one.case === tried);
        const model = await models.run(mistake, tried);
        if (pair === undefined || model.ending.kind !== pair.run.ending.kind) return false;
        return (
          isRightInSubstance(read({ ...pair, model }).finding) && !compareFiles(model, pair.run)
        );
      },
    };
  }

  return {
    examine,
    async answer(tried) {
      const run = await modelRun(tried);
      const files = Object.entries(run.files).map(
        ([name, text]) => `${name} then holds:\n${text.trimEnd()}`,
      );
      return { run, text: [reader.answerIn(run, tried), ...files].filter(Boolean).join('\n') };
    },
  };
}

/** Until one answer `isProven` right, a program that wants other input than we gave is no failure. */
function mishapIn(
  { case: tried, model, run }: Pair,
  session: Session,
  isProven: boolean,
  isAnswered: boolean,
): Finding | undefined {
  const mishap =
    tried.stdin.length > 0 ? mishapOf(run, session, isProven) : crashOf(run, session.facts);
  if (mishap || isAnswered || isProven) return mishap;
  const wantsMore = (one: Run): boolean => one.turns.some(({ line }) => line === null);
  return wantsMore(run) && !wantsMore(model) ? doubt('asks-for-more') : undefined;
}
