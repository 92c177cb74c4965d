/** Reads a program's run against the solution's: line by line, or by the exercise's kind of answer. */
import { common, type Printed, type Sample } from '../answers/reader.js';
import { isUnreadable, UNREADABLE } from '../answers/reading.js';
import type { Case } from '../core/case.js';
import { isRight, RIGHT, wrong } from '../core/finding.js';
import { spanOfTexts } from '../core/output.js';
import type { Run } from '../core/run.js';
import type { AnswerKey } from '../engine/answer-key.js';
import type { Models } from '../engine/models.js';
import { textOf } from '../engine/typing.js';
import { type Exercise, solutionOf } from '../exercise/exercise.js';
import { type Compared, compareLines } from './compare-lines.js';
import { mannersOf } from './manners.js';
import { answeringLines, constantLines } from './printed-lines.js';
import { vocabularyOf } from './vocabulary.js';

/** The solution's run and a program's, on one case. */
export interface Pair {
  case: Case;
  model: Run;
  run: Run;
}

export interface RunReader {
  answerIn(model: Run, tried: Case): string;
  /** `known` are the program's runs on the teacher's cases, which show its own wording. */
  forProgram(known: Pair[]): (pair: Pair) => Compared;
}

export async function readerOfRuns(
  exercise: Exercise,
  models: Models,
  examples: Run[],
  key?: AnswerKey,
): Promise<RunReader> {
  if (key !== undefined) return byKind(key);
  const solution = solutionOf(exercise);

  const always = constantLines(examples);
  const linesIn = (model: Run): ReturnType<typeof answeringLines> => answeringLines(model, always);
  const vocabulary = await vocabularyOf(solution, models, examples.map(linesIn));
  // Where only the files are asked for, a program may say what it likes.
  const isCompared =
    exercise.plan.answer === 'lines' || examples.some((run) => linesIn(run).length > 0);
  return {
    answerIn: (model) => compareLines(linesIn(model), linesIn(model), vocabulary, always).expected,
    forProgram(known) {
      const constant = constantLines(known.map(({ run }) => run));
      return ({ model, run }) =>
        isCompared
          ? compareLines(linesIn(model), answeringLines(run, constant), vocabulary, constant)
          : { finding: RIGHT, expected: '' };
    },
  };
}

async function byKind(key: AnswerKey): Promise<RunReader> {
  const { reader } = key;
  const manners = await mannersOf(key);
  const printedIn = (
    run: Run,
    { args = [], stdin }: Case,
    boilerplate = new Set<string>(),
  ): Printed => ({
    input: [...args, ...stdin],
    text: textOf(key, run, { boilerplate }),
  });
  return {
    answerIn: (model, tried) => printedIn(model, tried).text,
    forProgram(known) {
      const answerOf = ({ model, case: tried }: Pair): unknown =>
        reader.keyOf(printedIn(model, tried));
      const other = known.find((pair) => answerOf(pair) !== answerOf(known[0]));
      const easy = other ? [known[0], other] : [];
      const shared = common(
        easy.map(({ run, case: tried }) => printedIn(run, tried).text.split('\n')),
      );
      const constant = constantLines(known.map(({ run }) => run));
      const sampleOf = ({ case: tried, model, run }: Pair): Sample => {
        const trimmed = printedIn(run, tried, reader.keepsRepeats ? undefined : shared);
        return {
          ...(trimmed.text === '' ? printedIn(run, tried) : trimmed),
          expected: printedIn(model, tried),
        };
      };
      const samples = easy.map(sampleOf);
      const isProven = known.some((pair) => isRight(reader.read(sampleOf(pair), samples)));
      return (pair) => {
        const sample = sampleOf(pair);
        const reading = reader.read(sample, samples);
        const { verdict, code, detail, isFaint, expected = sample.expected.text } = reading;
        if (verdict === 'pass')
          return (
            manners(pair.model, pair.run, { ...sample, reading }, constant) ?? {
              finding: RIGHT,
              expected,
            }
          );
        const output = spanOfTexts(pair.run, sample.text.split('\n'));
        const finding = isFaint && !isProven ? UNREADABLE : { verdict, code, detail };
        const isSilent =
          isUnreadable(finding) && sample.text === '' && pair.run.ending.kind === 'done';
        return { finding: isSilent ? wrong('silent') : { ...finding, output }, expected };
      };
    },
  };
}
