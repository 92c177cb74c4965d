import type { VNode } from 'preact';

/** Outlines on a grid of 16. */
const PATHS = {
  run: 'M4.5 2.8v10.4L13 8z',
  stop: 'M4 4h8v8H4z',
  pass: 'M3 8.5l3.3 3.3L13 4.7',
  fail: 'M4 4l8 8M12 4l-8 8',
  review: 'M5.5 5.6a2.5 2.5 0 1 1 3.7 2.2C8.4 8.3 8 8.7 8 9.6M8 12.5v.1',
  download: 'M8 2.5v8M4.7 7.3L8 10.6l3.3-3.3M3 13.5h10',
  open: 'M2 12.5v-9h4l1.5 2H14v7z',
  print: 'M4.5 6V2.5h7V6M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7v4h-7z',
  hint: 'M6.2 14h3.6M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5z',
  steps: 'M2 13h4V9.5h4V6h4V2.5',
  first: 'M4 3.5v9M12 3.5L7.5 8l4.5 4.5',
  back: 'M10.3 3.5L5.8 8l4.5 4.5',
  forward: 'M5.7 3.5L10.2 8l-4.5 4.5',
  last: 'M12 3.5v9M4 3.5L8.5 8 4 12.5',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
};

export function Icon({ of }: { of: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[of]} />
    </svg>
  );
}
