/** Pictures made of text. Each fits 40 columns, and none needs colour. */

const PIPS: Record<number, string[]> = {
  1: ['     ', '  ●  ', '     '],
  2: ['●    ', '     ', '    ●'],
  3: ['●    ', '  ●  ', '    ●'],
  4: ['●   ●', '     ', '●   ●'],
  5: ['●   ●', '  ●  ', '●   ●'],
  6: ['●   ●', '●   ●', '●   ●'],
};

const LONGEST_BAR = 24;

export function drawDice(dice: readonly number[]): string {
  return sideBySide(dice.map((die) => framed(PIPS[die])));
}

/** Rows of equal length, in a box. */
export function framed(rows: readonly string[]): string[] {
  const edge = '─'.repeat(rows[0].length);
  return [`┌${edge}┐`, ...rows.map((row) => `│${row}│`), `└${edge}┘`];
}

export function sideBySide(pictures: readonly string[][]): string {
  return pictures[0].map((_, row) => pictures.map((picture) => picture[row]).join(' ')).join('\n');
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** A row for each label, with its count and a bar. Any count above zero gets some bar. */
export function barChart(rows: readonly [label: string, count: number][]): string[] {
  const highest = rows.reduce((most, [, count]) => Math.max(most, count), 0);

  return rows.map(([label, count]) => {
    const bar = '█'.repeat(Math.min(Math.ceil((count * LONGEST_BAR) / highest), count));
    return `${label} ${String(count).padStart(String(highest).length)} ${bar}`.trimEnd();
  });
}
