/** The vocabulary of running a program once: what it asks, what it is told, and how it ends. */

export const MIB = 2 ** 20;
export const MEMORY_LIMIT = 512 * MIB;
export const OUTPUT_LIMIT = MIB;
export const FILE_LIMIT = 16 * MIB;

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

export interface Crash {
  kind: 'crash';
  /** The exception's class, where the language says it. */
  error: string;
  message: string;
  /** "line 4: n = int(text)" */
  place: string;
  /** Whether it happened in text that was given to `eval()`, which is often the input. */
  isInEval?: boolean;
}

export type Ending =
  | { kind: 'done' | 'flood' }
  /** It went on asking after the input had ended. */
  | { kind: 'starved' }
  | { kind: 'hang' | 'memory'; place: string }
  | Crash;

export interface Run {
  turns: Turn[];
  /** What it printed after its last question. */
  closing: string;
  /** Its standard error. */
  complaints: string;
  ending: Ending;
  filesWritten: string[];
  leftProcesses: boolean;
}

export interface ProgramFile {
  /** Relative to the program's folder. */
  name: string;
  bytes: Buffer;
}

/** A program's own file, then the modules that it imports. */
export type Program = [ProgramFile, ...ProgramFile[]];

/** Runs one program as often as needed, one run at a time. */
export interface Runner {
  /** Whether a speaker hears each question before it replies. If not, all replies are typed ahead. */
  readonly converses: boolean;
  /** Runs with the same `luck` draw the same random numbers, where the language allows it. */
  run(speaker: Speaker, luck: number): Promise<Run>;
  close(): Promise<void>;
}

export function emptyRun(): Run {
  return {
    turns: [],
    closing: '',
    complaints: '',
    ending: { kind: 'done' },
    filesWritten: [],
    leftProcesses: false,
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

/** The run as it would have looked on a terminal. */
export function transcriptOf({ turns, closing, complaints }: Run): string {
  const talk = turns.map(({ said, prompt, line }) => `${said}${prompt}${line ?? ''}\n`);
  return (talk.join('') + closing + complaints).trimEnd();
}
