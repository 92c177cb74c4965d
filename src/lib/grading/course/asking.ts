/** For a program that asks: what follows the folder's cases, in the way of typing that they showed. */
import { type Case, inputKey } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt, isRight } from '../core/finding.js';
import { spanOfTexts } from '../core/output.js';
import { outputOf } from '../core/run.js';
import { stopWordsIn } from '../dialogue/prompts.js';
import type { AnswerKey } from '../engine/answer-key.js';
import { answerTo, type Sequel } from '../engine/cases-judge.js';
import { isOverLimit } from '../engine/endings.js';
import { hintFor } from '../engine/hints.js';
import { type Answer, checkOf, linesTaken, tookAll } from '../engine/typing.js';
import { solutionOf } from '../exercise/exercise.js';
import { rehearse } from '../engine/rehearse.js';
import { isRefusal, MOST_HANGS, overrunOf } from './overruns.js';
import type { Grown } from './form.js';
import { mannersOf } from './manners.js';
import { constantLines } from './printed-lines.js';

export async function askingSequel(key: AnswerKey, grown: Grown): Promise<Sequel> {
  const { exercise, models } = key;
  const manners = await mannersOf(key);

  return async function* (session, typing, answers) {
    const { shape } = typing;
    const constant = constantLines(answers.map(({ run }) => run));

    async function mannerOf(answer: Answer): Promise<Check | undefined> {
      const check = checkOf(key, answer);
      if (!tookAll(typing, answer)) {
        const output = spanOfTexts(answer.run, answer.text.split('\n'));
        return { ...check, finding: { ...doubt('unread-input'), output } };
      }
      const model = await models.run(solutionOf(exercise), answer.case);
      const found = manners(model, answer.run, answer, constant);
      return found && { ...check, ...found };
    }

    for (const answer of answers.filter((one) => one.case.role !== 'refused')) {
      const check = await mannerOf(answer);
      if (check) yield check;
    }

    const { cases: all, steps } = await grown();
    // A program that says "0 to quit" cannot be asked about 0, nor one that takes five numbers about four.
    const stopWords = stopWordsIn(outputOf(answers[0].run));
    const fits = (tried: Case): boolean =>
      !stopWords.some((word) => word === shape.lines(tried.stdin)[0]) &&
      inputKey({ ...tried, stdin: shape.fit?.(tried.stdin) ?? tried.stdin }) === inputKey(tried);
    const cases = all.filter(fits);
    const batch = cases.length === 0 || shape.source ? [] : [answers[0].case, ...cases];
    const runs = await rehearse(
      session,
      exercise,
      answers[0].run,
      batch,
      (stdin) => shape.lines(stdin),
      steps,
    );
    let hangs = 0;
    for (const tried of cases) {
      const answer = await answerTo(
        key,
        session,
        typing,
        { ...tried, role: 'edge' },
        {
          rehearsed: runs.get(tried),
          isGuess: true,
        },
      );
      if (answer === undefined) continue;
      const { run, reading } = answer;
      const model = await models.run(solutionOf(exercise), tried);
      if (tried.role === 'optional' && !isRight(reading) && isRefusal(model, run)) continue;
      const check = {
        ...checkOf(key, answer),
        findCause: () => hintFor(key, session, [answer, ...answers]),
      };
      if (isOverLimit(run)) {
        const finding = overrunOf(run, tried, session, run.options !== undefined);
        if (finding) yield { ...check, finding };
        if (run.options && ++hangs === MOST_HANGS) return;
        continue;
      }
      const manner = isRight(reading) ? await mannerOf(answer) : undefined;
      const unread = tookAll(typing, answer) ? [] : tried.stdin.slice(linesTaken(run));
      const expected = `another question, and after ${unread.join(', ')}: ${check.expected}`;
      yield unread.length > 0 ? { ...check, ...manner, expected } : (manner ?? check);
    }
  };
}
