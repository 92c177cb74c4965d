import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/python';
import type { VNode } from 'preact';

interface Props {
  name: string;
  text: string;
  /** The line at fault. */
  line?: number;
}

/** A program's text, with numbered lines and in IDLE's colours. */
export function Source({ name, text, line }: Props): VNode {
  return (
    <figure class="pane source">
      <figcaption>
        {name}
        {line !== undefined && <span class="at-fault">see line {line}</span>}
      </figcaption>
      <pre tabIndex={0}>
        {coloured(text).map((tokens, index) => (
          <span class={index + 1 === line ? 'line marked' : 'line'}>
            {tokens}
            {'\n'}
          </span>
        ))}
      </pre>
    </figure>
  );
}

function coloured(text: string): (VNode | string)[][] {
  const lines: (VNode | string)[][] = [[]];
  const put = (token: string, classes: string): void => {
    const style = /tok-(keyword|bool|string|comment)/.exec(classes)?.[1];
    lines[lines.length - 1].push(style ? <span class={style}>{token}</span> : token);
  };
  highlightCode(text, parser.parse(text), classHighlighter, put, () => lines.push([]));
  return lines;
}
