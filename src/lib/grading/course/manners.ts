/** How a right answer may still differ from the solution's, in ways that its kind does not cover. */
import { withoutEcho } from '../answers/echo.js';
import { isSameNumber } from '../answers/precision.js';
import type { Sample } from '../answers/reader.js';
import type { Reading } from '../answers/reading.js';
import { areDrawings } from '../answers/text.js';
import { doubt, type Finding, isRight } from '../core/finding.js';
import { outputLines, spanOfTexts, spanOver } from '../core/output.js';
import type { Run } from '../core/run.js';
import { numbersIn, withoutThousands } from '../dialogue/text.js';
import type { AnswerKey } from '../engine/answer-key.js';
import { requiredCases, solutionOf } from '../exercise/exercise.js';
import { type Compared, compareLines } from './compare-lines.js';
import { answeringLines, constantLines, type Line, printedLines } from './printed-lines.js';
import { isMessage, vocabularyOf } from './vocabulary.js';

/** `constant` are the lines that the program prints for every case. */
export type Manners = (
  model: Run,
  run: Run,
  answer: Sample & { reading: Reading },
  constant: Set<string>,
) => Compared | undefined;

/** More decimals than this were not rounded. */
const MOST_PLACES = 6;

export async function mannersOf(key: AnswerKey): Promise<Manners> {
  const { exercise, models, examples, reader } = key;
  const solution = solutionOf(exercise);
  const { pads, rounds } = await models.remember([solution.file, 'decimals'], () => ({
    pads: /\.\d+[f%]/.test(solution.text),
    rounds: /\bround\(/.test(solution.text),
  }));

  const runs = await Promise.all(
    requiredCases(exercise).map((tried) => models.run(solution, tried)),
  );
  const always = constantLines(runs);
  const vocabulary = await vocabularyOf(
    solution,
    models,
    runs.map((run) => answeringLines(run, always)),
  );
  const isDrawing = exercise.plan.answer === 'text' && areDrawings(examples);
  const telling = tellingWordings(runs);

  function decimals(run: Run, { text, expected }: Sample): Compared | undefined {
    const claims = numbersIn(withoutThousands(text));
    const keys = numbersIn(withoutThousands(withoutEcho(expected))).filter(
      (one) => placesOf(one) > 0 && placesOf(one) <= MOST_PLACES,
    );
    for (const key of pads || rounds ? keys : []) {
      const near = claims.filter((claim) => isSameNumber(claim, key));
      const isKept = near.some(
        (claim) => Number(claim) === Number(key) && (!pads || placesOf(claim) === placesOf(key)),
      );
      if (near.length === 0 || isKept) continue;
      const claim = near[near.length - 1];
      const output = spanOfTexts(
        run,
        [claim],
        run.turns.findLastIndex(({ role }) => role === 'data') + 1,
      );
      return { finding: { ...doubt('other-decimals', { claim, key }), output }, expected: key };
    }
    return undefined;
  }

  /** The numbers in a line such as "Still to pay: 15" must be there at the same moment. */
  function onTheWay(model: Run, run: Run, { expected }: Sample): Compared | undefined {
    const moments = [model, run].map(
      ({ turns }) => turns.filter(({ role }) => role === 'data').length,
    );
    if (moments[0] !== moments[1]) return undefined;
    const answer = exercise.plan.answer === 'number' ? reader.keyOf(expected) : undefined;
    const given = outputLines(run);
    for (const line of printedLines(model).filter(({ text }) => telling.has(wordingOf(text)))) {
      const moment = momentOf(model, line);
      const keys = numbersIn(withoutThousands(line.text));
      if (moment === moments[0] && (answer === undefined || keys.includes(answer))) continue;
      const there = given.filter((one) => momentOf(run, one) === moment);
      const claims = there.flatMap(({ text }) => numbersIn(withoutThousands(text)));
      if (moment === 0 || keys.every((key) => claims.some((claim) => isSameNumber(claim, key))))
        continue;
      return {
        finding: { ...doubt('other-lines'), output: spanOver(there.slice(0, 1)) },
        expected: line.text,
      };
    }
    return undefined;
  }

  function drawing(model: Run, run: Run, constant: Set<string>): Compared | undefined {
    const compared = compareLines(
      answeringLines(model, always),
      answeringLines(run, constant),
      vocabulary,
      constant,
    );
    if (isRight(compared.finding)) return undefined;
    const { code, output } = compared.finding;
    const finding: Finding = doubt(
      code === 'wrong-indent' || code === 'other-spaces' ? 'other-spaces' : 'other-lines',
    );
    return { ...compared, finding: { ...finding, output } };
  }

  return (model, run, answer, constant) => {
    const {
      reading: { manner },
      text,
      expected,
    } = answer;
    // The capitals of a message such as "Not found" are only its wording.
    if (manner && !(manner.code === 'other-case' && isMessage(expected, vocabulary)))
      return {
        finding: { ...manner, output: spanOfTexts(run, text.split('\n')) },
        expected: expected.text,
      };
    if (isDrawing) return drawing(model, run, constant);
    return decimals(run, answer) ?? onTheWay(model, run, answer);
  };
}

function placesOf(number: string): number {
  return number.split('.').at(1)?.length ?? 0;
}

/** How many lines of the case had been typed. */
function momentOf({ turns }: Run, { turn }: Pick<Line, 'turn'>): number {
  return turns.slice(0, turn).filter(({ role }) => role === 'data').length;
}

function wordingOf(text: string): string {
  return text.replace(/-?[\d.,]*\d/g, '0').trim();
}

/** Those of the lines whose numbers are worked out from the case: no echo, and no mere count of turns. */
function tellingWordings(runs: Run[]): Set<string> {
  const first = new Map<string, string>();
  const [varying, worked] = [new Set<string>(), new Set<string>()];
  for (const run of runs) {
    const typed = run.turns.flatMap(({ line }) => numbersIn(line ?? '')).map(Number);
    for (const line of printedLines(run)) {
      const wording = wordingOf(line.text);
      const place = `${momentOf(run, line)} ${wording}`;
      if ((first.get(place) ?? line.text) !== line.text) varying.add(wording);
      first.set(place, line.text);
      if (numbersIn(line.text).some((number) => !typed.includes(Number(number))))
        worked.add(wording);
    }
  }
  return new Set([...varying].filter((wording) => worked.has(wording)));
}
