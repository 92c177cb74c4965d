/** What the end of one game comes to, and where that was printed. */
import type { Game } from '../../../exercises/connect4.js';
import { doubt, type Finding, isRight, remark, RIGHT, wrong } from '../../core/finding.js';
import { type Span, spanOfTexts, spanOfTurn } from '../../core/output.js';
import { plainLines } from '../../dialogue/text.js';
import { mishapOf } from '../../engine/endings.js';
import type { Session } from '../../engine/session.js';
import { claimsIn, otherThan, type Side } from '../duel/claims.js';
import { causeOfFalseWin } from './causes.js';
import { discsIn, linesOf } from './grid.js';
import { directionOf, isFull, isWon } from './lines.js';
import type { Mode } from './mode.js';
import { YOU_WIN } from './phrases.js';
import { likelyWinnerIn, type Players, talkOf, winnerIn } from './players.js';
import { namesResult, type Report } from './referee.js';

export interface MatchSoFar {
  session: Session;
  mode: Mode;
  players: Players;
  /** The games that were won, and ended as they should. */
  wins: Game[];
  /** By the winner: all that has been said of its wins. */
  talk: Set<string>[];
}

export function findingOf(report: Report, match: MatchSoFar): Finding {
  const { ending, game, run, said, turn } = report;
  if (ending === 'crashed' && game.result !== 'draw')
    return mishapOf(run, match.session, true) ?? doubt('game-stops');
  const finding = ofEnding(report, match);
  if (isRight(finding)) return finding;
  const results = said.filter((line) => namesResult([line]));
  const words = ending === 'ended' && results.length === 0 ? said.slice(0, 1) : results;
  return { ...finding, output: spanOfTexts(run, words, turn) ?? boardIn(report, match.mode) };
}

export function expectedOf(report: Report, { hasComputer }: Mode): string {
  const { game, ending } = report;
  if (ending === 'astray') return 'a new disc in the lowest empty place';
  if (!isWon(game)) return game.result === 'draw' ? 'a draw' : 'the game goes on';
  const names = hasComputer ? ['player', 'computer'] : ['first player', 'second player'];
  return `the ${names[sideOf(report)]} wins with four ${directionOf(game.winningCells)}`;
}

/** Where a screen's board was printed, or else whatever came in its place. */
export function boardIn(
  { run, screen, turn }: Pick<Report, 'run' | 'screen' | 'turn'>,
  { reader }: Mode,
): Span | undefined {
  const rows = linesOf(screen).filter((line) => reader.rowOf(line));
  return spanOfTexts(run, plainLines(rows.join('\n')), turn) ?? spanOfTurn(run, turn);
}

function ofEnding(report: Report, match: MatchSoFar): Finding {
  const { ending, game, said } = report;
  if (game.result === 'draw') {
    const winner = winnerIn(said, match.players.likely);
    if (winner === 0 || winner === 1) return wrong('draw-has-winner');
    return ending === 'ended' ? RIGHT : remark('no-draw');
  }
  if (ending === 'left') return RIGHT;
  if (ending === 'astray') return ofBoard(report, match.mode);
  if (!isWon(game)) return wrong('false-win', {}, causeOfFalseWin(game, match.wins));
  if (ending === 'ended') return ofWinner(report, match);
  return namesResult(said) ? wrong('plays-on') : missedWin(game);
}

function missedWin({ winningCells }: Game): Finding {
  return wrong('missed-win', { direction: directionOf(winningCells) });
}

function ofBoard({ game, screen }: Report, { reader, hasComputer, size }: Mode): Finding {
  const shown = reader.read(screen);
  const hasBoard = linesOf(screen).length > size.rows;
  if (!hasComputer && (shown || !hasBoard))
    return wrong(discsIn(shown) < game.moves.length ? 'disc-missing' : 'wrong-board');
  const hasFullColumn = game.stacks.some(({ length }) => length === size.rows);
  return shown && hasFullColumn ? remark('computer-overfills') : doubt('board-not-followed');
}

function ofWinner(report: Report, { mode, players, talk }: MatchSoFar): Finding {
  const { said, game, screen } = report;
  const side = sideOf(report);
  const likely = likelyWinnerIn(said, players);
  const draws = claimsIn(said).filter(({ winner }) => winner === 'draw');
  const words = [...new Set(talkOf(mode, screen).split('\n'))].join();
  talk[side].add(words);
  if (likely === 'draw' || draws.some(({ isPlain }) => isPlain || isFull(game)))
    return wrong('win-called-draw');
  const shown = mode.reader.read(screen);
  if (likely === side) return shown ? RIGHT : remark('last-board-missing');
  // The computer has moved after our win, and made a line of its own.
  if (mode.hasComputer && discsIn(shown) > game.moves.length) return missedWin(game);
  if (winnerIn(said, players.sure) === otherThan(side)) return wrong('wrong-winner');
  if (likely === undefined && YOU_WIN.test(words)) return RIGHT;
  if (!talk[otherThan(side)].has(words)) return doubt('winner-unread');
  return wrong(likely === undefined ? 'winner-unnamed' : 'wrong-winner');
}

/** The winner of a game that was won. */
function sideOf({ game, weBegan }: Report): Side {
  return (game.result === 'X') === weBegan ? 0 : 1;
}
