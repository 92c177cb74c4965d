import { FORTUNES } from '../../exercises/eight-ball.js';
import { doubt, type Finding, RIGHT, wrong } from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import { answerLines } from '../talking/replies.js';
import { wordsIn } from '../talking/text.js';
import type { Run } from '../backends/run.js';

const EXPECTED = 'one of the twenty answers';
/** Enough to meet, 99 times in 100, a fault that one draw in 21 has. */
const SHAKES = 100;
const SHAKES_TYPED_AHEAD = 20;
const QUESTIONS = ['Will it snow in March?', 'Is the bus late?', 'Should we take the long road?'];

const BARE_YES = /(^|[:>"'*|]|\.\.|\b(says?|is|answers?|player))\W*yes\W*$/i;

const plain = (text: string): string => wordsIn(text.replace(/can not/gi, 'cannot')).join(' ');

export const rubric = (): Rubric => ({
  async examine(session) {
    const shakes: { run: Run; lines: string[] }[] = [];
    for (let left = session.converses ? SHAKES : SHAKES_TYPED_AHEAD; left > 0; left--) {
      const question = QUESTIONS[left % QUESTIONS.length];
      const run = await session.run({
        lines: [question],
        topic: /ask|question|shake|play/i,
        replyTo,
        isData,
        expected: EXPECTED,
      });
      // A ball that is shaken without a question still answers.
      const isSilent = run.turns.length === 0 && answerLines(run).length === 0;
      const hasFailed = isSilent || run.ending.kind === 'crash';
      // Only a program that takes the question for a number can have misread it.
      const understands = run.ending.kind === 'crash' && run.ending.error !== 'ValueError';
      const mishap = hasFailed ? session.mishap(run, understands) : undefined;
      if (mishap !== undefined) return session.record(run, EXPECTED, mishap);
      const echo = new RegExp(`${question.slice(0, -1)}\\??`, 'gi');
      shakes.push({ run, lines: answerLines(run).map((line) => line.replace(echo, '')) });
    }

    const isInEvery = (line: string): boolean => shakes.every(({ lines }) => lines.includes(line));
    const boilerplate = shakes[0].lines.filter(isInEvery);
    const varying = shakes.map(({ lines }) => lines.filter((line) => !boilerplate.includes(line)));
    if (varying.every((lines) => lines.length === 0)) {
      return session.record(shakes[0].run, 'answers that vary', readConstant(boilerplate));
    }
    const findings = varying.map(read);
    const seen = new Set<string>();
    shakes.forEach(({ run }, index) => {
      const came = varying[index].join('\n');
      if (!seen.has(came)) session.record(run, EXPECTED, findings[index], { got: came });
      seen.add(came);
    });
  },
});

/** "Ask a yes or no question" is not one itself. */
function isData(question: string): boolean {
  return /yes\W+(or\W+)?no\W+question/i.test(question);
}

function replyTo(question: string): string | undefined {
  return /how many/i.test(question) ? '1' : undefined;
}

/** The answers among the twenty that end a sentence. "Most likely not" is none. */
function fortunesIn(lines: string[]): string[] {
  const answers = FORTUNES.map(({ answer }) => plain(answer)).sort((a, b) => b.length - a.length);
  return lines.flatMap((line) => {
    const sentences = line
      .split(/[.!?](?: |$)/)
      .map((_, last, all) => ` ${plain(all.slice(0, last + 1).join(' '))}`);
    const isSaid = (answer: string): boolean =>
      answer === 'yes'
        ? BARE_YES.test(line)
        : sentences.some((words) => words.endsWith(` ${answer}`));
    return answers.find(isSaid) ?? [];
  });
}

function read(lines: string[]): Finding {
  if (lines.length === 0)
    return wrong('one of the random numbers has no branch', 'sometimes prints no answer');
  const fortunes = new Set(fortunesIn(lines));
  if (fortunes.size > 1) return doubt('gives more than one answer to a question');
  if (fortunes.size === 1) return RIGHT;
  if (lines.some((line) => /\bNone$/.test(line)))
    return wrong('one of the random numbers has no branch', 'sometimes answers None');
  return doubt('gives answers of its own');
}

function readConstant(lines: string[]): Finding {
  const { size } = new Set(fortunesIn(lines));
  if (size === 0) return doubt('gives no answer that the grader can read');
  const problem = size > 1 ? 'prints every possible answer' : 'always gives the same answer';
  return wrong('pick one answer anew each time, as random.choice() does', problem);
}
