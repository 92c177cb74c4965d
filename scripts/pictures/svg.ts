/** A terminal's screen as an SVG picture. */
import type { IBuffer, IBufferCell } from '@xterm/headless';

const CELL_WIDTH = 8.4;
const CELL_HEIGHT = 16;
const MARGIN = 14;
const FONT = 'font-family="\'DejaVu Sans Mono\',Menlo,Consolas,monospace" font-size="14"';
const BACKGROUND = '#1b1d23';
const FOREGROUND = '#dcdfe4';
const PALETTE = [
  '#5c6370',
  '#ef6b73',
  '#98c379',
  '#e5c07b',
  '#61afef',
  '#c678dd',
  '#56b6c2',
  FOREGROUND,
];

export function screenToSvg(
  screen: IBuffer,
  columns: number,
  rows: { from: number; to: number },
): string {
  const width = Math.round(columns * CELL_WIDTH + 2 * MARGIN);
  const height = (rows.to - rows.from) * CELL_HEIGHT + 2 * MARGIN;
  const shapes = [`<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`];
  for (let row = rows.from; row < rows.to; row++) {
    const cells = Array.from({ length: columns }, (_, column) =>
      screen.getLine(row)?.getCell(column),
    );
    shapes.push(...drawRow(cells, MARGIN + (row - rows.from) * CELL_HEIGHT));
  }
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${FONT}>\n${shapes.join('\n')}\n</svg>\n`;
}

/** One text for each style. Every character gets its own x, so that any font keeps to the grid. */
function drawRow(cells: (IBufferCell | undefined)[], top: number): string[] {
  const backgrounds: string[] = [];
  const texts = new Map<string, { xs: string[]; characters: string }>();
  cells.forEach((cell, column) => {
    if (cell === undefined) return;
    const x = (MARGIN + column * CELL_WIDTH).toFixed(1);
    const color = cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : FOREGROUND;
    if (cell.isInverse()) {
      backgrounds.push(
        `<rect x="${x}" y="${top}" width="${CELL_WIDTH + 0.4}" height="${CELL_HEIGHT}" fill="${color}"/>`,
      );
    }
    if (cell.getChars().trim() === '') return;
    const weight = cell.isBold() ? ' font-weight="bold"' : '';
    const style = `fill="${cell.isInverse() ? BACKGROUND : color}"${weight}${cell.isDim() ? ' opacity=".6"' : ''}`;
    const text = texts.get(style) ?? { xs: [], characters: '' };
    text.xs.push(x);
    text.characters += cell.getChars().replace(/[<>&]/, (mark) => `&#${mark.charCodeAt(0)};`);
    texts.set(style, text);
  });
  const baseline = top + 0.8 * CELL_HEIGHT;
  const drawn = [...texts].map(
    ([style, { xs, characters }]) =>
      `<text x="${xs.join(' ')}" y="${baseline}" ${style}>${characters}</text>`,
  );
  return [...backgrounds, ...drawn];
}
