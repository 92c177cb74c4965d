/** Cuts the answer out of a run, leaving the banners and the prompts. */
import type { Run, Turn } from '../core/run.js';
import { ASKS } from './phrases.js';
import { isPrompt } from './prompts.js';
import { plainLines } from './text.js';

const REPEATED_PROMPT = /^([^:?>]{0,200}[:?>]{1,9} )\1+/;

export interface Cut {
  /** From the case's first line on, for programs that answer each line as it comes. */
  asItGoes?: boolean;
  /** For programs that put the answer in a prompt: `input("It is 720. Press Enter")`. */
  withPrompts?: boolean;
  /** For a reader that can take lines of any length. */
  longestLine?: number;
}

export function answerLines(run: Run, cut: Cut = {}): string[] {
  const { asItGoes, withPrompts, longestLine } = cut;
  const isData = ({ role }: Turn): boolean => role === 'data';
  const lastData = run.turns.findLastIndex(isData);
  const start = asItGoes ? run.turns.findIndex(isData) : lastData;
  let lines: string[] = [];
  for (const [index, turn] of run.turns.entries()) {
    if (index <= start) continue;
    const heard = plainLines(withPrompts ? `${turn.said}\n${turn.prompt}` : turn.said, longestLine);
    lines = lines.concat(withPrompts ? heard : withoutQuestion(heard, turn));
    // Whatever follows is a reply to our leaving, such as the reverse of "quit".
    const wasAsked = turn.prompt !== '' || turn.line !== null;
    if (turn.role === 'leave' && wasAsked && index > lastData && lines.length > 0) return lines;
  }
  const closing = plainLines(run.closing, longestLine);
  const wasTypedAhead = run.turns.every(({ said, prompt }) => said + prompt === '');
  return [...lines, ...(wasTypedAhead && !withPrompts ? withoutPrompts(closing) : closing)];
}

/** What came of each line of the case, for games that answer turn by turn. */
export function repliesTo(run: Run): { line: string; reply: string }[] {
  const exchanges: { line: string; reply: string }[] = [];
  const hear = (text: string): void => {
    const last = exchanges.at(-1);
    if (last !== undefined) last.reply += `${plainLines(text).join('\n')}\n`;
  };
  for (const turn of run.turns) {
    hear(`${turn.said}\n${turn.prompt}`);
    if (turn.role === 'leave') return exchanges;
    if (turn.role === 'data' && turn.line !== null) exchanges.push({ line: turn.line, reply: '' });
  }
  hear(run.closing);
  return exchanges;
}

/** What was printed before a question, without the question if that was printed too. */
function withoutQuestion(lines: string[], { prompt }: Turn): string[] {
  const endsInPrompt = !/\p{L}/u.test(prompt) && isPrompt(lines.at(-1) ?? '');
  return endsInPrompt ? lines.slice(0, -1) : lines;
}

function withoutPrompts(lines: string[]): string[] {
  return lines
    .map((line) => line.replace(REPEATED_PROMPT, '').replace(ASKS.leadingPrompts, ''))
    .filter((line) => line !== '');
}
