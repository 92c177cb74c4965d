/** Compares a call's trial with the solution's: what it raises, what it gives and what it prints. */
import leven from 'leven';
import type { Case } from '../core/case.js';
import { doubt, type Finding, isRight, RIGHT, wrong } from '../core/finding.js';
import { type Crash, outputOf, type Run, type Turn } from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import type { Trial } from '../engine/batch.js';
import { isRaised } from '../engine/cases-judge.js';
import { crashOf } from '../engine/endings.js';
import { compareLines } from './compare-lines.js';
import { printedLines } from './printed-lines.js';
import { isSameContent } from './returned.js';
import type { Vocabulary } from './vocabulary.js';
import { withoutFilesOf } from './written-files.js';

const MISSING = /^name '(\w+)' is not defined|has no attribute '(\w+)'/;
const KINDS: Record<string, string> = {
  str: 'a string',
  int: 'a number',
  float: 'a number',
  bool: 'True or False',
  dict: 'a dictionary',
  iterator: 'an iterator',
};

/** As IDLE's shell would show it. */
export function answerIn({ run, value }: Trial): string {
  const printed = run.closing.replace(/[^\n]$/, '$&\n');
  if (run.ending.kind === 'crash') return `${printed}raises ${run.ending.error}`;
  const isShown = value !== undefined && (value.content !== null || printed === '');
  return isShown ? printed + value.text : printed.trimEnd();
}

/** The call and its answer as a run, so that it is shown as it would look in IDLE's shell. */
export function inShell(
  { call = '' }: Case,
  trial: Trial,
  finding: Finding,
  model: Run,
): { run: Run; finding: Finding } {
  const lines = call.split('\n').map((line): Turn => {
    return { said: '', prompt: /^\s/.test(line) ? '... ' : '>>> ', line, role: 'data' };
  });
  const turns = [...lines, ...trial.run.turns];
  const hasValue = trial.run.ending.kind === 'done';
  const isNone =
    trial.value?.content === null && trial.run.closing !== '' && finding.code === 'returns-none';
  const closing = hasValue ? `${answerIn(trial)}${isNone ? '\nNone' : ''}\n` : trial.run.closing;
  const start = turns.reduce((sum, { said, prompt }) => sum + said.length + prompt.length, 0);
  const output =
    hasValue && !isRight(finding) ? { start, end: start + closing.length - 1 } : undefined;
  return {
    run: { ...withoutFilesOf(model, trial.run), turns, closing },
    finding: { ...finding, output },
  };
}

export function compareCalls(
  model: Trial,
  trial: Trial,
  vocabulary: Vocabulary,
  facts: Facts,
): Finding {
  const { ending } = trial.run;
  const raised = model.run.ending.kind === 'crash' ? model.run.ending.error : undefined;
  if (ending.kind === 'crash') return compareErrors(raised, ending, trial, facts);
  if (ending.kind === 'starved') return wrong('call-asks');
  if (raised !== undefined) return wrong('does-not-raise', { error: raised });
  const [wanted, given] = [model.value, trial.value];
  if (wanted === undefined || given === undefined) return doubt('unchecked');

  const [said, printed] = [model, trial].map(({ run }) => printedLines(run));
  if (said.length > 0 && printed.length === 0 && wanted.content === null && given.content !== null)
    return wrong('returns-its-output');
  if (!isSameContent(wanted.content, given.content)) {
    if (given.content !== null) return wrongValue(wanted, given);
    const text = typeof wanted.content === 'string' ? wanted.content : wanted.text;
    return wrong(
      text !== '' && outputOf(trial.run).includes(text) ? 'prints-its-value' : 'returns-none',
    );
  }
  if (said.length === 0) return printed.length === 0 ? RIGHT : doubt('other-lines');
  const { finding } = compareLines(said, printed, vocabulary, new Set());
  return isRight(finding) ? RIGHT : { ...finding, output: undefined };
}

function wrongValue(
  wanted: NonNullable<Trial['value']>,
  given: NonNullable<Trial['value']>,
): Finding {
  const [expected, got] = [wanted, given].map(({ kind }) =>
    Object.hasOwn(KINDS, kind) ? KINDS[kind] : `a ${kind}`,
  );
  const kindOf = ({ content }: typeof wanted): unknown =>
    Array.isArray(content) ? content[0] : typeof content;
  if (wanted.content === null) return wrong('returns-something');
  return kindOf(wanted) === kindOf(given)
    ? wrong('wrong-value')
    : wrong('wrong-type', { expected, got });
}

function compareErrors(
  raised: string | undefined,
  crash: Crash,
  trial: Trial,
  facts: Facts,
): Finding {
  const { classes = [], defined = [], run } = trial;
  const name = crash.location ? undefined : MISSING.exec(crash.message)?.slice(1).find(Boolean);
  if (name !== undefined && !crash.message.includes("'NoneType'")) {
    const plain = (text: string): string => text.toLowerCase().replaceAll('_', '');
    const near = defined.find(
      (one) => one !== name && leven(plain(one), plain(name)) <= Math.min(2, name.length / 3),
    );
    return near ? wrong('misspelt-name', { name, near }) : wrong('missing-name', { name });
  }
  // An error of its own that inherits from the solution's is one of those too, and an accident is not.
  if (crash.error === raised || (isRaised(run) && classes.includes(raised ?? ''))) return RIGHT;
  if (raised !== undefined && isRaised(run))
    return wrong('raises-other', { error: raised, got: crash.error });
  if (isRaised(run)) return wrong('raises-wrongly', { error: crash.error });
  return crashOf({ ...run, turns: [] }, facts) ?? doubt('unchecked');
}
