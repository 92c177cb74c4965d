import { withPlainLineEnds } from './child.js';
import type { Message, Places } from './messages.js';
import { emptyRun, type Ending, MOST_DRAWS, OUTPUT_LIMIT } from '../core/run.js';
import type { Moment, Program, Run, Speaker } from '../core/run.js';

/** A program that catches every error would ask for ever. */
const MOST_ENDS_OF_INPUT = 3;

/** One run of a Python program, put together from what the harness reports. */
export class Conversation {
  private readonly run = emptyRun();
  private bytesPrinted = 0;
  private endsOfInput = 0;

  constructor(
    private readonly program: Program,
    private readonly speaker: Speaker,
  ) {}

  get isFlooded(): boolean {
    return this.bytesPrinted > OUTPUT_LIMIT;
  }

  get hasEnding(): boolean {
    return this.run.ending.kind !== 'done';
  }

  print(text: string, stream: 'closing' | 'stderr'): void {
    if (!this.isFlooded) this.run[stream] += text;
    this.bytesPrinted += Buffer.byteLength(text);
    if (this.isFlooded) this.end({ kind: 'flood' });
  }

  /** A line, or null for the end of input, or false for a program that must stop. */
  answer(prompt: string): string | null | false {
    if (this.endsOfInput === MOST_ENDS_OF_INPUT) this.end({ kind: 'starved' });
    if (this.hasEnding) return false;
    const ask = { said: withPlainLineEnds(this.run.closing), prompt };
    const reply = this.speaker(ask);
    this.run.turns.push({ ...ask, ...reply });
    this.run.closing = '';
    if (reply.line === null) this.endsOfInput++;
    return reply.line;
  }

  note(message: Message): void {
    const { run } = this;
    switch (message.kind) {
      case 'drew':
        for (const [size, value] of message.draws.slice(0, MOST_DRAWS - run.draws.length)) {
          run.draws.push({ size, value });
        }
        return;
      case 'wrote':
        run.files = Object.fromEntries(message.names.map((name) => [name, '']));
        return;
      case 'hang':
      case 'memory': {
        const { kind, places, isRecursing } = message;
        return this.end({ kind, isRecursing, ...this.locate(places) });
      }
      case 'crash': {
        const { places, ...crash } = message;
        if (crash.error === 'EOFError') return this.end({ kind: 'starved' });
        const ending = crash.error === 'MemoryError' ? ({ kind: 'memory' } as const) : crash;
        return this.end({ ...ending, ...this.locate(places) });
      }
      case 'end':
        run.leftProcesses = message.left;
        if (message.signal === 0) return;
        this.end({
          kind: 'crash',
          error: 'Killed',
          message: `by signal ${message.signal}`,
        });
    }
  }

  /** The first ending stands: a flood is not a crash for being killed. */
  end(ending: Ending): void {
    if (!this.hasEnding) this.run.ending = ending;
  }

  result(): Run {
    const [closing, stderr] = [this.run.closing, this.run.stderr].map(withPlainLineEnds);
    return { ...this.run, closing, stderr };
  }

  private locate(places: Places): Moment {
    const [name, line] = places.at(-1) ?? ['', 0];
    const file = this.program.find((file) => file.name === name);
    if (file === undefined || line === 0) return {};
    const text = new TextDecoder().decode(file.bytes).split(/\r\n?|\n/)[line - 1] ?? '';
    return { location: { file: name, line, text } };
  }
}
