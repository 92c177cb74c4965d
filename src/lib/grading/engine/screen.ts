/** Lays a run out as it looked in IDLE. A long one is cut by turns, around its marked lines. */
import { screensOf, type Span, withoutColours } from '../core/output.js';
import type { Piece, ScreenLine } from '../core/result.js';
import type { Run } from '../core/run.js';

/** About a printed sheet. */
const MOST_LINES = 64;
const MOST_LINES_A_TURN = 40;
const LONGEST_LINE = 400;

type Line = Extract<ScreenLine, { pieces: Piece[] }>;

/** With `marksError`, the error that ended the run is what is marked. */
export function screenOf(run: Run, span?: Span, marksError = false): ScreenLine[] {
  const turns = turnsOf(run, span);
  const last = turns[turns.length - 1];
  if (last.at(-1)?.pieces.length === 0) last.pop();
  for (const text of errorOf(run))
    last.push({ pieces: [pieceOf('error', text)], isMarked: marksError });

  const marked = turns.findIndex((lines) => lines.some(({ isMarked }) => isMarked));
  const shortened = turns.map(shortenTurn);
  const kept = turnsToKeep(shortened, marked === -1 ? turns.length - 1 : marked);
  const screen = kept.flatMap((turn, index) => [
    ...gapOf(turn - (kept[index - 1] ?? -1) - 1, 'turn'),
    ...shortened[turn],
  ]);
  return [...screen, ...gapOf(turns.length - 1 - kept[kept.length - 1], 'turn')];
}

/** The lines of each turn: what was printed, with the reply at the end of the last. */
function turnsOf(run: Run, span?: Span): Line[][] {
  let offset = 0;
  return screensOf(run).map((screen, turn) => {
    const lines = screen.split('\n').map((text): Line => {
      const isMarked = span !== undefined && offset < span.end && offset + text.length > span.start;
      offset += text.length + 1;
      return { pieces: text === '' ? [] : [pieceOf('output', text)], isMarked };
    });
    offset--;
    const typed = run.turns.at(turn)?.line;
    if (typed) lines[lines.length - 1].pieces.push(pieceOf('typed', typed));
    return lines;
  });
}

function errorOf({ stderr, ending }: Run): string[] {
  const lines = stderr.trim() === '' ? [] : stderr.trimEnd().split('\n');
  if (ending.kind !== 'crash' || stderr.includes(ending.error)) return lines;
  return [...lines, `${ending.error}: ${ending.message}`];
}

function pieceOf(kind: Piece['kind'], text: string): Piece {
  const isLong = text.length > LONGEST_LINE;
  const shown = withoutColours(text.slice(0, LONGEST_LINE));
  return { kind, text: isLong ? `${shown}...` : shown };
}

/** Keeps its start, and the lines around its first mark or else its end. */
function shortenTurn(lines: Line[]): ScreenLine[] {
  if (lines.length <= MOST_LINES_A_TURN) return lines;
  const head = MOST_LINES_A_TURN / 4;
  const window = MOST_LINES_A_TURN - head;
  const marked = lines.findIndex(({ isMarked }) => isMarked);
  const wanted = marked === -1 ? lines.length : marked - head;
  const start = Math.max(head, Math.min(wanted, lines.length - window));
  return [
    ...lines.slice(0, head),
    ...gapOf(start - head, 'line'),
    ...lines.slice(start, start + window),
    ...gapOf(lines.length - start - window, 'line'),
  ];
}

/** The turn in focus and its neighbours, then the opening, then as many more as fit. */
function turnsToKeep(turns: ScreenLine[][], focus: number): number[] {
  const all = [...turns.keys()];
  const [before, after] = [all.slice(0, focus).reverse(), all.slice(focus + 1)];
  const kept = new Set([focus, ...before.slice(0, 1)]);
  let room = MOST_LINES - [...kept].reduce((sum, turn) => sum + turns[turn].length, 0);
  for (const side of [after.slice(0, 1), [0], before, after]) {
    for (const turn of side.filter((one) => !kept.has(one))) {
      if (turns[turn].length > room) break;
      room -= turns[turn].length;
      kept.add(turn);
    }
  }
  return [...kept].sort((a, b) => a - b);
}

function gapOf(leftOut: number, unit: 'turn' | 'line'): ScreenLine[] {
  return leftOut > 0 ? [{ leftOut, unit }] : [];
}
