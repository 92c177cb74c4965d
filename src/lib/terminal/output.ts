import type Picocolors from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import { inPieces } from '../input/long-lines.js';
import { onDemand } from '../on-demand.js';
import { escapeControls } from '../text.js';
import type { Sink, Streams } from './streams.js';

const BUFFER_SIZE = 64 * 1024;
const SHORT_TEXT = 32;
const ZERO = 0x30;

// As it loads, picocolors has Node build `process.stdout`, which takes a tenth of a start.
const picocolors = onDemand<typeof Picocolors>('picocolors');
const NO_COLORS = new Proxy({} as Colors, {
  get: (_, style) => (style === 'isColorSupported' ? false : String),
});

/** One output stream. It gathers small writes, because a system call for each line is slow. */
export class Output {
  readonly colors: Colors;
  readonly isTerminal: boolean;
  private readonly buffer = Buffer.allocUnsafeSlow(BUFFER_SIZE);
  private length = 0;
  private partner?: Output;

  constructor(
    private readonly sink: Sink,
    colored: boolean,
    private readonly beforeWriting: () => void,
  ) {
    this.colors = colored ? picocolors().createColors(true) : NO_COLORS;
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
    // UTF-8 needs at most three bytes for each unit of a string.
    if (!this.makeRoom(3 * text.length)) return this.send(Buffer.from(text));
    if (!this.putShortAscii(text)) this.length += this.buffer.write(text, this.length);
    if (this.isTerminal) this.flush();
  }

  /** Starts a line with a whole number. Making a string of each would slow millions by half. */
  integer(n: number | bigint): void {
    if (typeof n === 'bigint' || n !== (n & 0x7fffffff)) return this.write(String(n));
    let digits = 1;
    for (let power = 10; power <= n; power *= 10) digits++;
    this.makeRoom(digits);
    for (let at = this.length + digits - 1, rest = n; at >= this.length; at--) {
      this.buffer[at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
    this.length += digits;
  }

  line(text = ''): void {
    this.write(`${text}\n`);
  }

  json(value: object): void {
    if (!Object.values(value).some(isLongText)) return this.line(jsonText(value));
    let separator = '{';
    for (const [key, member] of Object.entries(value) as [string, object | string][]) {
      this.write(`${separator}${jsonText(key)}:`);
      this.jsonValue(member);
      separator = ',';
    }
    this.line('}');
  }

  jsonValue(value: object | string): void {
    if (!isLongText(value)) return this.write(jsonText(value));
    this.write('"');
    for (const piece of inPieces(value)) this.write(jsonText(piece).slice(1, -1));
    this.write('"');
  }

  /** Text that came from the user: a pipe gets it as it is, a terminal with its controls spelled out. */
  userText(text: string | Buffer): void {
    if (this.isTerminal) {
      for (const piece of inPieces(text.toString())) this.write(escapeControls(piece, '\n\t'));
      return;
    }
    if (typeof text === 'string') return this.write(text);
    this.makeRoom(Infinity);
    this.send(text);
  }

  flush(): void {
    if (this.length === 0) return;
    const bytes = Buffer.from(this.buffer.subarray(0, this.length));
    this.length = 0;
    this.send(bytes);
  }

  /** Empties the buffer if `size` more bytes would not fit, and says whether they fit then. */
  private makeRoom(size: number): boolean {
    this.partner?.flush();
    if (this.length + size > BUFFER_SIZE) this.flush();
    return size <= BUFFER_SIZE;
  }

  /** For a few characters, a loop is quicker than a call to the encoder. */
  private putShortAscii(text: string): boolean {
    if (text.length > SHORT_TEXT) return false;
    const { buffer, length } = this;
    for (let at = 0; at < text.length; at++) {
      if ((buffer[length + at] = text.charCodeAt(at)) >= 0x80) return false;
    }
    this.length += text.length;
    return true;
  }

  private send(bytes: Buffer): void {
    this.beforeWriting();
    this.sink.write(bytes);
  }
}

/** Escapes can make a text six times as long, which for a huge line no string could hold. */
function isLongText(value: unknown): value is string {
  return typeof value === 'string' && value.length > BUFFER_SIZE;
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
