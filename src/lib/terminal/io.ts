import type { Colors } from 'picocolors/types.js';
import { InputError } from '../errors.js';
import { type Block, decodeBlocks } from '../input/blocks.js';
import { filledLines, type Line } from '../input/lines.js';
import { freshSeed, type Random, seededRandom } from '../random.js';
import { escapeControls } from '../text.js';
import type { Dialogue, Prompter } from './dialogue.js';
import { Output, wantsColor } from './output.js';
import { PipedDialogue } from './piped-dialogue.js';
import { Progress } from './progress.js';
import type { Streams } from './streams.js';

export const EXIT = { done: 0, no: 1, badInput: 2, review: 3, interrupted: 130 } as const;

/** What the flags that all commands share have asked for. */
export interface Settings {
  /** The command as messages name it: "pyfinal prime". */
  name: string;
  json: boolean;
  seed?: number;
  color: boolean;
  prompts: boolean;
}

const MIB = 2 ** 20;
const SILENT_READING_MIB = 4;

/** All that a command reads and writes goes through this. */
export class Io {
  /** Standard output: the answers. */
  readonly out: Output;
  /** Standard error. Prefer `note` and `report`, which name the command. */
  readonly err: Output;
  readonly json: boolean;
  /** The value of `--seed`, if it was given. */
  readonly seed?: number;
  /** The code earned so far. */
  exitCode: number = EXIT.done;
  private readonly topicsNoted = new Set<string>();

  constructor(
    private readonly streams: Streams,
    private readonly settings: Settings,
    readonly progress: Progress = new Progress(),
  ) {
    const { stdout, stderr, env } = streams;
    this.json = settings.json;
    this.seed = settings.seed;
    this.out = new Output(stdout, wantsColor(stdout, env, settings.color), () => {
      if (this.out.isTerminal) progress.clear();
    });
    this.err = new Output(stderr, wantsColor(stderr, env, settings.color), () => progress.clear());
    this.out.alternateWith(this.err);
  }

  /** Chance, from `--seed` if it was given. Call it once: a second call would replay the draws. */
  random(): Random {
    return seededRandom(this.seed ?? freshSeed());
  }

  /** Prints one answer, as text or as JSON. */
  answer(text: string, json: object): void {
    if (this.json) this.out.json(json);
    else this.out.line(text);
  }

  /** Prints the object that ends a game, if JSON was asked for. */
  result(json: object): void {
    if (this.json) this.out.json(json);
  }

  /** A remark that is not an error. Of the notes on one `topic`, only the first is shown. */
  readonly note = (text: string, topic = text): void => {
    if (this.topicsNoted.has(topic)) return;
    this.topicsNoted.add(topic);
    this.say(`${this.err.colors.yellow('note:')} ${escapeControls(text)}`);
  };

  /** Shows a mistake, and leaves the exit code alone: the user gets another try. */
  complain({ message, line }: InputError): void {
    const place = line === undefined ? '' : `line ${line}: `;
    this.say(this.err.colors.red(escapeControls(place + message)));
  }

  /** Shows a mistake in one item. The command goes on to the others, and ends with code 2. */
  report(error: unknown, line?: number): void {
    if (!(error instanceof InputError)) throw error;
    error.line ??= line;
    this.exitCode = EXIT.badInput;
    this.complain(error);
  }

  /** The answer is no. Bad input outranks that. */
  answerNo(): void {
    if (this.exitCode === EXIT.done) this.exitCode = EXIT.no;
  }

  /** Whether standard input is a file, a pipe or a socket, and not a person. */
  get isPiped(): boolean {
    return !this.streams.stdin.isTerminal();
  }

  get canPrompt(): boolean {
    return !this.isPiped && this.settings.prompts;
  }

  /** Standard input, decoded, as it arrives. */
  blocks(): Iterable<Block> {
    return decodeBlocks(this.chunks(), this.note);
  }

  /** The lines of standard input as they arrive, trimmed, without the blank ones. */
  lines(): Generator<Line, void> {
    return filledLines(this.blocks());
  }

  async prompter(): Promise<Prompter> {
    if (!this.canPrompt) {
      throw new InputError(
        'no input, and --no-input forbids asking: give arguments, or pipe it in',
      );
    }
    this.flush();
    return this.streams.loadPrompter(this.err.colors);
  }

  /** The colours for a game's narration, which `--json` moves to standard error. */
  get narrationColors(): Colors {
    return this.narration.colors;
  }

  /** The way to talk to whoever plays: prompts on a terminal, lines from a pipe. */
  dialogue(): Dialogue {
    const tell = (text: string): void => this.narration.line(text);
    if (this.isPiped) {
      return new PipedDialogue(this.lines(), this.err, tell, (error) => this.complain(error));
    }
    return {
      tell,
      ask: async (question) => (await this.prompter()).ask(question),
      pause: async (prompt) => (this.canPrompt ? (await this.prompter()).pause(prompt) : undefined),
    };
  }

  /** Sends all that is waiting. Reading, prompting and the end of a command do so by themselves. */
  flush(): void {
    this.progress.clear();
    this.out.flush();
    this.err.flush();
  }

  private get narration(): Output {
    return this.json ? this.err : this.out;
  }

  private say(text: string): void {
    this.err.line(`${this.settings.name}: ${text}`);
    this.err.flush();
  }

  private *chunks(): Generator<Buffer> {
    for (let total = 0; ;) {
      // Whoever writes our input may be waiting for our last answer.
      this.out.flush();
      this.err.flush();
      const chunk = this.streams.stdin.read();
      if (chunk === undefined) return;
      total += chunk.length / MIB;
      if (total > SILENT_READING_MIB) this.progress.update(`Read ${Math.floor(total)} MiB`);
      yield chunk;
    }
  }
}
