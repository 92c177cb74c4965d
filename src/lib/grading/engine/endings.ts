/** What it means when a run does not end as it should, whatever the exercise. */
import { plural } from '../../text.js';
import {
  type Crash,
  FILE_LIMIT,
  MEMORY_LIMIT,
  MIB,
  type Moment,
  OUTPUT_LIMIT,
  outputOf,
  type Run,
} from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import { plainLines } from '../dialogue/text.js';
import { doubt, type Finding, likelyCause, wrong } from '../answers/finding.js';

/** Errors that a right program raises when it is given its input in the wrong shape. */
const FROM_MISREAD_INPUT =
  /^(ValueError|IndexError|KeyError|ZeroDivisionError|StatisticsError|InvalidOperation|AssertionError|JSONDecodeError|StopIteration|NumberFormatException|InputMismatchException)$/;
const SHELL_WINDOW = /^line \d+: (Python \d\.\d|>>>|=+ RESTART)/;
const PYTHON_2_NAME = /name '(raw_input|xrange|unicode|long|reduce|basestring)' is not defined/;

function placeOf({ location }: Moment): string {
  return location ? `line ${location.line}: ${location.text.trim()}` : '';
}

/** The finding for a run that had to be stopped. */
export function overLimit({ ending }: Run, seconds: number): Finding | undefined {
  const place = 'location' in ending && ending.location ? ` (at ${placeOf(ending)})` : '';
  if (ending.kind === 'hang') {
    const problem = `hangs: it timed out after ${plural(seconds, 'second')}`;
    const cause = ending.isRecursing
      ? 'a function that calls itself over and over is too slow for a large number'
      : 'a loop that never ends, or a long wait';
    return wrong(`${cause}${place}`, problem);
  }
  if (ending.kind === 'memory') {
    const problem = `runs out of memory: the limit is ${MEMORY_LIMIT / MIB} MiB`;
    return wrong(`something grows without end${place}`, problem);
  }
  if (ending.kind === 'crash' && /File too large|No space left/.test(ending.message)) {
    return wrong(
      `it keeps on writing${place}`,
      `writes too much: a file may have ${FILE_LIMIT / MIB} MiB`,
    );
  }
  if (ending.kind !== 'flood') return undefined;
  const problem = `floods its output: the limit is ${OUTPUT_LIMIT / MIB} MiB`;
  return wrong('a loop that prints and never ends', problem);
}

/** The finding for a run that crashed, unless it had answered and then choked on our goodbye. */
export function crashOf({ ending, turns }: Run, facts: Facts): Finding | undefined {
  if (ending.kind !== 'crash') return undefined;
  const afterCase = turns.slice(turns.findLastIndex(({ role }) => role === 'data') + 1);
  const hasAnswered =
    afterCase.length < turns.length && afterCase.some(({ said }) => said.trim() !== '');
  if (hasAnswered && (turns.at(-1)?.role === 'leave' || mayBeOurInput(ending, facts)))
    return undefined;
  const excuse = excuseFor(ending, facts);
  if (excuse !== undefined) return doubt(excuse);
  const problem = `crashes with ${ending.error}: ${ending.message}`;
  return wrong(
    [causeOf(ending), ending.location && `see ${placeOf(ending)}`].filter(Boolean).join('; ') ||
      undefined,
    problem,
  );
}

export function mayBeOurInput({ error, isInEval }: Crash, facts: Facts): boolean {
  if (/^(Name|Syntax)Error$/.test(error)) return isInEval ?? false;
  return (
    FROM_MISREAD_INPUT.test(error) ||
    (error === 'TypeError' && facts.names.some((name) => /^(eval|loads)$/.test(name)))
  );
}

/** Why a crash may be this machine's fault, and not the program's. */
function excuseFor({ error, message }: Crash, facts: Facts): string | undefined {
  if (facts.isPython2 || PYTHON_2_NAME.test(message)) {
    return 'is written for Python 2: if that is allowed, grade it with --python python2';
  }
  if (/^(ModuleNotFound|Import)Error$/.test(error))
    return `needs a module that is not here (${message})`;
  if (error === 'TclError') return 'opens a window, which the grader cannot use';
  if (/^(FileNotFound|IO|Permission|OS|URL)Error$|^Connection|^(gai)?error$/.test(error)) {
    return `uses a file, a terminal or a network that a run does not have (${message})`;
  }
  return undefined;
}

function causeOf(crash: Crash): string | undefined {
  const { error, message } = crash;
  const place = placeOf(crash);
  const isUnread = /^(Syntax|Indentation|Tab)Error$/.test(error);
  return likelyCause(
    [
      isUnread && SHELL_WINDOW.test(place),
      "this is a saved copy of IDLE's shell window: write the program under File, New File, and save that",
    ],
    [
      isUnread && /[“”‘’]/.test(place),
      'it has curly quotes, as a word processor makes them: Python needs straight ones',
    ],
    [isUnread, 'Python cannot read the file, so none of it runs'],
    [
      error === 'TypeError' && /concatenate str|must be str/.test(message),
      'text and a number are added: convert one with str() or int()',
    ],
    [
      error === 'TypeError' && /'str'|string formatting/.test(message),
      'input() gives text: convert it with int() or float()',
    ],
    [
      error === 'TypeError' && /'float'/.test(message),
      '/ gives a float: use // where a whole number is needed',
    ],
    [error === 'RecursionError', 'the recursion never reaches its base case'],
    [/^(Name|UnboundLocal)Error$/.test(error), 'a name is misspelt, or used before it has a value'],
    [error === 'IndexError', 'an index goes past the end'],
  );
}

/** The finding for a program that ends without asking for anything. */
export function withoutInput(run: Run, facts: Facts): Finding {
  const { names, imports, functions } = facts;
  if (names.includes('argv') || imports.includes('argparse')) {
    return doubt('takes its input from the command line');
  }
  if (names.includes('open')) return doubt('takes its input from a file');
  const printed = plainLines(outputOf(run));
  const dropped = functions.find(({ isResultDropped }) => isResultDropped);
  const uncalled = functions.find(({ isCalled }) => !isCalled);
  const isSilent = printed.length === 0;
  if (
    isSilent &&
    facts.inputs === 0 &&
    names.includes('print') &&
    functions.filter(({ isCalled }) => !isCalled).length > 1
  ) {
    return doubt('only defines functions, and may be a module of another program');
  }
  const cause = likelyCause(
    [isSilent && dropped !== undefined, `what ${dropped?.name}() returns is thrown away: print it`],
    [isSilent && uncalled !== undefined, `${uncalled?.name}() is defined, but never called`],
    [facts.inputs > 0, 'the line with input() is never reached'],
    [isSilent && functions.length === 0, 'the file is empty or unfinished'],
    [isFixedText(printed, facts), 'a hard-coded answer: it prints the same whatever the input'],
    [true, 'it works on a value of its own: ask for one with input()'],
  );
  return wrong(cause, 'never asks for its input');
}

/** Whether all that was printed stands in the source, word for word. */
export function isFixedText(printed: string[], { strings, hasBranches }: Facts): boolean {
  const written = new Set(strings.flatMap((text) => plainLines(text)));
  return !hasBranches && printed.length > 0 && printed.every((line) => written.has(line));
}
