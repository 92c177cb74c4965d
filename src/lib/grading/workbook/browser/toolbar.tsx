import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './icons.js';

interface Props {
  file: string;
  isBusy: boolean;
  isEmpty: boolean;
  onRun: () => void;
  onCheck: () => void;
  onStop: () => void;
  onOpen: (files: File[]) => void;
  onDownload: () => void;
}

export function Toolbar(props: Props): VNode {
  const { file, isBusy, isEmpty, onRun, onCheck, onStop, onOpen, onDownload } = props;
  const picker = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, shiftKey } = event;
      const isEnter = key === 'Enter' && (ctrlKey || metaKey);
      // Work is stored as it is typed, and the browser would save this whole page.
      if (key === 's' && (ctrlKey || metaKey)) event.preventDefault();
      // F5 runs a program in IDLE.
      const isF5 = key === 'F5' && !ctrlKey && !shiftKey;
      if (!(isEnter || isF5) || document.querySelector('dialog')) return;
      event.preventDefault();
      if (shiftKey) latest.current.onCheck();
      else latest.current.onRun();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <div class="toolbar">
      <code class="file">{file}</code>
      <button class="quiet" onClick={() => picker.current?.click()}>
        <Icon of="open" /> <span class="label">Open</span>
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          onOpen(Array.from(currentTarget.files ?? []));
          currentTarget.value = '';
        }}
      />
      <button class="quiet" disabled={isEmpty} onClick={onDownload}>
        <Icon of="download" /> <span class="label">Download</span>
      </button>
      <button
        class={isBusy ? 'go danger' : 'go'}
        title="Ctrl + Enter"
        onClick={isBusy ? onStop : onRun}
      >
        <Icon of={isBusy ? 'stop' : 'run'} /> {isBusy ? 'Stop' : 'Run'}
      </button>
      <button class="go primary" title="Ctrl + Shift + Enter" onClick={onCheck}>
        <Icon of="pass" /> Check
      </button>
    </div>
  );
}
