import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Conversation } from './conversation.js';
import { launch, type Setup } from './launch.js';
import * as leftovers from './leftovers.js';
import { PYTHON_HOST } from './python-host.js';
import { FILE_LIMIT, MEMORY_LIMIT } from './run.js';
import type { Program, Run, Runner, RunOptions, Speaker } from './run.js';
import { INSIDE } from './sandbox.js';

/** The host keeps the time. This much more allows for its start, and catches one that is stuck. */
const HOST_GRACE_SECONDS = 20;
const CLOSING_MILLISECONDS = 1000;

/** The grader's end of python-host.ts. The host's messages come among the output, behind a mark. */
export class PythonRunner implements Runner {
  readonly converses = true;
  readonly python?: string;
  private readonly scratch = leftovers.makeScratch();
  private readonly mark = `\x1e${randomUUID()}`;
  private readonly host: ChildProcessWithoutNullStreams;
  private readonly hostEnded: Promise<unknown>;
  private unread = '';
  private runGroup?: number;
  private closing?: Promise<void>;
  private current?: { talk: Conversation; finish(): void };

  constructor(
    private readonly program: Program,
    private readonly setup: Setup,
  ) {
    this.python = setup.interpreter.python;
    this.host = launch(this.prepareCommand(), this.scratch, setup);
    this.host.stdout.on('data', (text: string) => this.receive(text));
    this.host.stderr.on('data', (text: string) => this.print(text, 'complaints'));
    this.hostEnded = new Promise((resolve) => this.host.on('exit', resolve).on('error', resolve));
  }

  async run(speaker: Speaker, { luck, draws = [], source }: RunOptions): Promise<Run> {
    if (this.closing !== undefined) throw new Error('Python ended in an earlier run');
    const talk = new Conversation(this.program, speaker);
    const stuck = (): void => {
      talk.hang('');
      this.closeEarly();
    };
    const timer = setTimeout(stuck, (this.setup.timeoutSeconds + HOST_GRACE_SECONDS) * 1000);
    const finished = new Promise<true>((resolve) => {
      this.current = { talk, finish: () => resolve(true) };
    });
    const text = source === undefined ? '' : ` ${Buffer.from(source).toString('hex')}`;
    this.host.stdin.write(`run ${luck} ${draws.join()}${text}\n`);
    const isWhole = (await Promise.race([finished, this.hostEnded])) === true;
    clearTimeout(timer);
    // Standard error is another pipe, whose last words may be next in the event loop.
    await new Promise(setImmediate);
    if (!isWhole) talk.crash('', 'Stopped', 'Python itself ended in the middle of the run');
    this.current = undefined;
    return talk.run;
  }

  close(): Promise<void> {
    return (this.closing ??= this.shutDown());
  }

  /** Whoever closes it afterwards hears of any failure. */
  private closeEarly(): void {
    this.close().catch(() => {});
  }

  private async shutDown(): Promise<void> {
    const killHost = (): boolean => leftovers.killGroup(this.host.pid);
    // Outside the sandbox the host must live long enough to end the processes that left the group.
    leftovers.killGroup(this.runGroup);
    this.host.stdin.end();
    if (this.setup.sandbox) killHost();
    const timer = setTimeout(killHost, CLOSING_MILLISECONDS);
    await this.hostEnded;
    clearTimeout(timer);
    killHost();
    leftovers.killGroup(this.runGroup);
    this.host.stdout.destroy();
    this.host.stderr.destroy();
    leftovers.removeScratch(this.scratch);
  }

  private prepareCommand(): string[] {
    const { interpreter, sandbox, timeoutSeconds } = this.setup;
    const originals = join(this.scratch, 'program');
    leftovers.copyProgram(this.program, originals);
    const command = [
      ...[...interpreter.words, '-c', PYTHON_HOST, this.mark],
      ...[timeoutSeconds, MEMORY_LIMIT, FILE_LIMIT].map(String),
      ...[sandbox ? INSIDE.program : originals, ...this.program.map(({ name }) => name)],
    ];
    return sandbox?.(['--as-pid-1', '--ro-bind', originals, INSIDE.program], command) ?? command;
  }

  private receive(text: string): void {
    this.unread += text;
    for (;;) {
      const start = this.unread.indexOf(this.mark);
      const end = start === -1 ? -1 : this.unread.indexOf('\n', start);
      if (end === -1) break;
      this.print(this.unread.slice(0, start), 'closing');
      const fields = this.unread.slice(start + this.mark.length, end).split(' ');
      this.unread = this.unread.slice(end + 1);
      this.obey(fields.map((field) => Buffer.from(field, 'hex').toString()));
    }
    // The tail may be the start of a message, and no message is as long as this.
    const held = 16_384;
    this.print(this.unread.slice(0, -held), 'closing');
    this.unread = this.unread.slice(-held);
  }

  private print(text: string, stream: 'closing' | 'complaints'): void {
    const talk = this.current?.talk;
    if (talk === undefined || talk.isFlooded) return;
    talk.print(text, stream);
    if (talk.isFlooded) this.closeEarly();
  }

  private obey([kind, first = '', second = '', third = '']: string[]): void {
    if (this.current === undefined) return;
    const { talk } = this.current;
    if (kind === 'start' && !this.setup.sandbox) {
      this.runGroup = Number(first);
      leftovers.watchGroup(this.runGroup);
    }
    if (kind === 'ask') this.host.stdin.write(`${talk.answer(first)}\n`);
    if (kind === 'hang') talk.hang(first, second !== '');
    if (kind === 'draw') talk.run.draws.push({ size: Number(first), value: Number(second) });
    if (kind === 'crash') talk.crash(first, second, third);
    if (kind === 'end') {
      leftovers.forgetGroup(this.runGroup);
      if (first !== '') talk.crash('', 'Killed', `by signal ${first}`);
      talk.run.leftProcesses = second !== '';
      talk.run.filesWritten = third.split('\0').filter(Boolean);
      this.current.finish();
    }
  }
}
