/** An answer of several numbers, each with its name: "mean: 6", "median: 7". */
import { doubt, isRight, RIGHT } from '../core/finding.js';
import { SAYS } from '../dialogue/phrases.js';
import { itemsIn, numbersIn, soundsLikeRefusal } from '../dialogue/text.js';
import { ECHO, hasRival, withoutEcho } from './echo.js';
import { labelPattern, labelsOf } from './label-names.js';
import { labelledNumbers, type Values } from './labels.js';
import { isSameNumber, rounding } from './precision.js';
import type { Kind, Printed, Sample } from './reader.js';
import { DISAGREES, type Reading, SEVERAL, UNREADABLE, wrongClaim } from './reading.js';
import { text } from './text.js';

export const labelled: Kind = (plan, examples) => {
  const labels = labelsOf(plan, examples);
  const names = Object.keys(labels);
  const restOf = (printed: Printed): string =>
    withoutEcho({
      ...printed,
      input: printed.input.filter((line) => itemsIn(line).length > 1),
    }).replaceAll(ECHO, 'them');
  const valuesIn = (printed: Printed): Values => {
    // Where there is a "mean", an "average" may be of something else.
    const patterns = names.map((name) => {
      const own = labelPattern([name]);
      return [name, own.test(printed.text) ? own : labelPattern(labels[name])] as const;
    });
    return labelledNumbers(restOf(printed), Object.fromEntries(patterns));
  };
  const exampleValues = examples.map(valuesIn);

  // A line of the solution's without a number, such as "Category: normal", is an answer in words.
  const wordsOf = (example: Printed): Printed => ({
    ...example,
    text: example.text
      .split('\n')
      .filter((line) => !/\d/.test(line) && !labelPattern(names).test(line))
      .join('\n'),
  });
  const hasWords = new Set(examples.map((example) => wordsOf(example).text)).size > 1;
  const wordReader = hasWords ? text(plan, examples.map(wordsOf)) : undefined;
  const inWords = (sample: Sample): Sample => ({
    ...sample,
    expected: wordsOf(sample.expected),
  });

  /** Where the solution gives several values, as for modes that tie, any of them will do. */
  function readValue(name: string, found: Values, keys: string[], sample: Sample): Reading {
    const claims = found[name];
    const all = exampleValues.map((values) => values[name] ?? []);
    const isKey = (claim: string): boolean =>
      keys.some((key) => isSameNumber(claim, key, all.flat()));
    const part = { detail: { name }, expected: `${name}: ${keys.join(' ')}` };
    const missing = { ...wrongClaim('', 'missing-part'), ...part };
    const lines = restOf(sample).split('\n');
    const line = lines.findLast((one) => labelPattern([name]).test(one)) ?? '';
    // It may go by another name, or by none.
    if (claims === undefined) {
      return numbersIn(restOf(sample)).some(isKey) ? RIGHT : missing;
    }
    if (claims.length === 0)
      return SAYS.nothing.test(line) ? missing : { ...doubt('unreadable-part'), ...part };
    const typed = sample.input.flatMap(itemsIn).map(Number);
    const listed = all.some(({ length }) => length > 1)
      ? claims.filter((claim) => typed.includes(Number(claim)))
      : [];
    const isList = sample.input.some((line) => itemsIn(line).length > 2);
    // "500 seconds is 8 minutes and 20 seconds"
    const first = claims.find((claim) => isList || isKey(claim) || !typed.includes(Number(claim)));
    const meant = listed.length > 0 ? listed : [first ?? claims[0]];
    if (meant.every(isKey)) {
      const isSingle = all.every(({ length }) => length < 2);
      return isSingle && hasRival(lines, line, meant[0], labelPattern([name]))
        ? DISAGREES
        : (rounding(meant[0], keys) ?? RIGHT);
    }
    const taken = Object.values(found).flat();
    const loose = isList
      ? []
      : numbersIn(withoutEcho(sample)).filter((one) => !taken.includes(one));
    const isAmongOthers = listed.length === 0 && [...claims, ...loose].some(isKey);
    return isAmongOthers ? SEVERAL : { ...wrongClaim(meant[0], 'wrong-part'), ...part };
  }

  function read(sample: Sample, easy: Sample[]): Reading {
    const keys = valuesIn(sample.expected);
    const found = valuesIn(sample);
    const asked = names.filter((name) => keys[name]?.length);
    if (asked.length === 0) return RIGHT;
    const findings = asked.map((name) => readValue(name, found, keys[name] ?? [], sample));
    // With nothing right, the program may not have read the case as we meant it.
    if (!findings.some(isRight)) {
      const [first] = findings;
      if (first.code === 'several-answers') return SEVERAL;
      return first.verdict === 'fail' && found[asked[0]]
        ? { ...first, isFaint: sample.input.some((line) => itemsIn(line).length > 1) }
        : UNREADABLE;
    }
    if (wordReader) findings.push(wordReader.read(inWords(sample), easy.map(inWords)));
    return (
      findings.find(({ verdict }) => verdict === 'fail') ??
      findings.find((finding) => !isRight(finding)) ??
      RIGHT
    );
  }

  return {
    read,
    keyOf: (example) => {
      const values = valuesIn(example);
      return names.some((name) => values[name]?.length) ? JSON.stringify(values) : undefined;
    },
    keepsRepeats: true,
    givesAnswer: (printed) =>
      !soundsLikeRefusal(printed.text) &&
      Object.values(valuesIn(printed)).some((values) => values?.length),
  };
};
