/** Places in what a run printed. */
import type { Run } from './run.js';

/** Offsets into `outputOf(run)`. */
export interface Span {
  start: number;
  end: number;
}

export interface OutputLine extends Span {
  /** Trimmed, and without colours. */
  text: string;
  /** How many replies had been typed when it was printed. */
  turn: number;
}

// eslint-disable-next-line no-control-regex
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|c)/g;

export function withoutColours(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, '');
}

/** What was printed before each reply, and after the last. Together they are `outputOf(run)`. */
export function screensOf({ turns, closing }: Run): string[] {
  return [...turns.map(({ said, prompt }) => said + prompt), closing];
}

/** The lines that hold something, prompts included. */
export function outputLines(run: Run): OutputLine[] {
  let offset = 0;
  return screensOf(run).flatMap((screen, turn) => {
    const base = offset;
    offset += screen.length;
    return [...screen.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index }) => {
      const text = withoutColours(line).trim();
      const start = base + index;
      return text === '' ? [] : { text, turn, start, end: start + line.length };
    });
  });
}

/** From the first of the lines to the last. */
export function spanOver(lines: readonly Span[]): Span | undefined {
  const last = lines.at(-1);
  return last && { start: lines[0].start, end: last.end };
}

/** What was printed after `turn` replies and before the next prompt. */
export function spanOfTurn(run: Run, turn: number): Span | undefined {
  const promptLength = run.turns.at(turn)?.prompt.length ?? 0;
  const screens = screensOf(run).slice(0, turn + 1);
  const end = screens.reduce((sum, { length }) => sum + length, 0) - promptLength;
  const lines = outputLines(run).filter((line) => line.turn === turn && line.start < end);
  const span = spanOver(lines);
  return span && { ...span, end: Math.min(span.end, end) };
}

/** Where these texts were printed, each on a later line than the one before, from `turn` on. */
export function spanOfTexts(run: Run, texts: readonly string[], turn = 0): Span | undefined {
  const found: OutputLine[] = [];
  for (const line of outputLines(run)) {
    const wanted = texts.at(found.length);
    if (wanted !== undefined && line.turn >= turn && line.text.includes(wanted)) found.push(line);
  }
  return spanOver(found);
}
