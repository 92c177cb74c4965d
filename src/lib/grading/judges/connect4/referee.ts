/** Follows one game on the screen, beside the same game by the rules, and tells how it ended. */
import { drop, type Game, legalMoves, replay } from '../../../exercises/connect4.js';
import type { Run } from '../../core/run.js';
import { plainLines } from '../../dialogue/text.js';
import type { RunTerms, Session } from '../../engine/session.js';
import { claimsIn } from '../duel/claims.js';
import { play } from '../duel/play.js';
import { discsIn } from './grid.js';
import { isWon } from './lines.js';
import type { Mode } from './mode.js';
import { likelyWinnerIn, type Players } from './players.js';

interface Position {
  /** By the rules. */
  game: Game;
  /** Whether the first disc of `game` is ours. */
  weBegan: boolean;
  /** Whether the screen failed to show this position. */
  isAstray?: boolean;
}

/** The position at which a game ended, and the screen that showed it. */
export interface Report extends Position {
  /** `left` is a game that we broke off. */
  ending: 'ended' | 'went on' | 'crashed' | 'astray' | 'left';
  screen: string;
  /** The screen's words, without those that the program says in the course of any game. */
  said: string[];
  /** The turn of the run at which the screen starts. */
  turn: number;
  run: Run;
}

export class Referee {
  /** Lines seen in games that then went on, without their numbers. */
  private readonly routine = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly mode: Mode,
    private readonly players: Players,
  ) {}

  /** `choose` gives a column from 1, as `Game` counts them. */
  async play(choose: (game: Game) => string | undefined, terms: RunTerms): Promise<Report> {
    const { opening, keyOf, reader, size } = this.mode;
    const positions: Position[] = [{ game: replay('', size), weBegan: true }];
    const moves: string[] = [];
    const follow = (screen: string): Position => {
      const last = moves.length - 1;
      return (positions[last + 1] ??= this.afterMove(positions[last], moves[last], screen));
    };
    let isOver = false;
    const move = (screen: string): string | undefined => {
      const { game, isAstray } = follow(screen);
      if (isOver || isAstray) return undefined;
      // One move more shows whether the game is really over.
      isOver = game.result !== 'unfinished';
      const column = isOver ? legalMoves(game).at(0) : choose(game);
      if (column === undefined) return undefined;
      if (!isOver) moves.push(column);
      return keyOf(Number(column) - 1, game.stacks[Number(column) - 1].length);
    };
    const { run, screens, turns, hasEnded } = await play(this.session, opening, { move }, terms);
    const last = moves.length;
    const { game, isAstray } = follow(screens[last]);
    for (const screen of screens.slice(0, Math.max(last - 1, 1)))
      for (const line of this.newsIn(screen)) this.routine.add(gistOf(line));

    const report = (ending: Report['ending'], at = last): Report => {
      const screen = screens[at];
      return { ...positions[at], ending, screen, said: this.newsIn(screen), turn: turns[at], run };
    };
    const shown = reader.read(screens[last]);
    const said = this.newsIn(screens[last]);
    const hasStopped = hasEnded && screens.length === last + 1;
    // If it had ended the game and asked "Again?", our last move was taken for the reply.
    const isIgnored = isAstray || (shown === undefined && !namesResult(said));
    const earlier = isIgnored && last > 1 ? this.newsIn(screens[last - 1]) : [];
    if (namesResult(earlier)) return report('ended', last - 1);
    if (hasStopped && run.ending.kind !== 'done') return report('crashed');
    if (game.result === 'unfinished') {
      if (hasStopped || (isAstray && namesResult(said))) return report('ended');
      return report(isAstray ? 'astray' : 'left');
    }
    const later = reader.read(screens.at(last + 1) ?? '');
    const hasGrown = discsIn(later) > Math.max(game.moves.length, discsIn(shown));
    return report(!hasStopped && (hasGrown || said.length === 0) ? 'went on' : 'ended');
  }

  /** The position after our move, and after the computer's if there is one. */
  private afterMove({ game, weBegan }: Position, move: string, screen: string): Position {
    const ours = { game: drop(game, move), weBegan };
    if (ours.game.result !== 'unfinished') return ours;
    const { hasComputer, reader } = this.mode;
    const replies = (from: Game, weBegan: boolean): Position[] =>
      legalMoves(from).map((reply) => ({ game: drop(from, reply), weBegan }));
    const options = hasComputer ? replies(ours.game, weBegan) : [ours];
    if (hasComputer && game.moves === '')
      options.push(...replies(game, false).flatMap((one) => replies(drop(one.game, move), false)));
    const shown = reader.read(screen)?.join();
    const fitting = options.find((one) => this.gridOf(one) === shown);
    // The computer's winning disc may be announced and not drawn, or drawn in another way.
    const isUndrawn = !fitting && [undefined, this.gridOf(ours)].includes(shown);
    const said = isUndrawn ? this.newsIn(screen) : [];
    const isLost = namesResult(said) && likelyWinnerIn(said, this.players) !== 0;
    const next = isLost ? options.find((one) => isWon(one.game)) : fitting;
    return next ?? { ...ours, isAstray: true };
  }

  /** As the reader would give it, joined. */
  private gridOf({ game, weBegan }: Position): string {
    const { signs, rows } = this.mode.reader.drawing;
    const cellOf = (disc?: string): number =>
      disc === undefined ? 0 : signs.indexOf(signs[(disc === 'X') === weBegan ? 1 : 2]);
    const rowAt = (row: number): string => game.stacks.map((stack) => cellOf(stack[row])).join('');
    return Array.from({ length: rows }, (_, row) => rowAt(row)).join();
  }

  private newsIn(screen: string): string[] {
    const lines = plainLines(this.mode.reader.talkIn(screen).join('\n'));
    return lines.filter((line) => /\p{L}/u.test(line) && !this.routine.has(gistOf(line)));
  }
}

/** Whether these lines speak of a win, a loss or a draw. A 1 or a 2 there is a player, not a score. */
export function namesResult(lines: string[]): boolean {
  return claimsIn(lines, (word) => (/^[12]$/.test(word) ? 0 : undefined)).length > 0;
}

function gistOf(line: string): string {
  return line.replace(/\d+/g, '');
}
