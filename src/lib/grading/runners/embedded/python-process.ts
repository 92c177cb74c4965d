import { InputError } from '../../../errors.js';
import { emptyRun } from '../../core/run.js';
import type { Program, Reply, Run, RunOptions, Speaker, Turn } from '../../core/run.js';
import { type Child, encodeFiles } from '../child.js';
import { Watchdog } from '../watchdog.js';
import { SLOWNESS } from './core/kit.js';
import { doesNotStart } from './installation.js';
import type { Order, Report } from './protocol.js';

const STARTING_SECONDS = 60;
/** The process keeps a run's time itself. This much more is for one that has fallen silent. */
const GRACE_SECONDS = 1;

interface Current {
  speaker: Speaker;
  turns: Turn[];
  watchdog: Watchdog;
  resolve(run: Run): void;
  reject(error: unknown): void;
}

/** The grader's end of a process that runs programs on the embedded Python, one run at a time. */
export class PythonProcess {
  /** The program that it ran last, whose next run is the cheapest. */
  latest?: Program;
  isSpent = false;
  private readonly ids = new Map<Program, number>();
  private readonly patience: number;
  private nextId = 0;
  /** They go with the next run's, since a run that is under way reads only replies. */
  private readonly orders: Order[] = [];
  private hasStarted = false;
  private stderr = '';
  private current?: Current;

  constructor(
    private readonly child: Child,
    timeoutSeconds: number,
  ) {
    this.patience = timeoutSeconds * SLOWNESS + GRACE_SECONDS;
    const { stdout, stderr } = child.process;
    // Not with readline, which also ends a line at U+2028.
    let unread = '';
    stdout.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = unread + lines[0];
      unread = lines.pop() ?? '';
      lines.forEach((line) => this.hear(line));
    });
    stderr.on('data', (chunk) => (this.stderr += String(chunk)));
    child.process.on('close', () => this.giveUp()).on('error', (error) => this.giveUp(error));
  }

  async run(program: Program, speaker: Speaker, options: RunOptions): Promise<Run> {
    this.latest = program;
    const id = this.ids.get(program) ?? this.open(program);
    this.send(...this.orders.splice(0), { kind: 'run', id, options });
    const turns: Turn[] = [];
    const seconds = this.hasStarted ? this.patience : STARTING_SECONDS;
    const watchdog = new Watchdog(this.child.mark, seconds, () => {
      if (this.hasStarted) this.current?.resolve({ ...emptyRun(), ending: { kind: 'hang' } });
      void this.close();
    });
    try {
      const run = await new Promise<Run>((resolve, reject) => {
        this.current = { speaker, turns, watchdog, resolve, reject };
      });
      return { ...run, turns };
    } finally {
      this.current = undefined;
      watchdog.stop();
    }
  }

  forget(program: Program): void {
    const id = this.ids.get(program);
    if (id !== undefined) this.orders.push({ kind: 'close', id });
    this.ids.delete(program);
  }

  async close(): Promise<void> {
    this.isSpent = true;
    this.child.kill();
    await this.child.ended;
  }

  private open(program: Program): number {
    const id = this.nextId++;
    this.ids.set(program, id);
    this.orders.push({ kind: 'open', id, files: encodeFiles(program) });
    return id;
  }

  private send(...values: (Order | Reply)[]): void {
    this.child.process.stdin.write(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  }

  private hear(line: string): void {
    try {
      if (this.current && !this.isSpent) this.obey(JSON.parse(line) as Report, this.current);
    } catch (error) {
      this.current?.reject(error);
      void this.close();
    }
  }

  private obey(report: Report, current: Current): void {
    this.hasStarted = true;
    current.watchdog.feed(this.patience);
    if (report.kind === 'ask') {
      const reply = current.speaker(report.ask);
      current.turns.push({ ...report.ask, ...reply });
      this.send({ line: reply.line, role: reply.role });
    } else if (report.kind === 'end') {
      if (report.isSpent) void this.close();
      current.resolve(report.run);
    }
  }

  private giveUp(cause?: Error): void {
    this.isSpent = true;
    const stderr = cause?.message ?? this.stderr;
    this.current?.reject(
      this.hasStarted
        ? new Error(`Python ended during a run: ${stderr}`)
        : new InputError(doesNotStart(stderr)),
    );
  }
}
