import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.js';

const KEYS = [
  ['Ctrl + Enter, or F5', 'Run'],
  ['Ctrl + Shift + Enter', 'Check'],
  ['Ctrl + C in the console', 'Stop'],
  ['Ctrl + D in the console', 'End the input'],
  ['Tab, Shift + Tab', 'Indent, and take an indent back'],
  ['Esc, then Tab', 'Leave the editor'],
  ['← and →', 'Go through the steps'],
];

interface Props {
  python: string;
  onErase: () => void;
  onClose: () => void;
}

export function Help({ python, onErase, onClose }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <Dialog title="Help" onClose={onClose}>
      <div class="help">
        <p>
          <b>Run</b> starts your program, and you type its input. <b>Check</b> runs it many times,
          types the input for you, and says what is wrong.
        </p>
        <p>
          <b>This page hands nothing in.</b> Download your program, and hand the file in as your
          teacher asks.
        </p>
        <dl class="keys">
          {KEYS.map(([keys, action]) => (
            <div>
              <dt>{keys}</dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
        <p>
          Your work is stored in this browser alone, and a private or guest window forgets it. On a
          computer that others use, download your work and then erase it.
        </p>
        <p>
          <button
            class={isAsking ? 'danger' : undefined}
            onClick={isAsking ? onErase : () => setAsking(true)}
          >
            {isAsking ? 'Yes, erase all my programs on this page' : 'Erase my work…'}
          </button>
        </p>
        <details>
          <summary>Made with pyfinal and its {python}. Licences</summary>
          <pre tabIndex={0}>{document.getElementById('licences')?.textContent}</pre>
        </details>
      </div>
    </Dialog>
  );
}
