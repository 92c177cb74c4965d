/** What it means when a run does not end as it should, whatever the exercise. */
import { plural } from '../../text.js';
import { type Cause, doubt, type Finding, wrong } from '../core/finding.js';
import { type Crash, outputOf, type Run } from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import { plainLines } from '../dialogue/text.js';

/** Errors that a right program raises when it is given its input in the wrong shape. */
const FROM_MISREAD_INPUT =
  /^(ValueError|IndexError|KeyError|ZeroDivisionError|StatisticsError|InvalidOperation|AssertionError|JSONDecodeError|StopIteration|NumberFormatException|InputMismatchException)$/;
const PYTHON_2_NAME = /name '(raw_input|xrange|unicode|long|reduce|basestring)' is not defined/;
const FROM_OUTSIDE = /^(FileNotFound|IO|Permission|OS|URL)Error$|^Connection|^(gai)?error$/;
const DISK_FULL = /File too large|No space left/;

/** What the engine knows of a program without running it. */
interface Known {
  facts: Facts;
  converses: boolean;
}

export function isOverLimit({ ending }: Run): boolean {
  if (ending.kind === 'crash') return DISK_FULL.test(ending.message);
  return ending.kind !== 'done' && ending.kind !== 'starved';
}

/** The finding for a run that is over a limit. */
export function limitOf({ ending }: Run, seconds: number): Finding {
  if (ending.kind === 'memory' || ending.kind === 'flood') return wrong(ending.kind);
  if (ending.kind !== 'hang') return wrong('file-too-large');
  const cause: Cause | undefined = ending.isRecursing ? { code: 'deep-recursion' } : undefined;
  return wrong('hang', { time: plural(seconds, 'second') }, cause);
}

/**
 * What is amiss with a run before its answer is even read. Until the program has shown that it
 * `understands` how we type, a crash that its input could explain is only a doubt.
 */
export function mishapOf(run: Run, known: Known, understands: boolean): Finding | undefined {
  const { facts, converses } = known;
  const { ending, turns } = run;
  const crash = crashOf(run, facts);
  const unasked = converses && turns.length === 0 ? withoutInput(run, facts) : undefined;
  if (crash === undefined || ending.kind !== 'crash') return unasked;
  if (turns.length === 0) return /\bargv\b/.test(ending.location?.text ?? '') ? unasked : crash;
  if (understands || crash.verdict !== 'fail' || !mayBeOurInput(ending, facts)) return crash;
  return doubt('crash-on-our-input', crash.detail);
}

/** The finding for a run that crashed, unless it had answered and then choked on our goodbye. */
export function crashOf({ ending, turns }: Run, facts: Facts): Finding | undefined {
  if (ending.kind !== 'crash') return undefined;
  const afterCase = turns.slice(turns.findLastIndex(({ role }) => role === 'data') + 1);
  const hasAnswered =
    afterCase.length < turns.length && afterCase.some(({ said }) => said.trim() !== '');
  if (hasAnswered && (turns.at(-1)?.role === 'leave' || mayBeOurInput(ending, facts)))
    return undefined;
  const { error, message } = ending;
  return excuseFor(ending, facts) ?? wrong('crash', { error, message });
}

function mayBeOurInput({ error, isInEval }: Crash, facts: Facts): boolean {
  if (/^(Name|Syntax)Error$/.test(error)) return isInEval ?? false;
  return (
    FROM_MISREAD_INPUT.test(error) ||
    (error === 'TypeError' && facts.names.some((name) => /^(eval|loads)$/.test(name)))
  );
}

/** Why a crash may be this machine's fault, and not the program's. */
function excuseFor({ error, message }: Crash, facts: Facts): Finding | undefined {
  if (facts.isPython2 || PYTHON_2_NAME.test(message)) return doubt('python-2');
  const isMisspelt = facts.misspeltModules.some((name) => message.includes(`'${name}'`));
  const isOwnModule = /circular import|consider renaming/.test(message);
  if (/^(ModuleNotFound|Import)Error$/.test(error))
    return isMisspelt || isOwnModule ? undefined : doubt('needs-module', { message });
  if (error === 'Unsupported') return doubt('unsupported', { message });
  if (error === 'TclError') return doubt('opens-window');
  return FROM_OUTSIDE.test(error) ? doubt('needs-outside', { message }) : undefined;
}

/** The finding for a program that ends without asking for anything. */
export function withoutInput(run: Run, facts: Facts): Finding {
  const { names, imports, inputs } = facts;
  if (names.includes('argv') || imports.includes('argparse')) return doubt('reads-arguments');
  if (names.includes('open')) return doubt('reads-file');
  const printed = plainLines(outputOf(run));
  const code = inputs > 0 ? 'input-not-reached' : 'no-input-call';
  return wrong('never-asks', undefined, idleCause(printed, facts) ?? { code });
}

/** Why a program prints nothing, or nothing that it has worked out. */
export function idleCause(printed: string[], facts: Facts): Cause | undefined {
  if (isFixedText(printed, facts) && facts.functions.length === 0) return { code: 'fixed-text' };
  const dropped = facts.functions.find(({ isResultDropped }) => isResultDropped);
  if (dropped) return { code: 'result-dropped', detail: { name: dropped.name } };
  const uncalled = facts.functions.find(({ isCalled }) => !isCalled);
  return uncalled && { code: 'never-called', detail: { name: uncalled.name } };
}

/** Whether all that was printed stands in the source, word for word. */
export function isFixedText(printed: string[], { strings, hasBranches, imports }: Facts): boolean {
  if (hasBranches || imports.includes('random')) return false;
  const written = new Set(strings.flatMap((text) => plainLines(text)));
  return printed.length > 0 && printed.every((line) => written.has(line));
}
