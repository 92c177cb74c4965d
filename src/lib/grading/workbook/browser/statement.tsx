import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shorten } from '../../../text.js';
import type { Task } from '../contents.js';
import { htmlOf } from './markdown.js';

const LONGEST_FILE_SHOWN = 20_000;

export function Statement({ task }: { task: Task }): VNode {
  const { title, worth, statement, file } = task;
  const files = { ...task.data, ...task.example.files };
  const html = useMemo(() => htmlOf(statement), [statement]);
  return (
    <article class="statement" tabIndex={0} aria-labelledby="task-title">
      <h2 id="task-title">{title}</h2>
      <p class="about-task">
        {worth && `${worth} · `}Hand it in as <code>{file}</code>
      </p>
      <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
      {Object.keys(files).length > 0 && <h3>Files that your program finds when you run it</h3>}
      {Object.entries(files).map(([name, text]) => (
        <details>
          <summary>
            <code>{name}</code>
          </summary>
          <pre tabIndex={0}>{shorten(text, LONGEST_FILE_SHOWN)}</pre>
        </details>
      ))}
    </article>
  );
}
