/** A terminal's screen as an SVG picture. */
import type { IBuffer, IBufferCell } from '@xterm/headless';

const CELL_WIDTH = 8.43;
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

/** Each word is placed on its own, so that any font keeps close to the grid. */
function drawRow(cells: (IBufferCell | undefined)[], top: number): string[] {
  const backgrounds: string[] = [];
  const words: { x: string; style: string; text: string; end: number }[] = [];
  cells.forEach((cell, column) => {
    if (cell === undefined) return;
    const x = (MARGIN + column * CELL_WIDTH).toFixed(1);
    const color = cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : FOREGROUND;
    if (cell.isInverse()) {
      const size = `width="${Math.ceil(CELL_WIDTH)}" height="${CELL_HEIGHT}"`;
      backgrounds.push(`<rect x="${x}" y="${top}" ${size} fill="${color}"/>`);
    }
    if (cell.getChars().trim() === '') return;
    const weight = cell.isBold() ? ' font-weight="bold"' : '';
    const opacity = cell.isDim() ? ' opacity=".6"' : '';
    const style = `fill="${cell.isInverse() ? BACKGROUND : color}"${weight}${opacity}`;
    const text = cell.getChars().replace(/[<>&]/, (mark) => `&#${mark.charCodeAt(0)};`);
    const last = words.at(-1);
    if (last?.end === column && last.style === style) {
      last.text += text;
      last.end++;
    } else {
      words.push({ x, style, text, end: column + 1 });
    }
  });
  const y = top + 0.8 * CELL_HEIGHT;
  const texts = words.map(
    ({ x, style, text }) => `<text x="${x}" y="${y}" ${style}>${text}</text>`,
  );
  return [...backgrounds, ...texts];
}
