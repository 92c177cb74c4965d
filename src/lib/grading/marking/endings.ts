/** What it means when a run does not end as it should, whatever the exercise. */
import { plural } from '../../text.js';
import {
  type Crash,
  FILE_LIMIT,
  MEMORY_LIMIT,
  MIB,
  OUTPUT_LIMIT,
  outputOf,
  type Run,
} from '../backends/run.js';
import { plainLines } from '../talking/text.js';
import { doubt, type Finding, likelyCause, wrong } from '../answers/finding.js';

/** Errors that a right program raises when it is given its input in the wrong shape. */
const FROM_MISREAD_INPUT =
  /^(ValueError|IndexError|KeyError|ZeroDivisionError|StatisticsError|InvalidOperation|AssertionError|JSONDecodeError|StopIteration|NumberFormatException|InputMismatchException)$/;
const PYTHON_2_CODE = /^\s*(.*:\s*)?print( +[^\s(=]|['"])|\bexcept +\w+ *, *\w+:/m;
const PYTHON_2_NAME = /name '(raw_input|xrange|unicode|long|reduce|basestring)' is not defined/;

/** The finding for a run that had to be stopped. */
export function overLimit({ ending }: Run, seconds: number): Finding | undefined {
  const place = 'place' in ending && ending.place ? ` (at ${ending.place})` : '';
  if (ending.kind === 'hang') {
    const problem = `hangs: it timed out after ${plural(seconds, 'second')}`;
    return wrong(`a loop that never ends, or a long wait${place}`, problem);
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
export function crashOf({ ending, turns }: Run, source: string): Finding | undefined {
  if (ending.kind !== 'crash') return undefined;
  const afterCase = turns.slice(turns.findLastIndex(({ role }) => role === 'data') + 1);
  const hasAnswered =
    afterCase.length < turns.length && afterCase.some(({ said }) => said.trim() !== '');
  if (hasAnswered && (turns.at(-1)?.role === 'leave' || mayBeOurInput(ending, source)))
    return undefined;
  const excuse = excuseFor(ending, source);
  if (excuse !== undefined) return doubt(excuse);
  const problem = `crashes with ${ending.error}: ${ending.message}`;
  return wrong(
    [causeOf(ending), ending.place && `see ${ending.place}`].filter(Boolean).join('; ') ||
      undefined,
    problem,
  );
}

export function mayBeOurInput({ error, isInEval }: Crash, source: string): boolean {
  if (/^(Name|Syntax)Error$/.test(error)) return isInEval ?? false;
  return (
    FROM_MISREAD_INPUT.test(error) || (error === 'TypeError' && /eval\(|json\.loads/.test(source))
  );
}

/** Why a crash may be this machine's fault, and not the program's. */
function excuseFor({ error, message }: Crash, source: string): string | undefined {
  const isOldSyntax = /^(Syntax|Tab)Error$/.test(error) && PYTHON_2_CODE.test(source);
  if (isOldSyntax || PYTHON_2_NAME.test(message)) {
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

function causeOf({ error, message }: Crash): string | undefined {
  return likelyCause(
    [
      /^(Syntax|Indentation|Tab)Error$/.test(error),
      'Python cannot read the file, so none of it runs',
    ],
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
export function withoutInput(run: Run, source: string): Finding {
  const code = source.replace(/^\s*#.*$/gm, '');
  const printed = plainLines(outputOf(run));
  const defined = /^\s*(?:def|class) +(\w+)/m.exec(code)?.[1];
  if (/\bargv\b|argparse/.test(code)) return doubt('takes its input from the command line');
  if (printed.length === 0 && defined !== undefined) {
    return doubt(`defines ${defined}() but reads and prints nothing: it may never be called`);
  }
  if (printed.length === 0 && !/\bprint\b/.test(code)) {
    return wrong('the file is empty or unfinished', 'reads nothing and prints nothing');
  }
  const computes = defined !== undefined || /^\s*(for|while|if)\b/m.test(code);
  if (!computes && printed.every((line) => code.includes(line))) {
    return wrong('a hard-coded answer: it prints the same whatever the input', 'reads no input');
  }
  return doubt('reads no input: it works on values of its own');
}
