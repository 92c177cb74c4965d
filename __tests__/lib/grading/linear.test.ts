/** No output may stall the grader: all that reads one takes time in proportion to its length. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { KIND_OF } from '../../../src/lib/grading/answers/kinds.js';
import { emptyRun, OUTPUT_LIMIT } from '../../../src/lib/grading/core/run.js';
import { builtInExercises } from '../../../src/lib/grading/exercise/built-in.js';
import { PLAN } from '../../../src/lib/grading/exercise/plan.js';
import { CODES } from '../../../src/lib/grading/judges/calculators/index.js';
import { LONGEST_READ } from '../../../src/lib/grading/engine/manner.js';
import { roughFacts } from '../../../src/lib/grading/dialogue/facts.js';
import { stopWordsIn } from '../../../src/lib/grading/dialogue/prompts.js';
import { answerLines, repliesTo } from '../../../src/lib/grading/dialogue/replies.js';
import { speakerFor } from '../../../src/lib/grading/dialogue/speaker.js';
import { holds, textOf } from '../../support/property.js';

const PIECES = [
  ...'9a .,-:(\'"\n?*!',
  '1 ',
  '\u001b[',
  'é',
  'to ',
  'is ',
  'not ',
  'enter ',
  'prime ',
  'mean ',
  'yards ',
  'DL ',
];
const ALWAYS = ['9', 'a', '. ', '1 ', ':', '1\n', '-'];
const SHARE = 16;

const runOf = (text) => ({
  ...emptyRun(),
  turns: [{ said: '', prompt: '', line: '5', role: 'data' }],
  closing: text,
});
const linesOf = (text) => answerLines(runOf(text), { longestLine: Infinity }).join('\n');

const TALKING = {
  stopWordsIn,
  roughFacts,
  answerLines: linesOf,
  repliesTo: (text) => repliesTo(runOf(text)),
  speaker: (text) =>
    speakerFor({ lines: [], topic: /a.*b/ }, roughFacts(''))({ said: text, prompt: '' }),
};
const READERS = {};
for (const { name, plan, settings } of builtInExercises().filter(({ plan }) => plan.answer)) {
  const code = CODES.get(plan.code)(settings);
  const models = plan.inputs.map((question) => ({ question, text: code.rule(question) }));
  const reader = KIND_OF[plan.answer](plan, models);
  READERS[name] = (text) => {
    const sample = { question: plan.inputs[0], model: models[0].text, text };
    const shared = (one) => reader.read(one, [sample]);
    if (plan.refused.length > 0) (code.givesAnswer ?? reader.givesAnswer)(sample);
    return code.read ? code.read(sample, shared, roughFacts('')) : shared(sample);
  };
}
const grades = [...'AB'].map((text, index) => ({ question: [String(index)], text }));
READERS.grade = (text) =>
  KIND_OF.text(PLAN.parse({ title: 'Grade' }), grades).read(
    { ...grades[0], model: 'A', text },
    grades.map((one) => ({ ...one, model: one.text })),
  );

function cpuTimeOf(read, unit: string, length: number): number {
  const text = `${unit.repeat(length / unit.length)}x`;
  const start = process.cpuUsage();
  read(text);
  return process.cpuUsage(start).user;
}

// Sixteen times the text takes a quadratic reader 256 times as long. The floor is for the clock's ticks.
test.each([
  ...Object.entries(TALKING).map(([name, read]) => [name, OUTPUT_LIMIT, read]),
  ...Object.entries(READERS).map(([name, read]) => [name, LONGEST_READ, read]),
])(
  '%s, on the %i characters that it may meet',
  (_, length, read) => {
    const isLinear = (unit: string) => {
      const short = Math.max(cpuTimeOf(read, unit, length / SHARE), 15_000);
      expect([unit, cpuTimeOf(read, unit, length) / short < 5 * SHARE]).toEqual([unit, true]);
    };
    ALWAYS.forEach(isLinear);
    holds(fc.property(textOf(PIECES, 3).filter(Boolean), isLinear), 3);
  },
  120_000,
);
