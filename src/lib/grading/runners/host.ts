import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../errors.js';
import { type Child, encodeFiles, withPlainLineEnds } from './child.js';
import { Conversation } from './conversation.js';
import { type Message, MessageReader } from './messages.js';
import { filesFor, limitsOf, requestOf } from './request.js';
import type { Program, Run, RunOptions, Speaker } from '../core/run.js';
import { Watchdog } from './watchdog.js';

/** For Python to start, and to load a program's libraries. */
const STARTING_SECONDS = 60;
/** The harness keeps the time, and knows the line. This much more is for a run that is silent. */
const GRACE_SECONDS = 1;
/** The harness says so ten times a second, so a run that says it oftener is forging it. */
const MOST_ALIVE_A_SECOND = 20;
const CLOSING_MILLISECONDS = 1000;

export interface HostTerms {
  timeoutSeconds: number;
  /** Whether its runs can outlive it, so that it must be let to end them itself. */
  hasStrays: boolean;
  /** The error for one that does not start. */
  fault(complaint: string): string;
}

interface Current {
  talk: Conversation;
  watchdog: Watchdog;
  key: string;
  /** One comes on standard output and one on standard error, after all of the run's text. */
  endsAwaited: number;
  signsOfLifeLeft: number;
  finish(error?: Error): void;
}

/** The grader's end of a Python of the machine's that serves one program's runs: see harness/host.py. */
export class Host {
  private stage: 'starting' | 'loading' | 'ready' = 'starting';
  private loadsEachRun = false;
  private readonly mark: string;
  private readonly readers: MessageReader[];
  private readonly patience: number;
  private current?: Current;
  private closing?: Promise<void>;

  constructor(
    private readonly child: Child,
    private readonly program: Program,
    private readonly terms: HostTerms,
  ) {
    this.mark = `\x1e${child.mark}`;
    this.patience = terms.timeoutSeconds + GRACE_SECONDS;
    const { stdout, stderr } = child.process;
    this.readers = [this.listen(stdout, 'closing'), this.listen(stderr, 'stderr')];
    child.process.on('close', () => this.giveUp()).on('error', (error) => this.giveUp(error));
    void child.ended.then(() => this.close());
    const limits = limitsOf(terms.timeoutSeconds);
    this.send({ mark: this.mark, files: encodeFiles(program), limits });
  }

  get isSpent(): boolean {
    return this.closing !== undefined;
  }

  async run(speaker: Speaker, options: RunOptions): Promise<Run> {
    const files = filesFor(this.program, options);
    const talk = new Conversation(files, speaker, options, withPlainLineEnds);
    const key = randomUUID();
    if (this.stage === 'ready' && this.loadsEachRun) this.stage = 'loading';
    const otherFiles = files === this.program ? null : encodeFiles(files);
    this.send({ ...requestOf(files, options), key, files: otherFiles });
    const seconds = this.stage === 'ready' ? this.patience : STARTING_SECONDS;
    const watchdog = new Watchdog(this.child.mark, seconds, () => {
      talk.end({ kind: 'hang' });
      void this.close();
    });
    const signsOfLifeLeft = this.patience * MOST_ALIVE_A_SECOND;
    const error = await new Promise<Error | undefined>((finish) => {
      this.current = { talk, watchdog, key, endsAwaited: 2, signsOfLifeLeft, finish };
    });
    this.current = undefined;
    watchdog.stop();
    if (error === undefined) return talk.result();
    await this.close();
    throw error;
  }

  close(): Promise<void> {
    return (this.closing ??= this.shutDown());
  }

  private async shutDown(): Promise<void> {
    const { child } = this;
    const mayStray = this.terms.hasStrays && this.current !== undefined;
    const moment = (): Promise<void> => sleep(CLOSING_MILLISECONDS, undefined, { ref: false });
    if (mayStray) {
      child.process.stdin.end();
      child.process.kill('SIGTERM');
      await Promise.race([child.ended, moment()]);
    }
    if (mayStray) child.killAll();
    else child.kill();
    await child.ended;
    // Its last words may still be in a pipe.
    if (this.current && !child.process.stderr.closed) {
      await Promise.race([new Promise((done) => child.process.on('close', done)), moment()]);
    }
    child.hangUp();
    this.giveUp();
  }

  private send(value: unknown): void {
    this.child.process.stdin.write(`${JSON.stringify(value)}\n`);
  }

  private listen(pipe: NodeJS.ReadableStream, stream: 'closing' | 'stderr'): MessageReader {
    const print = (text: string): void => {
      this.current?.talk.print(text, stream);
      if (this.current?.talk.isFlooded) void this.close();
    };
    const reader = new MessageReader(this.mark, print, (message) => this.obey(message));
    pipe.on('data', (chunk: Buffer) => reader.read(chunk));
    return reader;
  }

  private obey(message: Message): void {
    const { current } = this;
    if (current === undefined) return;
    if (message.kind === 'started' && this.stage === 'starting') {
      this.stage = 'loading';
      this.loadsEachRun = message.loadsEachRun;
    } else if (message.kind === 'ready' && this.stage === 'loading') {
      this.stage = 'ready';
      current.watchdog.feed(this.patience);
    } else if (message.kind === 'alive') {
      if (current.signsOfLifeLeft-- > 0) current.watchdog.feed(this.patience);
    } else if (message.kind === 'ask') this.answer(current, message.prompt);
    else if (message.kind !== 'end') current.talk.note(message);
    else if (message.key === current.key && --current.endsAwaited === 0) {
      current.talk.note(message);
      this.current = undefined;
      if (message.isSpent) void this.close();
      current.finish();
    }
  }

  private answer(current: Current, prompt: string): void {
    try {
      const reply = current.talk.answer(prompt);
      if (reply !== false) current.watchdog.feed(this.patience);
      this.send(reply);
    } catch (error) {
      current.finish(error as Error);
    }
  }

  /** The process has gone, and its run has not ended. */
  private giveUp(cause?: Error): void {
    this.readers.forEach((reader) => reader.flush());
    if (this.current === undefined) return;
    const { talk } = this.current;
    if (this.stage === 'starting') {
      const lastWords = talk.result().stderr.trim().split('\n').at(-1);
      const complaint = cause?.message ?? (lastWords || 'it gives no sign of life');
      this.current.finish(new InputError(this.terms.fault(complaint)));
    } else {
      this.current.finish(talk.hasEnding ? undefined : new Error('Python ended during a run'));
    }
  }
}
