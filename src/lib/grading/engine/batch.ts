/** Many cases in one run of Python, through harness/tools/batch. A run costs far more than a case. */
import type { Case } from '../core/case.js';
import { cellAt } from '../core/notebook.js';
import type { Crash, Ending, Location, Run, Runner, Speaker, Turn } from '../core/run.js';
import { emptyRun } from '../core/run.js';
import { TOOL_CALL } from '../core/tool.js';

/** In steps: a step is a turn of a loop, a call or a branch. */
export interface Budget {
  each: number;
  /** Shared by all the cases, for those that need more than `each`. */
  reserve: number;
}

/** A case whose lines may hold an end of input. */
export type BatchCase = Omit<Case, 'role' | 'stdin'> & { stdin: (string | null)[] };

/** A list starts with its kind: see harness/tools/batch/returned.py. */
export type Content = null | string | Content[];

export interface Trial {
  run: Run;
  steps: number;
  /** The first line of each block that it entered. */
  lines: number[];
  /** The line that asked each question. */
  sites: number[];
  /** What a call gave. */
  value?: { kind: string; text: string; content: Content };
  /** The class of what it raised, and those that this inherits from. */
  classes?: string[];
  /** Its functions, classes and methods, if it was the call's own text that failed. */
  defined?: string[];
  /** Whether it ended the whole run, as only the clock or a limit of the machine can. */
  isFatal?: boolean;
}

export interface Batch {
  /** In place of the runner's own program. */
  source?: string;
  /** The text of one of the program's files, to quote a line from. */
  textOf: (file: string) => string | undefined;
  data: Record<string, string>;
  /** Without one, only the clock stops a case. */
  budget?: Budget;
}

type ToldEnding = Ending & { place?: Omit<Location, 'text'>; suggestion?: string | null };
type Told = Omit<Trial, 'run' | 'sites'> &
  Pick<Run, 'closing' | 'files' | 'draws'> & {
    turns: (Omit<Turn, 'role'> & { site: number })[];
    ending: ToldEnding;
  };

/** Each costs a time-out. */
const MOST_FATAL = 2;

/** A trial for each case, or fewer if some kept ending the run. */
export async function tryAll(runner: Runner, cases: BatchCase[], batch: Batch): Promise<Trial[]> {
  const { source = null, budget = null, data, textOf } = batch;
  const results = await streamTool<Told>(runner, 'batch', { source, budget }, cases, data);
  return results.map((result): Trial => {
    if ('stoppedBy' in result) {
      // Its place would be in the line that starts the tool.
      const ending = { ...result.stoppedBy, location: undefined, variables: undefined };
      return { run: { ...emptyRun(), ending }, steps: 0, lines: [], sites: [], isFatal: true };
    }
    const { turns, closing, files, draws, ending, ...rest } = result;
    const typed = turns.map(({ said, prompt, line }): Turn => {
      return { said, prompt, line, role: line === null ? 'leave' : 'data' };
    });
    const run = {
      ...emptyRun(),
      turns: typed,
      closing,
      files,
      draws,
      ending: located(ending, textOf),
    };
    return { ...rest, run, sites: turns.map(({ site }) => site) };
  });
}

/** For a tool that sends a result for each of `items`. If its run is stopped, another goes on from there. */
export async function streamTool<T>(
  runner: Runner,
  name: string,
  argument: object,
  items: unknown[],
  files: Record<string, string>,
): Promise<(T | { stoppedBy: Ending })[]> {
  const source = `${TOOL_CALL}\nserve("${name}")`;
  const results: (T | { stoppedBy: Ending })[] = [];
  for (let fatal = 0; runner.converses && results.length < items.length && fatal < MOST_FATAL;) {
    const lines = [JSON.stringify({ ...argument, items: items.slice(results.length) })];
    const speaker: Speaker = () => ({ line: lines.shift() ?? null, role: 'data' });
    const { closing, ending } = await runner.run(speaker, { seed: 0, source, files });
    const sent = closing.split('\n').flatMap((line) => resultOn<T>(line));
    results.push(...(sent.length > 0 ? sent : [{ stoppedBy: ending }]));
    if (sent.length === 0) fatal++;
  }
  return results.slice(0, items.length);
}

function resultOn<T>(line: string): T[] {
  try {
    return line.startsWith('\x1e') ? [JSON.parse(line.slice(1)) as T] : [];
  } catch {
    return []; // The run was stopped in the middle of it.
  }
}

function located(told: ToldEnding, textOf: Batch['textOf']): Ending {
  if (told.kind === 'done' || told.kind === 'starved') return { kind: told.kind };
  const { place, variables } = told;
  const lines = (place && textOf(place.file)?.split(/\r\n?|\n/)) ?? [];
  const text = place && lines.at(place.line - 1);
  const location = place && text ? { ...place, text, cell: cellAt(lines, place.line) } : undefined;
  if (told.kind !== 'crash')
    return { kind: told.kind, isRecursing: told.isRecursing, location, variables };
  if (told.error === 'EOFError') return { kind: 'starved' };
  const { kind, error, message, isInEval, suggestion } = told;
  const crash: Crash = { kind, error, message, isInEval, location, variables };
  return suggestion ? { ...crash, suggestion } : crash;
}

/** A run whose lines were typed ahead, if this speaker would have typed just the same. */
export function voiced(run: Run, speaker: Speaker): Run | undefined {
  const turns: Turn[] = [];
  for (const { said, prompt, line } of run.turns) {
    const reply = speaker({ said, prompt });
    if (reply.line !== line) return undefined;
    turns.push({ said, prompt, ...reply });
  }
  return { ...run, turns };
}
