import { join } from 'node:path';
import { InputError } from '../../errors.js';
import { Child, withPlainLineEnds } from './child.js';
import { type Command, FILE_SLOT, locate } from './interpreter.js';
import { OpenRunners } from './open-runners.js';
import { emptyRun, FILE_LIMIT, inputOf, MEMORY_LIMIT, OUTPUT_LIMIT } from '../core/run.js';
import type { Backend, Ending, Program, Run, Runner, RunOptions } from '../core/run.js';
import type { Speaker, Turn } from '../core/run.js';
import { filesFor } from './request.js';
import { INSIDE, type Sandbox } from './sandbox.js';
import { filesWrittenIn, makeScratch, removeScratch } from './scratch.js';
import { Watchdog } from './watchdog.js';

/** A process that has left the group can hold the pipes open for ever. */
const DRAINING_MILLISECONDS = 200;
/** From here up an exit code is the system's own, as for a fault of memory. */
const WINDOWS_FAULT = 0xc0000000;
const OUT_OF_MEMORY =
  /out of memory|MemoryError|bad_alloc|allocation (of \d+ bytes )?failed|cannot allocate/i;
const OUT_OF_INPUT = /EOFError|NoSuchElementException|end of (file|input)/i;
const ERROR_LINE = /(\b\w*(?:Error|Exception)\b|panic|not found):? ?(.*)/;
const NEVER_STARTED =
  /^(Error: spawn |bwrap: |prlimit: failed|\S+: error while loading shared libraries).*\n?$/;

export interface CommandSetup {
  command: Command;
  sandbox?: Sandbox;
  timeoutSeconds: number;
}

/** Runs programs in any language: a new process for each run, with its input typed ahead. */
export function commandBackend(setup: CommandSetup, openPython: () => Backend): Backend {
  const runners = new OpenRunners();
  let python: Backend | undefined;
  return {
    open: (program) => runners.add(new CommandRunner(program, setup)),
    forModels: () => Promise.resolve((python ??= openPython())),
    async close() {
      await Promise.all([runners.close(), python?.close()]);
    },
  };
}

class CommandRunner implements Runner {
  readonly converses = false;
  private readonly prlimit = locate('prlimit');
  private child?: Child;

  constructor(
    private readonly program: Program,
    private readonly setup: CommandSetup,
  ) {}

  async run(speaker: Speaker, options: RunOptions): Promise<Run> {
    const run = { ...emptyRun(), turns: typeAhead(speaker) };
    const files = filesFor(this.program, options);
    const folder = makeScratch(files);
    try {
      await this.execute(run, folder, options.args ?? []);
      run.files = filesWrittenIn(folder, files);
      return run;
    } finally {
      removeScratch(folder);
    }
  }

  close(): Promise<void> {
    this.child?.kill();
    return Promise.resolve();
  }

  private async execute(run: Run, folder: string, args: string[]): Promise<void> {
    const { command, sandbox, timeoutSeconds } = this.setup;
    const [interpreter] = command.words;
    const home = sandbox ? '/tmp' : folder;
    const child = (this.child = new Child(this.commandIn(folder, args), {
      folder,
      home,
      interpreter,
    }));
    const stop = (ending: Ending): void => {
      if (run.ending.kind !== 'done') return;
      run.ending = ending;
      child.killAll();
    };
    let bytes = 0;
    const collect = (stream: 'closing' | 'stderr') => (text: string) => {
      bytes += Buffer.byteLength(text);
      if (bytes > OUTPUT_LIMIT) stop({ kind: 'flood' });
      else run[stream] += text;
    };
    child.process.stdout.setEncoding('utf8').on('data', collect('closing'));
    child.process.stderr.setEncoding('utf8').on('data', collect('stderr'));
    child.process.stdin.end(inputOf(run));

    const watchdog = new Watchdog(child.mark, timeoutSeconds, () => stop({ kind: 'hang' }));
    const drained = new Promise((resolve) => child.process.on('close', resolve));
    const exit = await child.ended;
    watchdog.stop();
    // In the sandbox the group holds bubblewrap's own processes, and all else ends with them.
    if (sandbox) child.kill();
    else run.leftProcesses = child.killAll();
    const lastCall = setTimeout(() => setImmediate(() => child.hangUp()), DRAINING_MILLISECONDS);
    await drained;
    clearTimeout(lastCall);
    if (exit instanceof Error) run.stderr = `Error: ${exit.message}`;
    if (!interpreter.includes(FILE_SLOT) && NEVER_STARTED.test(run.stderr)) {
      throw new InputError(`"${interpreter}" does not run (${run.stderr.trim()}): check --run`);
    }
    [run.closing, run.stderr] = [run.closing, run.stderr].map(withPlainLineEnds);
    if (run.ending.kind === 'done')
      run.ending = endingOf(exit instanceof Error ? 1 : exit, run.stderr);
  }

  private commandIn(folder: string, args: string[]): string[] {
    const { command, sandbox } = this.setup;
    const file = join(sandbox ? INSIDE.scratch : folder, this.program[0].name);
    const words = [...command.words.map((word) => word.split(FILE_SLOT).join(file)), ...args];
    const whole = sandbox?.(['--bind', folder, INSIDE.scratch], words) ?? words;
    // Node and Java reserve far more addresses than they use, so the limit is on data.
    const limits = [`--data=${MEMORY_LIMIT}`, `--fsize=${FILE_LIMIT}`, '--core=0'];
    return this.prlimit ? [this.prlimit, ...limits, '--', ...whole] : whole;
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
function endingOf(code: number | null, stderr: string): Ending {
  if (code === 0) return { kind: 'done' };
  if (OUT_OF_MEMORY.test(stderr)) return { kind: 'memory' };
  if (OUT_OF_INPUT.test(stderr)) return { kind: 'starved' };
  const [, error = 'Killed', message = 'by a signal'] = ERROR_LINE.exec(stderr) ?? [];
  // Bubblewrap passes a signal on as 128 plus its number.
  const wasKilled = code === null || (code > 128 && code < 160) || code >= WINDOWS_FAULT;
  const hasTrace = error !== 'Killed' && (stderr.trim().includes('\n') || (code ?? 0) > 125);
  return wasKilled || hasTrace ? { kind: 'crash', error, message } : { kind: 'done' };
}
