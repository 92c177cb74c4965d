/** What the console and the steps both show of a run. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Piece } from '../../core/result.js';
import type { Ending } from '../../core/run.js';
import { lineName } from '../../reports/feedback.js';
import { visible } from '../../reports/pages/program-view.js';
import { wordFinding } from '../../wording/index.js';

interface Props {
  label: string;
  pieces: Piece[];
  children?: ComponentChildren;
}

/** The program's words in blue and the typing in place, as in IDLE. It follows the end. */
export function Output({ label, pieces, children }: Props): VNode {
  const screen = useRef<HTMLDivElement>(null);
  const lastText = useRef('');
  useLayoutEffect(() => {
    const text = screen.current?.textContent ?? '';
    if (text !== lastText.current) screen.current?.scrollTo(0, screen.current.scrollHeight);
    lastText.current = text;
  });
  return (
    <div class="terminal" ref={screen} role="log" aria-label={label} tabIndex={0}>
      {pieces.map(({ kind, text }) => (
        <span class={kind}>{visible(text)}</span>
      ))}
      {children}
    </div>
  );
}

/** Undefined for a run that ended well. */
export function troubleWith(ending: Ending): string | undefined {
  if (ending.kind === 'done') return undefined;
  if (ending.kind === 'starved')
    return 'EOFError: the program asked for more after its input ended';
  const { location } = ending;
  const place = location ? `At ${lineName(location)}: ${location.text.trim()}\n` : '';
  return visible(place + causeOf(ending));
}

function causeOf(ending: Exclude<Ending, { kind: 'done' | 'starved' }>): string {
  if (ending.kind === 'hang') return 'The program was still running, and was stopped.';
  if (ending.kind !== 'crash') return `The program ${wordFinding({ code: ending.kind })}.`;
  const { error, message, suggestion } = ending;
  if (error === 'Unsupported') return `The program needs ${message}, which this page lacks.`;
  const said = message === '' ? error : `${error}: ${message}`;
  return suggestion ? `${said}. Did you mean: '${suggestion}'?` : said;
}
