import type { ButtonHTMLAttributes, VNode } from 'preact';
import type { Desk } from './desk.js';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  desk: Desk;
  act: () => unknown;
}

/** A button that decides something. It acts once, on a double click too, and keeps no focus after. */
export function ActButton({ desk, act, disabled, ...rest }: Props): VNode {
  return (
    <button
      {...rest}
      disabled={disabled || desk.isResting}
      onClick={({ detail, currentTarget }) => {
        if (detail > 1) return;
        currentTarget.blur();
        act();
      }}
    />
  );
}
