/** The lines of a run that `answer: lines` compares: all but prompts, menus and greetings. */
import { screensOf, type Span, withoutColours } from '../core/output.js';
import type { Run } from '../core/run.js';
import { ASKS, SAYS } from '../dialogue/phrases.js';
import { isPrompt } from '../dialogue/prompts.js';

export interface Line extends Span {
  /** With its leading spaces, and without those at its end. */
  text: string;
  /** How many replies had been typed. */
  turn: number;
  /** How many blank lines part it from the line above, with no reply between them. */
  gap: number;
}

/** Every line that holds something and is no prompt. */
export function printedLines(run: Run): Line[] {
  const wasTypedAhead =
    run.turns.length > 0 && run.turns.every(({ said, prompt }) => said + prompt === '');
  let offset = 0;
  return screensOf(run).flatMap((screen, turn) => {
    const ask = run.turns.at(turn);
    const base = offset;
    offset += screen.length;
    const lines = linesOf(ask?.said ?? screen, base, turn);
    if (ask === undefined) return wasTypedAhead ? lines.flatMap(withoutLeadingPrompts) : lines;
    const last = lines.at(-1);
    const isUnfinished = last?.end === base + ask.said.length;
    const isAsking = last && !/\p{L}/u.test(ask.prompt) && (isUnfinished || isPrompt(last.text));
    return isAsking ? lines.slice(0, -1) : lines;
  });
}

export function linesOf(text: string, base = 0, turn = 0): Line[] {
  const lines: Line[] = [];
  let [start, gap] = [base, 0];
  for (const raw of text.split('\n')) {
    const line = withoutColours(raw).trimEnd();
    if (line !== '')
      lines.push({
        text: line,
        start,
        end: start + raw.length,
        turn,
        gap: lines.length > 0 ? gap : 0,
      });
    gap = line === '' ? gap + 1 : 0;
    start += raw.length + 1;
  }
  return lines;
}

function withoutLeadingPrompts(line: Line): Line[] {
  const text = line.text.replace(ASKS.leadingPrompts, '');
  return text === '' ? [] : [{ ...line, text }];
}

/** What a program prints in every one of these runs. */
export function constantLines(runs: Run[]): Set<string> {
  const [first = [], ...others] = runs.map((run) => printedLines(run).map(({ text }) => text));
  const sets = others.map((lines) => new Set(lines));
  return new Set(first.filter((line) => sets.every((set) => set.has(line))));
}

/** Without the banner above the first question, the menu above each later one, and the goodbye. */
export function answeringLines(run: Run, constant: Set<string>): Line[] {
  const lines = printedLines(run);
  const start = run.turns.findIndex(({ role }) => role === 'data');
  const isOpening = ({ turn, text }: Line): boolean => turn <= start && constant.has(text);
  const menu = new Set(
    lines
      .filter(isOpening)
      .map(({ text }) => text)
      .filter(mayBeMenu),
  );
  const kept: Line[] = [];
  let below: Line | undefined;
  for (const line of lines.toReversed()) {
    const endsScreen = below?.turn !== line.turn;
    const isMenu = endsScreen && line.turn < run.turns.length && menu.has(line.text);
    const isGoodbye = kept.length === 0 && constant.has(line.text) && SAYS.farewell.test(line.text);
    if (isOpening(line) || isMenu || (isGoodbye && run.turns.length > 0)) continue;
    kept.push(line);
    below = line;
  }
  return kept
    .reverse()
    .map((line, at) => (kept[at - 1]?.turn === line.turn ? line : { ...line, gap: 0 }));
}

/** "2. Add a name" may be, and "Balance: 0" is not. */
function mayBeMenu(text: string): boolean {
  return !/\d/.test(text.replace(/\d\W{0,3}\p{L}/gu, ''));
}
