/** The line between the editor and the panel, which the pointer or the arrow keys can move. */
import type { VNode } from 'preact';

const LEAST = 15;
const MOST = 80;
const KEY_STEP = 5;

interface Props {
  /** The panel's share of the height, in per cent. */
  share: number;
  onMove: (share: number) => void;
}

export function Divider({ share, onMove }: Props): VNode {
  const move = (to: number): void => onMove(Math.round(Math.min(Math.max(to, LEAST), MOST)));
  return (
    <div
      class="divider"
      role="separator"
      aria-label="Height of the panel"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share}
      tabIndex={0}
      onKeyDown={({ key }) => {
        const change = { ArrowUp: KEY_STEP, ArrowDown: -KEY_STEP }[key];
        if (change) move(share + change);
      }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        const whole = currentTarget.parentElement?.getBoundingClientRect();
        if (whole && currentTarget.hasPointerCapture(pointerId))
          move((100 * (whole.bottom - clientY)) / whole.height);
      }}
    />
  );
}
