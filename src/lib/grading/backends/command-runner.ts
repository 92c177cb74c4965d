import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FILE_SLOT, locate } from './interpreter.js';
import { launch, type Setup } from './launch.js';
import { copyProgram, killGroup, makeScratch, removeScratch } from './leftovers.js';
import { emptyRun, FILE_LIMIT, inputOf, MEMORY_LIMIT, OUTPUT_LIMIT } from './run.js';
import type { Ending, Program, Run, Runner, Speaker, Turn } from './run.js';
import { INSIDE } from './sandbox.js';

/** A process that has left the group can hold the pipes open for ever. */
const DRAINING_MILLISECONDS = 200;
const OUT_OF_MEMORY =
  /out of memory|MemoryError|bad_alloc|allocation (of .* )?failed|cannot allocate/i;
const OUT_OF_INPUT = /EOFError|NoSuchElementException|end of (file|input)/i;
const ERROR_LINE = /^.*?(\w*(?:Error|Exception)\b|panic|not found):? ?(.*)$/m;

/** Runs a program in any language: a new process for each run, with its input typed ahead. */
export class CommandRunner implements Runner {
  readonly converses = false;
  private readonly prlimit = locate('prlimit');
  private group?: number;
  private isClosed = false;

  constructor(
    private readonly program: Program,
    private readonly setup: Setup,
  ) {}

  async run(speaker: Speaker): Promise<Run> {
    if (this.isClosed) throw new Error('the grading was stopped');
    const run = { ...emptyRun(), turns: typeAhead(speaker) };
    const folder = makeScratch();
    try {
      copyProgram(this.program, folder);
      const before = readdirSync(folder);
      await this.execute(run, folder);
      run.filesWritten = readdirSync(folder).filter((name) => !before.includes(name));
      return run;
    } finally {
      removeScratch(folder);
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    killGroup(this.group);
    return Promise.resolve();
  }

  private async execute(run: Run, folder: string): Promise<void> {
    const child = launch(this.commandIn(folder), folder, this.setup);
    this.group = child.pid;
    const stop = (ending: Ending): void => {
      if (run.ending.kind === 'done') run.ending = ending;
      killGroup(child.pid);
    };
    let bytes = 0;
    const collect = (stream: 'closing' | 'complaints') => (text: string) => {
      bytes += Buffer.byteLength(text);
      if (bytes > OUTPUT_LIMIT) stop({ kind: 'flood' });
      else run[stream] += text;
    };
    child.stdout.on('data', collect('closing'));
    child.stderr.on('data', collect('complaints'));
    child.stdin.end(inputOf(run));

    const hang = (): void => stop({ kind: 'hang', place: '' });
    const timer = setTimeout(hang, this.setup.timeoutSeconds * 1000);
    const drained = new Promise((resolve) => child.on('close', resolve));
    const code = await new Promise<number | null>((resolve) => {
      child.on('exit', resolve).on('error', (error) => {
        run.complaints = `Error: ${error.message}`;
        resolve(1);
      });
    });
    clearTimeout(timer);
    // In the sandbox the group holds bubblewrap's own processes, which end with it.
    run.leftProcesses = killGroup(child.pid) && !this.setup.sandbox;
    const hangUp = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy());
    const lastCall = setTimeout(() => setImmediate(hangUp), DRAINING_MILLISECONDS);
    await drained;
    clearTimeout(lastCall);
    stop(endingOf(code, run.complaints));
  }

  private commandIn(folder: string): string[] {
    const { interpreter, sandbox } = this.setup;
    const file = join(sandbox ? INSIDE.scratch : folder, this.program[0].name);
    const words = interpreter.words.map((word) => word.split(FILE_SLOT).join(file));
    const command = sandbox?.(['--bind', folder, INSIDE.scratch], words) ?? words;
    // Node and Java reserve far more addresses than they use, so the limit is on data.
    const limits = [`--data=${MEMORY_LIMIT}`, `--fsize=${FILE_LIMIT}`, '--core=0'];
    return this.prlimit ? [this.prlimit, ...limits, '--', ...command] : command;
  }
}

function typeAhead(speaker: Speaker): Turn[] {
  const unheard = { said: '', prompt: '' };
  const turns: Turn[] = [];
  for (let reply = speaker(unheard); reply.line !== null; reply = speaker(unheard)) {
    turns.push({ ...unheard, ...reply });
  }
  return turns;
}

/** An exit code alone is no crash: a program may refuse its input with one. */
function endingOf(code: number | null, complaints: string): Ending {
  if (code === 0) return { kind: 'done' };
  if (OUT_OF_MEMORY.test(complaints)) return { kind: 'memory', place: '' };
  if (OUT_OF_INPUT.test(complaints)) return { kind: 'starved' };
  const [, error = 'Killed', message = 'by a signal'] = ERROR_LINE.exec(complaints) ?? [];
  // Bubblewrap passes a signal on as 128 plus its number.
  const wasKilled = code === null || (code > 128 && code < 160);
  const hasTrace = error !== 'Killed' && (complaints.trim().includes('\n') || (code ?? 0) > 125);
  return wasKilled || hasTrace ? { kind: 'crash', error, message, place: '' } : { kind: 'done' };
}
