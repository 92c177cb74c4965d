/**
 * A letter only picks a verdict, and Enter gives it. Any other typing goes into the comment, where
 * Enter starts a new line. So no sentence decides anything, wherever it is typed.
 */
import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Decision } from '../../../gradebook/decision.js';
import type { Form } from './form.js';
import { isShortcut, useListener } from './keys.js';

export interface Choice {
  verdict: NonNullable<Decision['verdict']>;
  key: string;
  label: string;
}

interface Fields {
  points: RefObject<HTMLInputElement | null>;
  comment: RefObject<HTMLTextAreaElement | null>;
}

export function useFormKeys(
  form: Form,
  choices: Choice[],
  fields: Fields,
  isSending: boolean,
): void {
  /** The letter that picked a verdict, which may turn out to be the start of a word. */
  const letter = useRef('');
  const leaveField = (): void => fields.comment.current?.closest('dialog')?.focus();

  const pick = (choice: Choice, event: KeyboardEvent): void => {
    event.preventDefault();
    letter.current = event.key;
    form.pick(choice.verdict);
    leaveField();
  };
  /** The key that was pressed goes on into the field. */
  const startTyping = (key: string): void => {
    const { points, comment } = fields;
    if (/[\d.,]/.test(key) && points.current !== null) {
      points.current.focus();
      return points.current.select();
    }
    if (comment.current === null) return;
    const start = (form.comment && `${form.comment} `) + (form.picked ? letter.current : '');
    form.type({ comment: start });
    comment.current.value = start;
    comment.current.focus();
  };

  useListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey } = event;
    const choice = choices.find((one) => one.key === key.toLowerCase());
    const isOnButton = (target as Element).matches('button, a');
    // A key that is held down must not settle one review after another.
    if (isSending || event.isComposing || (event.repeat && key === 'Enter')) return;
    if (key === 'Enter' && (ctrlKey || metaKey)) {
      event.preventDefault();
      leaveField();
      void form.save();
    } else if (key === 'Enter' && target !== fields.comment.current && !isOnButton) {
      leaveField();
      if (form.picked) void form.save({ verdict: form.picked });
    } else if (target === fields.points.current) {
      if (choice && !(ctrlKey || metaKey) && /^[\d.,]*$/.test(form.points)) pick(choice, event);
    } else if (isShortcut(event) && key.length === 1) {
      if (choice) pick(choice, event);
      else if (key !== ' ' || form.picked) startTyping(key);
    }
  });
}
