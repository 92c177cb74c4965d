import { basename } from 'node:path';
import { emptyRun, type Ending, OUTPUT_LIMIT, type Program, type Speaker } from './run.js';

/** A program that catches every error would ask for ever. */
const MOST_ENDS_OF_INPUT = 3;

/** One run of a Python program, put together from what the wrapper reports. */
export class Conversation {
  readonly run = emptyRun();
  private bytesPrinted = 0;
  private endsOfInput = 0;

  constructor(
    private readonly program: Program,
    private readonly speaker: Speaker,
  ) {}

  get isFlooded(): boolean {
    return this.bytesPrinted > OUTPUT_LIMIT;
  }

  print(text: string, stream: 'closing' | 'complaints'): void {
    if (!this.isFlooded) this.run[stream] += text;
    this.bytesPrinted += Buffer.byteLength(text);
    if (this.isFlooded) this.end({ kind: 'flood' });
  }

  /** The wrapper's next order: a line, the end of input, or to stop the program. */
  answer(prompt: string): string {
    if (this.endsOfInput === MOST_ENDS_OF_INPUT) {
      this.end({ kind: 'starved' });
      return 'stop';
    }
    const ask = { said: this.run.closing, prompt };
    const reply = this.speaker(ask);
    this.run.turns.push({ ...ask, ...reply });
    this.run.closing = '';
    if (reply.line !== null) return `line ${reply.line}`;
    this.endsOfInput++;
    return 'end';
  }

  hang(frames: string, isRecursing = false): void {
    this.end({ kind: 'hang', place: this.placeOf(frames), line: this.lineOf(frames), isRecursing });
  }

  crash(frames: string, error: string, message: string): void {
    const place = this.placeOf(frames);
    const line = this.lineOf(frames);
    if (error === 'MemoryError') this.end({ kind: 'memory', place, line });
    else if (error === 'EOFError') this.end({ kind: 'starved' });
    else
      this.end({
        kind: 'crash',
        error,
        message,
        place,
        line,
        isInEval: /^<\w+>:\d+$/.test(frames.split('\n').at(-1) ?? ''),
      });
  }

  /** The first ending stands: a flood is not a crash for being killed. */
  private end(ending: Ending): void {
    if (this.run.ending.kind === 'done') this.run.ending = ending;
  }

  private lineOf(frames: string): number | undefined {
    const start = `${basename(this.program[0].name)}:`;
    const frame = frames.split('\n').findLast((frame) => frame.startsWith(start));
    return Number(frame?.slice(start.length)) || undefined;
  }

  /** The innermost of the "file:line" frames that is the student's own. */
  private placeOf(frames: string): string {
    for (const frame of frames.split('\n').reverse()) {
      const [, name, line] = /^(.*):(\d+)$/.exec(frame) ?? [];
      const file = this.program.find((file) => basename(file.name) === name);
      if (file === undefined) continue;
      const code = file.bytes.toString().split(/\r\n?|\n/)[Number(line) - 1] ?? '';
      return `${file === this.program[0] ? '' : `${file.name}, `}line ${line}: ${code.trim()}`;
    }
    return '';
  }
}
