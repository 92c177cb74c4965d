/** A game as the feedback shows it: the moves on one line, and the final board. */
import { withoutColours as plain } from '../../core/output.js';
import type { Details } from '../legacy.js';
import type { Way } from '../duel/play.js';
import type { Grid } from './grid.js';
import type { Layout } from './layout.js';
import { directionOf, isFull, isWon } from './lines.js';
import { gridOf, type Report, sideOf } from './referee.js';

export function evidenceOf(
  report: Report,
  { steps }: Way,
  layout: Layout,
): Details & { expected: string } {
  const { game, weBegan, typed, said, shown, ending } = report;
  const signs = signsOf(layout);
  const pictureOf = (grid: Grid): string =>
    grid
      .map((row) => [...row].map((cell) => signs[Number(cell)]).join(' '))
      .reverse()
      .join('\n');
  const opening = steps.map(({ reply }) => reply || '(Enter)').join(', ');
  const input = `${opening && `${opening}; then `}columns ${typed.join(' ')}`;
  const board = pictureOf(gridOf(game, weBegan));
  if (ending === 'astray' && shown) return { input, expected: board, got: pictureOf(shown) };

  let expected = game.result === 'draw' ? 'a draw' : 'the game goes on';
  if (isWon(game))
    expected = `${signs[sideOf(report) + 1]} wins, with four ${directionOf(game.winningCells)}`;
  const words = ending === 'went on' ? '(the game goes on)' : said.slice(0, 2).join(' ');
  return { input, expected, got: `${board}\n${words}`, isEdge: isFull(game) };
}

/** The program's own discs, where each is one letter or digit. */
function signsOf({ signs }: Layout): string[] {
  const own = signs.slice(1).map((sign) => plain(sign).replace(/[^\p{L}\d]/gu, ''));
  return ['.', ...(own.every(({ length }) => length === 1) && own[0] !== own[1] ? own : 'XO')];
}
