/** Turns the referee's reports into marks. */
import { stripVTControlCharacters as plain } from 'node:util';
import type { Game } from '../../../exercises/connect4.js';
import { doubt, type Finding, RIGHT, wrong } from '../../answers/finding.js';
import type { Session } from '../../marking/session.js';
import { claimsIn, type Side } from '../duel/claims.js';
import type { Way } from '../duel/play.js';
import { causeOfFalseWin, causeOfMisses } from './causes.js';
import { type Grid, hasFloatingDisc } from './grid.js';
import type { Layout } from './layout.js';
import { directionOf, isFull, isWon } from './lines.js';
import { type Players, winnerIn } from './players.js';
import { gridOf, type Report } from './referee.js';

/** Misses are gathered up to this many, since what they share tells the cause. */
const MOST_MISSES = 60;

export class Judge {
  private readonly seen: Game[] = [];
  private readonly misses: Report[] = [];
  private readonly sampled = new Set<string>();
  private readonly rightlyNamed = new Set<Side>();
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
    if (isWon(game)) this.seen.push(game);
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
    const [sure, likely] = [this.players.sure, this.players.likely].map((names) =>
      winnerIn(report.said, names),
    );
    if (likely === side) {
      this.rightlyNamed.add(side);
      return RIGHT;
    }
    if (likely === 'draw')
      return wrong(
        isFull(report.game) ? 'a full board is looked for before a win' : undefined,
        'calls a win a draw',
      );
    const isSaidOfBoth = likely !== undefined && this.rightlyNamed.has(likely);
    if ((sure !== undefined && sure !== side) || isSaidOfBoth)
      return wrong(undefined, 'names the wrong winner');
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
    const { game, weBegan, typed, said, shown, run, ending } = report;
    const opening = this.way.steps.map(({ reply }) => reply || '(Enter)').join(', ');
    const board = this.pictureOf(gridOf(game, weBegan));
    const isAstray = ending === 'astray' && shown !== undefined;
    const words = ending === 'went on' ? '(the game goes on)' : said.slice(0, 2).join(' ');
    const outcome = isWon(game)
      ? `${this.signs[sideOf(report) + 1]} wins, with four ${directionOf(game.winningCells)}`
      : game.result === 'draw'
        ? 'a draw'
        : 'the game goes on';
    this.session.record(run, isAstray ? board : outcome, finding, {
      input: `${opening && `${opening}; then `}columns ${typed.join(' ')}`,
      got: isAstray ? this.pictureOf(shown) : `${board}\n${words}`,
      isEdge: isFull(game),
      sample,
    });
  }

  /** The program's own discs, where each is one letter or digit. */
  private get signs(): string[] {
    const own = this.layout.signs.slice(1).map((sign) => plain(sign).replace(/[^\p{L}\d]/gu, ''));
    return ['.', ...(own.every(({ length }) => length === 1) && own[0] !== own[1] ? own : 'XO')];
  }

  private pictureOf(grid: Grid): string {
    const { signs } = this;
    return grid
      .map((row) => [...row].map((cell) => signs[Number(cell)]).join(' '))
      .reverse()
      .join('\n');
  }
}

function sideOf({ game, weBegan }: Report): Side {
  return (game.result === 'X') === weBegan ? 0 : 1;
}
