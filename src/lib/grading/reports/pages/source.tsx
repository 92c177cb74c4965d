import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/python';
import type { VNode } from 'preact';
import type { FileView } from './view.js';

/** A program's text, with numbered lines and in IDLE's colours. */
export function Source({ name, text, mark }: FileView): VNode {
  const indents = text.split('\n').map((one) => one.length - one.trimStart().length);
  return (
    <figure class="pane source">
      <figcaption>
        {name}
        {mark && <span class="at-fault">{mark.meaning}</span>}
      </figcaption>
      <pre tabIndex={0}>
        {coloured(text).map((tokens, index) => (
          <span
            class={index + 1 === mark?.line ? 'line marked' : 'line'}
            style={indents[index] > 0 ? `--indent:${indents[index]}` : undefined}
          >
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
  try {
    highlightCode(text, parser.parse(text), classHighlighter, put, () => lines.push([]));
    return lines;
  } catch {
    // Thousands of nested brackets overflow the parser's stack.
    return text.split('\n').map((line) => [line]);
  }
}
