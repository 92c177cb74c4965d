/** An answer of several numbers, each with its name: "mean: 6", "median: 7". */
import { itemsIn, numbersIn, soundsLikeRefusal } from '../dialogue/text.js';
import { ECHO, hasRival, withoutEcho } from './echo.js';
import {
  ABSENT,
  DISAGREES,
  doubt,
  type Finding,
  omission,
  RIGHT,
  SEVERAL,
  wrongClaim,
} from './finding.js';
import { labelPattern, labelsOf } from './label-names.js';
import { labelledNumbers, type Values } from './labels.js';
import { isSameNumber } from './precision.js';
import type { Kind, Printed, Sample } from './reader.js';
import { text } from './text.js';

export const labelled: Kind = (plan, models) => {
  const labels = labelsOf(plan, models);
  const names = Object.keys(labels);
  const restOf = (printed: Printed): string =>
    withoutEcho({
      ...printed,
      question: printed.question.filter((line) => itemsIn(line).length > 1),
    }).replaceAll(ECHO, 'them');
  const valuesIn = (printed: Printed): Values => {
    // Where there is a "mean", an "average" may be of something else.
    const patterns = names.map((name) => {
      const own = labelPattern([name]);
      return [name, own.test(printed.text) ? own : labelPattern(labels[name])] as const;
    });
    return labelledNumbers(restOf(printed), Object.fromEntries(patterns));
  };
  const modelValues = models.map(valuesIn);

  // A line of the solution's without a number, such as "Category: normal", is an answer in words.
  const wordsOf = (model: Printed): Printed => ({
    ...model,
    text: model.text
      .split('\n')
      .filter((line) => !/\d/.test(line) && !labelPattern(names).test(line))
      .join('\n'),
  });
  const hasWords = new Set(models.map((model) => wordsOf(model).text)).size > 1;
  const wordReader = hasWords ? text(plan, models.map(wordsOf)) : undefined;
  const inWords = (sample: Sample): Sample => ({
    ...sample,
    model: wordsOf({ ...sample, text: sample.model }).text,
  });

  /** Where the solution gives several values, as for modes that tie, any of them will do. */
  function readValue(name: string, found: Values, keys: string[], sample: Sample): Finding {
    const claims = found[name];
    const all = modelValues.map((values) => values[name] ?? []);
    const isRight = (claim: string): boolean =>
      keys.some((key) => isSameNumber(claim, key, all.flat()));
    // It may go by another name, or by none.
    if (claims === undefined) {
      return numbersIn(restOf(sample)).some(isRight) ? RIGHT : omission(`prints no ${name}`);
    }
    if (claims.length === 0) return doubt(`gives no ${name} that the grader can read`);
    const typed = sample.question.flatMap(itemsIn).map(Number);
    const listed = all.some(({ length }) => length > 1)
      ? claims.filter((claim) => typed.includes(Number(claim)))
      : [];
    const isList = sample.question.some((line) => itemsIn(line).length > 2);
    // "500 seconds is 8 minutes and 20 seconds"
    const first = claims.find(
      (claim) => isList || isRight(claim) || !typed.includes(Number(claim)),
    );
    const meant = listed.length > 0 ? listed : [first ?? claims[0]];
    if (meant.every(isRight)) {
      const lines = restOf(sample).split('\n');
      const line = lines.findLast((one) => labelPattern([name]).test(one)) ?? '';
      const isSingle = all.every(({ length }) => length < 2);
      return isSingle && hasRival(lines, line, meant[0], labelPattern([name])) ? DISAGREES : RIGHT;
    }
    const taken = Object.values(found).flat();
    const loose = isList
      ? []
      : numbersIn(withoutEcho(sample)).filter((one) => !taken.includes(one));
    const isAmongOthers = listed.length === 0 && [...claims, ...loose].some(isRight);
    return isAmongOthers ? SEVERAL : wrongClaim(meant[0], `gives the wrong ${name}`);
  }

  function read(sample: Sample, easy: Sample[]): Finding {
    const keys = valuesIn({ ...sample, text: sample.model });
    const found = valuesIn(sample);
    const asked = names.filter((name) => keys[name]?.length);
    const findings = asked.map((name) => readValue(name, found, keys[name] ?? [], sample));
    // With nothing right, the program may not have read the case as we meant it.
    if (!findings.includes(RIGHT)) {
      const [first] = findings;
      if (first === SEVERAL) return SEVERAL;
      return first.kind === 'wrong' && found[asked[0]]
        ? { ...first, isFaint: sample.question.some((line) => itemsIn(line).length > 1) }
        : ABSENT;
    }
    if (wordReader) findings.push(wordReader.read(inWords(sample), easy.map(inWords)));
    return (
      findings.find(({ kind }) => kind === 'wrong') ??
      findings.find((finding) => finding !== RIGHT) ??
      RIGHT
    );
  }

  return {
    read,
    keyOf: (model) => {
      const values = valuesIn(model);
      return names.some((name) => values[name]?.length) ? JSON.stringify(values) : undefined;
    },
    keepsRepeats: true,
    givesAnswer: (printed) =>
      !soundsLikeRefusal(printed.text) &&
      Object.values(valuesIn(printed)).some((values) => values?.length),
  };
};
