import { emptyRun, KEPT_FILES, MIB, MOST_DRAWS, MOST_STEPS, OUTPUT_LIMIT } from '../core/run.js';
import type { Ending, Moment, Program, Run, RunOptions, Speaker } from '../core/run.js';
import { Locator } from './locator.js';
import type { Message } from './messages.js';

/** A program that catches every error would ask for ever. */
const MOST_ENDS_OF_INPUT = 3;
/** In characters, for the lines and the variables of all steps. */
const TRACE_LIMIT = 2 * MIB;

/** One run of a Python program, put together from what the harness reports. */
export class Conversation {
  private readonly run = emptyRun();
  private readonly locator: Locator;
  private printed = 0;
  /** The length of the output of the turns so far. */
  private answered = 0;
  private endsOfInput = 0;
  private traceSize = 0;

  /** `plain` gives output the line ends of Unix. */
  constructor(
    files: Program,
    private readonly speaker: Speaker,
    private readonly options: RunOptions,
    private readonly plain = (text: string): string => text,
  ) {
    this.locator = new Locator(files, options.source);
  }

  /** The harness stops a flood itself, unless the program writes past it. */
  get isFlooded(): boolean {
    return this.printed > OUTPUT_LIMIT;
  }

  get hasEnding(): boolean {
    return this.run.ending.kind !== 'done';
  }

  print(text: string, stream: 'closing' | 'stderr'): void {
    if (!this.isFlooded) this.run[stream] += text;
    this.printed += text.length;
    if (this.isFlooded) this.end({ kind: 'flood' });
  }

  /** A line, or null for the end of input, or false for a program that must stop. */
  answer(prompt: string): string | null | false {
    if (this.endsOfInput === MOST_ENDS_OF_INPUT) this.end({ kind: 'starved' });
    if (this.hasEnding) return false;
    const ask = { said: this.plain(this.run.closing), prompt };
    const reply = this.speaker(ask);
    this.run.turns.push({ ...ask, ...reply });
    this.run.closing = '';
    this.answered += ask.said.length + prompt.length;
    if (reply.line === null) this.endsOfInput++;
    return reply.line;
  }

  note(message: Message): void {
    const { run, locator } = this;
    switch (message.kind) {
      case 'drew':
        for (const [size, value] of message.draws.slice(0, MOST_DRAWS - run.draws.length)) {
          run.draws.push({ size, value });
        }
        return;
      case 'wrote':
        if (Object.keys(run.files).length === KEPT_FILES.count) return;
        run.files = { ...run.files, [message.name]: message.text };
        return;
      case 'step':
        return this.addStep(locator.momentOf(message));
      case 'cut':
        run.isTraceCut = true;
        return;
      case 'hang':
      case 'memory':
      case 'flood': {
        const moment = locator.momentOf(message);
        return this.end(
          { kind: message.kind, isRecursing: message.isRecursing, ...moment },
          moment,
        );
      }
      case 'crash': {
        const moment = locator.momentOf(message);
        return this.end(endingOf(message, moment), moment);
      }
      case 'end':
        run.leftProcesses = message.left;
        if (message.signal !== 0) this.end(killedBy(message.signal));
    }
  }

  /** The first ending stands: a flood is not a crash for being killed. */
  end(ending: Ending, moment: Moment = {}): void {
    if (this.hasEnding) return;
    this.run.ending = ending;
    if (this.options.trace?.each === 'line' && moment.variables) this.addStep(moment);
  }

  result(): Run {
    const [closing, stderr] = [this.run.closing, this.run.stderr].map(this.plain);
    return { ...this.run, closing, stderr };
  }

  private addStep({ location, variables = [] }: Moment): void {
    const { run, options } = this;
    if (location === undefined || options.trace === undefined) return;
    if (run.steps.length > MOST_STEPS || this.traceSize > TRACE_LIMIT) {
      run.isTraceCut = true;
      if (options.trace.each === 'print') return;
      // The latest step takes the last place, so that the ending has one.
      run.steps.pop();
    }
    const printed = this.answered + this.plain(run.closing).length;
    run.steps.push({ location, variables, printed, turn: run.turns.length });
    this.traceSize += location.text.length + JSON.stringify(variables).length;
  }
}

export function killedBy(signal: number): Ending {
  return { kind: 'crash', error: 'Killed', message: `by signal ${signal}` };
}

function endingOf(crash: Extract<Message, { kind: 'crash' }>, moment: Moment): Ending {
  const { kind, error, message, isInEval, suggestion } = crash;
  if (error === 'EOFError') return { kind: 'starved' };
  if (error === 'MemoryError') return { kind: 'memory', ...moment };
  return { kind, error, message, isInEval, ...(suggestion && { suggestion }), ...moment };
}
