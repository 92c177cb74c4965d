/** Turns the referee's reports into marks. */

import type { Game } from '../../../exercises/connect4.js';
import { doubt, type Finding, RIGHT, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { claimsIn, otherThan, type Side } from '../duel/claims.js';
import type { Way } from '../duel/play.js';
import { causeOfFalseWin, causeOfMisses } from './causes.js';
import { evidenceOf } from './evidence.js';
import { hasFloatingDisc } from './grid.js';
import type { Layout } from './layout.js';
import { directionOf, isFull, isWon } from './lines.js';
import { likelyWinnerIn, type Players, winnerIn } from './players.js';
import { type Report, sideOf } from './referee.js';

/** Misses are gathered up to this many, since what they share tells the cause. */
const MOST_MISSES = 60;

export class Judge {
  private readonly seen: Game[] = [];
  private readonly misses: Report[] = [];
  private readonly sampled = new Set<string>();
  /** By the winner: all that has been said of its wins. */
  private readonly wordsFor = [new Set<string>(), new Set<string>()];
  /** By the winner: the first game whose last words left open who that was. */
  private readonly unnamed = new Map<Side, Report>();

  constructor(
    private readonly session: Session,
    private readonly way: Way,
    private readonly layout: Layout,
    private readonly players: Players,
  ) {}

  /** Whether there is reason to play on. */
  hear(report: Report): boolean {
    const { ending, game } = report;
    if (ending === 'went on' && isWon(game) && !isFull(game))
      return this.misses.push(report) < MOST_MISSES;
    const finding = game.result === 'draw' ? this.ofDraw(report) : this.ofGame(report);
    const kind = isWon(game) ? `A win ${directionOf(game.winningCells)}` : game.result;
    if (finding.kind !== 'right') this.record(report, finding);
    else if (isWon(game) && !this.sampled.has(kind)) this.record(report, RIGHT, kind);
    this.sampled.add(kind);
    if (isWon(game) && finding.kind === 'right') this.seen.push(game);
    return finding.kind === 'right';
  }

  conclude(): void {
    const [miss] = this.misses;
    if (miss !== undefined) {
      const isAnnounced = claimsIn(miss.said, this.players.likely).length > 0;
      const problem = `${isAnnounced ? 'plays on after' : 'misses'} a line of four ${directionOf(miss.game.winningCells)}`;
      const missed = this.misses.map(({ game }) => game);
      this.record(miss, wrong(isAnnounced ? undefined : causeOfMisses(missed, this.seen), problem));
    }
    const [first, second] = [...this.unnamed.values()];
    if (first === undefined) return;
    const isAlike = first.said.join() === second?.said.join();
    const hasVerb = claimsIn(first.said, this.players.likely).some(({ isWin }) => isWin);
    if (isAlike && hasVerb && !this.layout.hasComputer)
      this.session.remarks.add('does not say which player won');
    else
      this.record(
        first,
        doubt('ends the game, but does not say who won in words that the grader can read'),
      );
  }

  private ofGame(report: Report): Finding {
    const { ending, game, run, shown } = report;
    if (ending === 'crashed')
      return this.session.mishap(run, true) ?? doubt('stops in the middle of a game');
    if (ending === 'left') return RIGHT;
    if (ending === 'went on')
      return wrong(undefined, 'misses a line of four on the last free place');
    if (ending === 'ended' && isWon(game)) return this.ofWinner(report);
    if (ending === 'ended')
      return wrong(causeOfFalseWin(game), 'ends the game when nobody has four in a line');
    if (shown && hasFloatingDisc(shown)) return wrong(undefined, 'leaves a disc in the air');
    if (shown && !this.layout.hasComputer)
      return wrong(undefined, 'shows a board that does not fit the moves');
    if (shown && game.stacks.some(({ length }) => length === game.size.rows)) {
      this.session.remarks.add('lets the computer choose a full column');
      return RIGHT;
    }
    return doubt('shows a board that the grader cannot follow');
  }

  private ofWinner(report: Report): Finding {
    const side = sideOf(report);
    const [sure, likely] = [
      winnerIn(report.said, this.players.sure),
      likelyWinnerIn(report.said, this.players),
    ];
    const words = report.said.join();
    const isSaidOfBoth = likely !== undefined && this.wordsFor[otherThan(side)].has(words);
    this.wordsFor[side].add(words);
    if (likely === side) return RIGHT;
    if (likely === 'draw')
      return wrong(
        isFull(report.game) ? 'a full board is looked for before a win' : undefined,
        'calls a win a draw',
      );

    if (sure === otherThan(side) || isSaidOfBoth) return wrong(undefined, 'names the wrong winner');
    if (!this.unnamed.has(side)) this.unnamed.set(side, report);
    return RIGHT;
  }

  private ofDraw({ ending, said }: Report): Finding {
    const claims = claimsIn(said, this.players.likely);
    const isDraw = claims.some(({ winner }) => winner === 'draw');
    if (!isDraw && claims.some(({ winner, isWin }) => isWin && winner !== undefined)) {
      return wrong(
        undefined,
        'names a winner when the board is full and nobody has four in a line',
      );
    }
    if (ending !== 'ended') this.session.remarks.add('does not call a full board a draw');
    return RIGHT;
  }

  private record(report: Report, finding: Finding, sample?: string): void {
    const { expected, ...details } = evidenceOf(report, this.way, this.layout);
    this.session.record(report.run, expected, finding, { ...details, sample });
  }
}
