/** No output may stall the grader: all that reads one takes time in proportion to its length. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { KIND_OF } from '../../../src/lib/grading/answers/kinds.js';
import { emptyRun, OUTPUT_LIMIT } from '../../../src/lib/grading/core/run.js';
import { builtInExercises } from '../../../src/lib/grading/disk/exercises.js';
import { PLAN } from '../../../src/lib/grading/exercise/plan.js';
import { codeOf } from '../../../src/lib/grading/judges/index.js';
import { embeddedBackend } from '../../../src/lib/grading/runners/embedded/backend.js';
import { makeKey } from '../../../src/lib/grading/engine/answer-key.js';
import { Models } from '../../../src/lib/grading/engine/models.js';
import { LONGEST_READ } from '../../../src/lib/grading/engine/typing.js';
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
const python = embeddedBackend({ timeoutSeconds: 5, jobs: 1 });
const models = new Models(python);
for (const exercise of builtInExercises().filter(({ plan }) => plan.answer)) {
  const { hooks, reader, examples } = await makeKey(exercise, codeOf(exercise), models);
  READERS[exercise.name] = (text) => {
    const sample = { input: examples[0].input, expected: examples[0], text };
    const usual = (one) => reader.read(one, [sample]);
    if (exercise.plan.refused.length > 0) (hooks.givesAnswer ?? reader.givesAnswer)(sample);
    return hooks.read ? hooks.read(sample, usual, roughFacts('')) : usual(sample);
  };
}
await python.close();
const grades = [...'AB'].map((text, index) => ({ input: [String(index)], text }));
READERS.grade = (text) =>
  KIND_OF.text(PLAN.parse({ title: 'Grade' }), grades).read(
    { ...grades[0], expected: grades[0], text },
    grades.map((one) => ({ ...one, expected: one })),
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
