/**
 * A run at the console. A worker cannot wait for the keyboard on a page that is opened from a
 * disk, so after each line the program runs again from its start, with the same random numbers,
 * the same clock and the lines so far. Only what is new is shown.
 */
import { withoutColours } from '../../core/output.js';
import type { Piece } from '../../core/result.js';
import type { Ending, Run, RunOptions } from '../../core/run.js';
import type { Happening, Typed } from '../protocol.js';
import type { Replay } from '../replay.js';
import type { Python } from './python.js';

/** In characters. A browser is slow to lay out much more. */
const MOST_KEPT = 40_000;

export class Shell {
  state: 'running' | 'waiting' | 'ended' | 'stopped' = 'running';
  pieces: Piece[] = [];
  /** Whether the start of the output has been let go. */
  isCut = false;
  ending?: Ending;
  written: Run['files'] = {};
  private readonly startedAt = Date.now();
  private readonly typed: Typed[] = [];
  /** Pasted lines that the program has yet to ask for. */
  private readonly ahead: (string | null)[] = [];
  /** The worker skips pauses, and they are waited out here. */
  private shown = Promise.resolve();

  constructor(
    private readonly python: Python,
    readonly program: { file: string; source: string },
    private readonly options: RunOptions,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {
    this.resume();
  }

  get isActive(): boolean {
    return this.state === 'running' || this.state === 'waiting';
  }

  get replay(): Replay {
    const lines = this.typed.map(({ line }) => line);
    return { lines, options: this.options, focus: lines.length };
  }

  /** Null is the end of input. */
  type(...lines: (string | null)[]): void {
    this.ahead.push(...lines);
    const line = this.state === 'waiting' ? this.ahead.shift() : undefined;
    if (line === undefined) return;
    this.typed.push({ line, at: Date.now() });
    this.state = 'running';
    this.add({ kind: 'typed', text: `${line ?? ''}\n` });
    this.resume();
  }

  stop(): void {
    if (!this.isActive) return;
    this.state = 'stopped';
    this.python.stop();
    this.onChange();
  }

  private resume(): void {
    this.advance().catch((error) => {
      this.stop();
      this.onError(error);
    });
  }

  private async advance(): Promise<void> {
    const { program, options, startedAt, typed } = this;
    const outcome = await this.python.do(
      { kind: 'run', ...program, options, startedAt, typed },
      (happenings) => {
        this.shown = this.shown.then(() => this.show(happenings));
      },
    );
    await this.shown;
    if (outcome === undefined || !this.isActive) return;
    this.state = outcome.isWaiting ? 'waiting' : 'ended';
    if (!outcome.isWaiting) [this.ending, this.written] = [outcome.ending, outcome.files];
    this.onChange();
    this.type();
  }

  private async show(happenings: Happening[]): Promise<void> {
    for (const happening of happenings) {
      if (!this.isActive) return;
      if (happening.kind !== 'pause') this.add(happening);
      else await new Promise((done) => setTimeout(done, happening.seconds * 1000));
    }
  }

  private add({ kind, text }: Piece): void {
    const last = this.pieces.at(-1);
    if (last?.kind === kind) last.text += withoutColours(text);
    else this.pieces.push({ kind, text: withoutColours(text) });
    let excess = this.pieces.reduce((sum, piece) => sum + piece.text.length, -MOST_KEPT);
    this.isCut ||= excess > 0;
    while (excess >= this.pieces[0].text.length && this.pieces.length > 1)
      excess -= this.pieces.splice(0, 1)[0].text.length;
    if (excess > 0) this.pieces[0].text = this.pieces[0].text.slice(excess);
    this.onChange();
  }
}
