import picocolors from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import { escapeControls } from '../text.js';
import type { Sink, Streams } from './streams.js';

const FLUSH_LENGTH = 32 * 1024;

/** One output stream. It gathers small writes, because a system call for each line is slow. */
export class Output {
  readonly colors: Colors;
  readonly isTerminal: boolean;
  private pending = '';
  private partner?: Output;

  constructor(
    private readonly sink: Sink,
    colored: boolean,
    private readonly beforeWriting: () => void,
  ) {
    this.colors = picocolors.createColors(colored);
    this.isTerminal = sink.isTerminal();
  }

  get columns(): number {
    return this.sink.columns();
  }

  /** Has each of two streams empty the other before it writes, so that `2>&1` keeps their order. */
  alternateWith(other: Output): void {
    this.partner = other;
    other.partner = this;
  }

  write(text: string): void {
    this.partner?.flush();
    this.pending += text;
    if (this.isTerminal || this.pending.length >= FLUSH_LENGTH) this.flush();
  }

  line(text = ''): void {
    this.write(`${text}\n`);
  }

  json(value: object): void {
    this.line(jsonText(value));
  }

  /** Text that came from the user: a pipe gets it as it is, a terminal with its controls spelled out. */
  userText(text: string | Buffer): void {
    if (this.isTerminal) return this.write(escapeControls(text.toString(), '\n\t'));
    if (typeof text === 'string') return this.write(text);
    this.partner?.flush();
    this.flush();
    this.send(text);
  }

  flush(): void {
    if (this.pending === '') return;
    const bytes = Buffer.from(this.pending);
    this.pending = '';
    this.send(bytes);
  }

  private send(bytes: Buffer): void {
    this.beforeWriting();
    this.sink.write(bytes);
  }
}

export function wantsColor(sink: Sink, env: Streams['env'], allowedByFlags: boolean): boolean {
  if (!allowedByFlags) return false;
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return !env.NO_COLOR && env.TERM !== 'dumb' && sink.isTerminal();
}

/** JSON itself lets through a few characters that a terminal would obey. */
export function jsonText(value: object | string): string {
  return escapeControls(JSON.stringify(value));
}
