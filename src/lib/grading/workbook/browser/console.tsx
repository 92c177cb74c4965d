import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shorten } from '../../../text.js';
import { visible } from '../../reports/pages/program-view.js';
import { Icon } from './icons.js';
import { Output, troubleWith } from './output.js';
import type { Shell } from './shell.js';

const LONGEST_FILE_SHOWN = 4000;

export function Console({ shell, onSteps }: { shell: Shell; onSteps?: () => void }): VNode {
  const { pieces, isCut, isActive, state, ending, written } = shell;
  const trouble = ending && troubleWith(ending);
  const cut = isCut ? [{ kind: 'error' as const, text: '(The start is left out.)\n' }] : [];
  return (
    <Output label="What the program prints" pieces={[...cut, ...pieces]}>
      {isActive && <Keyboard key={shell} shell={shell} />}
      {trouble && <p class="error">{trouble}</p>}
      {Object.entries(written).map(([name, text]) => (
        <details>
          <summary>It wrote {visible(name)}, which is not kept</summary>
          {visible(shorten(text, LONGEST_FILE_SHOWN))}
        </details>
      ))}
      {!isActive && (
        <p class="end">
          {state === 'stopped' ? 'Stopped.' : 'The program has ended.'}
          {onSteps && (
            <button class="link" onClick={onSteps}>
              <Icon of="steps" /> Step through this run
            </button>
          )}
        </p>
      )}
    </Output>
  );
}

/** It stays while the program works, so that typing ahead is not lost and a phone's keys stay up. */
function Keyboard({ shell }: { shell: Shell }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const isWaiting = shell.state === 'waiting';
  const hasAsked = useRef(false);
  useLayoutEffect(() => {
    if (isWaiting && !hasAsked.current) field.current?.focus();
    hasAsked.current ||= isWaiting;
  }, [isWaiting]);
  // When the program ends, the focus stays in the console.
  useLayoutEffect(() => {
    const input = field.current;
    return () => {
      if (input === document.activeElement) input?.parentElement?.focus({ preventScroll: true });
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    const { key, ctrlKey, metaKey, isComposing } = event;
    if (key === 'Enter' && !ctrlKey && !metaKey && !isComposing) {
      shell.type(input.value);
      input.value = '';
    } else if (ctrlKey && key === 'd') shell.type(null);
    else if (ctrlKey && key === 'c' && input.selectionStart === input.selectionEnd) shell.stop();
    else return;
    event.preventDefault();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const input = event.target as HTMLInputElement;
    const lines = (input.value + (event.clipboardData?.getData('text') ?? '')).split(/\r?\n/);
    if (lines.length === 1) return;
    event.preventDefault();
    input.value = lines.pop() ?? '';
    shell.type(...lines);
  };
  return (
    <input
      ref={field}
      class={isWaiting ? 'typed waiting' : 'typed'}
      aria-label="Type a line for the program, and press Enter"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      enterKeyHint="enter"
      onKeyDown={onKeyDown}
      onPaste={onPaste}
    />
  );
}
