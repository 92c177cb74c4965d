/** The vocabulary of running a program once: what it asks, what it is told, and how it ends. */

export const MIB = 2 ** 20;
export const MEMORY_LIMIT = 512 * MIB;
export const OUTPUT_LIMIT = MIB;
export const FILE_LIMIT = 16 * MIB;
/** For all that a run writes, in a sandbox. */
export const FOLDER_LIMIT = 64 * MIB;
export const MOST_DRAWS = 1000;
export const MOST_STEPS = 2000;
/** How many of the files that a run wrote are kept, and how many bytes of each. */
export const KEPT_FILES = { count: 20, size: 2 ** 16 };

/** The program is waiting for a line. */
export interface Ask {
  /** What it has printed since its last question. */
  said: string;
  /** What it gave to `input()`. */
  prompt: string;
}

export interface Reply {
  /** Null is the end of input. */
  line: string | null;
  /** `data` is the case itself, `aside` is small talk such as "again?", `leave` stops a replay loop. */
  role: 'data' | 'aside' | 'leave';
}

export type Turn = Ask & Reply;

/** The person at the keyboard. It serves one run. */
export type Speaker = (ask: Ask) => Reply;

/** A line of one of the program's own files. */
export interface Location {
  file: string;
  /** From 1. */
  line: number;
  /** The line as it is written. */
  text: string;
  /** The characters at fault, as offsets into `text`. */
  columns?: [start: number, end: number];
  /** In a notebook: the cell and the line in it, both from 1. */
  cell?: [cell: number, line: number];
}

export interface Variable {
  name: string;
  /** As `repr` gives it, cut short if it is long. */
  value: string;
}

/** Where a program was, and what its own variables held there. */
export interface Moment {
  location?: Location;
  variables?: Variable[];
}

export interface Crash extends Moment {
  kind: 'crash';
  /**
   * The exception's class, where the language says it. `Unsupported` is for what the embedded
   * Python lacks, and its message completes "The program needs ...".
   */
  error: string;
  message: string;
  /** Whether it happened in text that was given to `eval()`, which is often the input. */
  isInEval?: boolean;
  /** The name in Python's "Did you mean", from Python 3.13 on. */
  suggestion?: string;
}

export type Ending =
  | { kind: 'done' }
  /** It went on asking after the input had ended. */
  | { kind: 'starved' }
  | ({ kind: 'hang' | 'memory' | 'flood'; isRecursing?: boolean } & Moment)
  | Crash;

/** A moment of a traced run. */
export interface Step extends Required<Moment> {
  /** The length of `outputOf(run)` until then. */
  printed: number;
  /** How many replies had been typed. */
  turn: number;
}

/** One of `random`'s choices among `size` values, counted from 0. `randint(1, 6)` has size 6. */
export interface Draw {
  size: number;
  value: number;
}

export interface Run {
  turns: Turn[];
  /** What it printed after its last question. */
  closing: string;
  stderr: string;
  ending: Ending;
  /** The text of each file that it made or changed, by its name. */
  files: Record<string, string>;
  leftProcesses: boolean;
  /** The first thousand, in order. `random()`, `uniform` and weighted `choices` make none. */
  draws: Draw[];
  /** Whether the trace stopped at its limit. One of each line still gets its last step. */
  isTraceCut?: boolean;
  /** Only if a trace was asked for. */
  steps: Step[];
  /** What it was run with, so that it can be run again. */
  options?: RunOptions;
}

export interface ProgramFile {
  /** Relative to the program's folder. */
  name: string;
  bytes: Uint8Array;
}

/** A program's own file, then the modules and data files that it uses. */
export type Program = [ProgramFile, ...ProgramFile[]];

/** A program in another language heeds only `args` and `files`. */
export interface RunOptions {
  /** What follows the program's name on its command line. */
  args?: string[];
  /** Texts to lay beside the program for this run, by name. They replace its own. */
  files?: Record<string, string>;
  /** Runs with the same `seed` draw the same random numbers. */
  seed: number;
  /** The values of the first draws, each modulo its size. Later ones follow `seed`. */
  draws?: number[];
  /** Text to execute in place of the main file's, under its name. The file stays as it is. */
  source?: string;
  /** Records a step before each line or before each write to the screen, from this turn on. */
  trace?: { each: 'line' | 'print'; fromTurn: number };
}

/** Runs one program as often as needed, one run at a time. */
export interface Runner {
  /** Whether a speaker hears each question before it replies. If not, all replies are typed ahead. */
  readonly converses: boolean;
  /** The Python of its latest run, which is not the back end's if the program needed another. */
  readonly python?: string;
  /** Throws an `InputError` if the machine is at fault, which must end the whole grading. */
  run(speaker: Speaker, options: RunOptions): Promise<Run>;
  close(): Promise<void>;
}

/** What the programs of one grading run on. */
export interface Backend {
  /** For reports, as in "CPython 3.11.7". Another language has none. */
  readonly python?: string;
  /** Cheap, and any number may be open at once. The caller closes it. */
  open(program: Program): Runner;
  /** A Python 3, for solutions and known mistakes: usually this one. It closes with this one. */
  forModels(): Promise<Backend>;
  /** Ends every runner. */
  close(): Promise<void>;
}

export function emptyRun(): Run {
  return {
    turns: [],
    closing: '',
    stderr: '',
    ending: { kind: 'done' },
    files: {},
    leftProcesses: false,
    draws: [],
    steps: [],
  };
}

/** The lines that the program was given. */
export function inputOf({ turns }: Run): string {
  return turns.map(({ line }) => (line === null ? '' : `${line}\n`)).join('');
}

/** Its standard output as a judge would see it, prompts and all. */
export function outputOf({ turns, closing }: Run): string {
  return turns.map(({ said, prompt }) => said + prompt).join('') + closing;
}

/** In a run with each print traced: the step that printed the character at `offset` of its output. */
export function stepThatPrinted({ steps, isTraceCut }: Run, offset: number): Step | undefined {
  const step = steps.findLast(({ printed }) => printed <= offset);
  return isTraceCut && step === steps.at(-1) ? undefined : step;
}

/** The run as it would have looked on a terminal. */
export function transcriptOf({ turns, closing, stderr }: Run): string {
  const talk = turns.map(({ said, prompt, line }) => `${said}${prompt}${line ?? ''}\n`);
  return (talk.join('') + closing + stderr).trimEnd();
}
