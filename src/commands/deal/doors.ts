import type { Colors } from 'picocolors/types.js';
import { DOORS } from '../../lib/exercises/deal.js';
import { centred, framed, sideBySide } from '../../lib/terminal/drawing.js';
import { withCommas } from '../../lib/text.js';

const WIDTH = 9;
const PANEL = '░'.repeat(WIDTH);
const BLANK = ' '.repeat(WIDTH);

export interface Stage {
  amounts: readonly number[];
  opened: readonly number[];
  picked?: number;
}

export function dollars(amount: number): string {
  return `$${withCommas(amount)}`;
}

export function drawDoors({ amounts, opened, picked }: Stage, colors: Colors): string {
  const pictures = DOORS.map((door) => {
    const inside = opened.includes(door)
      ? [BLANK, centred(dollars(amounts[door - 1]), WIDTH), BLANK]
      : [PANEL, `░░░ ${door} ░░░`, PANEL];
    const caption = centred(door === picked ? `${door}: yours` : `door ${door}`, WIDTH + 2);
    const picture = [...framed(inside), caption];
    return door === picked ? picture.map((row) => colors.yellow(row)) : picture;
  });
  return sideBySide(pictures).trimEnd();
}
