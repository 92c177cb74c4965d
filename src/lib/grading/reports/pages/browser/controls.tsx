/** The verdict, the points and the comment. Each is kept as soon as it is given. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Decision } from '../../../gradebook/decision.js';
import type { Score, Work } from '../../../gradebook/standing.js';
import type { Change } from './desk.js';
import { isShortcut, useListener } from './keys.js';

const COMMENTS_OFFERED = 3;
const VERDICTS = [
  { verdict: 'pass', key: 'p', label: '✓ Pass' },
  { verdict: 'fail', key: 'f', label: '✗ Fail' },
] as const;
const FOR_UNREAD = [{ verdict: 'ignore', key: 'n', label: 'Nothing more to mark' }] as const;

interface Props {
  decision?: Decision;
  /** Unread work has none. */
  score?: Work & Score;
  /** What others were told about this exercise. */
  comments: string[];
  change: (change: Change) => void;
}

export function Controls({ decision, score, comments, change }: Props): VNode {
  const points = useRef<HTMLInputElement>(null);
  const comment = useRef<HTMLTextAreaElement>(null);
  const [typedPoints, setTypedPoints] = useState(String(decision?.points ?? ''));
  const verdicts = score === undefined ? FOR_UNREAD : VERDICTS;

  const give = (verdict: Decision['verdict']): void => {
    if (points.current?.reportValidity() ?? true) change({ verdict });
  };
  const undo = (): void => {
    setTypedPoints('');
    change({ verdict: undefined, points: undefined });
  };
  const takePoints = ({ value, valueAsNumber, validity }: HTMLInputElement): void => {
    setTypedPoints(value);
    change({ points: value !== '' && validity.valid ? valueAsNumber : undefined });
  };

  useListener('keydown', (event) => {
    // A key that is held down must not settle one review after another.
    if (!isShortcut(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    const chosen = verdicts.find((one) => one.key === key);
    if (/^\d$/.test(key)) return startOver(points.current);
    if (chosen !== undefined) give(chosen.verdict);
    else if (key === 'u') undo();
    else if (key === 'c') comment.current?.focus();
    else return;
    event.preventDefault();
  });

  return (
    <footer onKeyDown={leaveField}>
      {verdicts.map(({ verdict, key, label }) => (
        <button
          class={`verdict ${verdict}`}
          aria-pressed={decision?.verdict === verdict}
          onClick={() => give(verdict)}
        >
          {label} <kbd>{key.toUpperCase()}</kbd>
        </button>
      ))}
      {score !== undefined && (
        <label class="points">
          Points <kbd>0-9</kbd>
          <input
            ref={points}
            type="number"
            min={0}
            max={score.maxPoints}
            step="any"
            value={typedPoints}
            placeholder={String(score.points ?? '')}
            onInput={({ currentTarget }) => takePoints(currentTarget)}
          />
          of {score.maxPoints}
        </label>
      )}
      <label class="comment">
        Comment <kbd>C</kbd>
        <textarea
          ref={comment}
          rows={1}
          value={decision?.comment ?? ''}
          placeholder="For the student. Enter ends it."
          onInput={({ currentTarget }) => change({ comment: currentTarget.value })}
        />
      </label>
      <button onClick={undo} disabled={(decision?.verdict ?? decision?.points) === undefined}>
        Undo <kbd>U</kbd>
      </button>
      <div class="earlier">
        {[...new Set(comments)].slice(-COMMENTS_OFFERED).map((text) => (
          <button class="tag" title="Use this comment" onClick={() => change({ comment: text })}>
            {text}
          </button>
        ))}
      </div>
    </footer>
  );
}

/** The key that was pressed goes on into the field, in place of what it held. */
function startOver(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** Enter and Esc give the keys back to the page, as does a verdict's letter among the points. */
function leaveField(event: KeyboardEvent): void {
  const { key, shiftKey, isComposing } = event;
  const field = event.target as HTMLElement;
  if (!field.matches('input, textarea') || isComposing) return;
  const isLetter = field.matches('input') && /^[pfc]$/i.test(key);
  if (!(key === 'Escape' || (key === 'Enter' && !shiftKey) || isLetter)) return;
  event.preventDefault();
  field.closest('dialog')?.focus();
}
