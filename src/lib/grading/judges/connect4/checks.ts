/** Plays one mode's games, and turns the referee's reports into checks. */
import type { Game } from '../../../exercises/connect4.js';
import { type Check, covered } from '../../core/check.js';
import { type Cause, doubt, type Finding, isRight, remark } from '../../core/finding.js';
import { RIGHT, wrong } from '../../core/finding.js';
import { type Span, spanOfTexts, spanOfTurn } from '../../core/output.js';
import { plainLines } from '../../dialogue/text.js';
import { mishapOf } from '../../engine/endings.js';
import type { Session } from '../../engine/session.js';
import { claimsIn, otherThan, type Side } from '../duel/claims.js';
import { causeOfFalseWin, causeOfMiss } from './causes.js';
import { Explorer } from './explorer.js';
import { discsIn, linesOf } from './grid.js';
import { DIRECTION_NAMES, directionOf, isFull, isWon } from './lines.js';
import type { Mode } from './mode.js';
import { LOOKS_AHEAD } from './phrases.js';
import { likelyWinnerIn, type Players, talkOf, winnerIn } from './players.js';
import { namesResult, Referee, type Report } from './referee.js';

/** Against a computer it stops when so many games in a row were won in no new way. */
const PATIENCE = { withEveryDirection: 8, otherwise: 30 };
const MOST_TIME_OUTS = 8;

export class Match {
  private readonly referee: Referee;
  /** The games that were won, and ended as they should. */
  private readonly wins: Game[] = [];
  /** By the winner: all that has been said of its wins. */
  private readonly talk = [new Set<string>(), new Set<string>()];

  constructor(
    private readonly session: Session,
    private readonly mode: Mode,
    private readonly players: Players,
  ) {
    this.referee = new Referee(session, mode, players);
  }

  async *betweenPeople(games: Game[]): AsyncGenerator<Check> {
    for (const [at, planned] of games.entries()) {
      const report = await this.follow(planned);
      const findCause = (): Promise<Cause | undefined> => this.whyMissed(games.slice(at));
      const check = this.checkOf(report);
      if (check) yield check.finding.code === 'missed-win' ? { ...check, findCause } : check;
    }
    yield covered(`${this.wins.length} lines of four or five end the game, for the right player`);
    yield covered('nothing else wins, not even a line that wraps round an edge');
  }

  async *againstComputer(mustSeeAll: boolean): AsyncGenerator<Check> {
    const { session } = this;
    const explorer = new Explorer(this.mode.size, session.random);
    const looksAhead = session.facts.names.some((name) => LOOKS_AHEAD.test(name));
    const unseen = (): string[] => DIRECTION_NAMES.filter((name) => !explorer.seen.has(name));
    let [count, lastNew, timeOuts] = [0, 0, 0];
    const patience = (): number => PATIENCE[unseen().length ? 'otherwise' : 'withEveryDirection'];
    while (count - lastNew < patience() && timeOuts < MOST_TIME_OUTS) {
      const terms = { isGuess: true, seed: session.drawSeed() };
      const report = await this.referee.play((game) => explorer.move(game), terms);
      count++;
      if (report.run.ending.kind === 'hang') {
        // A search that takes a while over each move is no fault, but it uses up a run's time.
        if (!looksAhead) return yield { run: report.run, finding: doubt('slow-game') };
        timeOuts++;
        continue;
      }
      const check = this.checkOf(report);
      if (check) yield check;
      if (report.ending === 'ended' && explorer.note(report.game)) lastNew = count;
    }
    const [direction] = unseen();
    if (mustSeeAll && direction) yield { finding: doubt('direction-unseen', { count, direction }) };
    yield covered(`in ${count} games against its computer, lines of four won and nothing else did`);
  }

  /** A program that knows no draw may hang on a full board, which is only worth a remark. */
  private follow({ moves, result }: Game): Promise<Report> {
    return this.referee.play((game) => moves[game.moves.length], { isGuess: result === 'draw' });
  }

  /** Plays the rest of the wins in the same direction as the first, which was missed. */
  private async whyMissed([miss, ...rest]: Game[]): Promise<Cause | undefined> {
    const isAlike = (game: Game): boolean =>
      game.winningCells.length === 4 &&
      !isFull(game) &&
      directionOf(game.winningCells) === directionOf(miss.winningCells);
    const [misses, hits] = [[miss], this.wins.filter(isAlike)];
    for (const planned of rest.filter(isAlike)) {
      const choose = (game: Game): string => planned.moves[game.moves.length];
      const { ending, game, run } = await this.referee.play(choose, { isGuess: true });
      if (run.ending.kind === 'hang') return undefined;
      if (isWon(game) && ending !== 'crashed') (ending === 'ended' ? hits : misses).push(game);
    }
    return causeOfMiss(misses, hits);
  }

  /** Of the games that are right, only the first win in each direction makes a check. */
  private checkOf(report: Report): Check | undefined {
    const { game, run } = report;
    const finding = this.findingOf(report);
    const direction = isWon(game) ? directionOf(game.winningCells) : undefined;
    const isFirst = this.wins.every(({ winningCells }) => directionOf(winningCells) !== direction);
    let expected = game.result === 'draw' ? 'a draw' : 'the game goes on';
    if (report.ending === 'astray') expected = 'a new disc in the lowest empty place';
    if (direction) expected = `${this.nameOf(report)} wins with four ${direction}`;
    if (!isRight(finding)) return { run, finding, expected, isEdge: isFull(game) };
    if (direction === undefined) return finding.code === 'right' ? undefined : { finding };
    this.wins.push(game);
    return isFirst ? { run, finding, expected, sample: `A win ${direction}` } : undefined;
  }

  private findingOf(report: Report): Finding {
    const { ending, game, run, said } = report;
    const inWords = (finding: Finding): Finding => ({
      ...finding,
      output: spanOfTexts(run, resultIn(said), report.turn) ?? boardIn(report, this.mode),
    });
    const onBoard = (finding: Finding): Finding => ({
      ...finding,
      output: boardIn(report, this.mode),
    });
    if (game.result === 'draw') {
      const winner = winnerIn(said, this.players.likely);
      if (winner === 0 || winner === 1) return inWords(wrong('draw-has-winner'));
      return ending === 'ended' ? RIGHT : remark('no-draw');
    }
    switch (ending) {
      case 'left':
        return RIGHT;
      case 'crashed':
        return mishapOf(run, this.session, true) ?? doubt('game-stops');
      case 'astray': {
        const finding = this.ofBoard(report);
        return isRight(finding) ? finding : onBoard(finding);
      }
      case 'went on':
        if (namesResult(said)) return inWords(wrong('plays-on'));
        return onBoard(wrong('missed-win', { direction: directionOf(game.winningCells) }));
      case 'ended': {
        if (!isWon(game)) return inWords(wrong('false-win', {}, causeOfFalseWin(game, this.wins)));
        const finding = this.ofWinner(report);
        return isRight(finding) ? finding : inWords(finding);
      }
    }
  }

  private ofBoard({ game, screen }: Report): Finding {
    const { reader, hasComputer, size } = this.mode;
    const shown = reader.read(screen);
    const hasBoard = linesOf(screen).length > size.rows;
    if (!hasComputer && (shown || !hasBoard))
      return wrong(discsIn(shown) < game.moves.length ? 'disc-missing' : 'wrong-board');
    const hasFullColumn = game.stacks.some(({ length }) => length === size.rows);
    return shown && hasFullColumn ? remark('computer-overfills') : doubt('board-not-followed');
  }

  private ofWinner(report: Report): Finding {
    const { said, game, screen } = report;
    const side = sideOf(report);
    const likely = likelyWinnerIn(said, this.players);
    const draws = claimsIn(said).filter(({ winner }) => winner === 'draw');
    const isDraw = draws.some(({ isPlain }) => isPlain || isFull(game));
    const talk = [...new Set(talkOf(this.mode, screen).split('\n'))].join();
    this.talk[side].add(talk);
    if (likely === 'draw' || isDraw) return wrong('win-called-draw');
    if (likely === side)
      return this.mode.reader.read(screen) ? RIGHT : remark('last-board-missing');
    if (winnerIn(said, this.players.sure) === otherThan(side)) return wrong('wrong-winner');
    if (!this.talk[otherThan(side)].has(talk)) return doubt('winner-unread');
    if (likely !== undefined) return wrong('wrong-winner');
    // "You win!" is said to whoever has just moved.
    return /\byou('ve| have| are the)? w[io]n/i.test(talk) ? RIGHT : wrong('winner-unnamed');
  }

  private nameOf(report: Report): string {
    const names = this.mode.hasComputer
      ? ['player', 'computer']
      : ['first player', 'second player'];
    return `the ${names[sideOf(report)]}`;
  }
}

/** Where a screen's board was printed, or else whatever came in its place. */
export function boardIn(
  { run, screen, turn }: Pick<Report, 'run' | 'screen' | 'turn'>,
  { reader }: Mode,
): Span | undefined {
  const rows = linesOf(screen).filter((line) => reader.rowOf(line));
  return spanOfTexts(run, plainLines(rows.join('\n')), turn) ?? spanOfTurn(run, turn);
}

/** The lines that state a result, or else the first. */
function resultIn(said: string[]): string[] {
  const results = said.filter((line) => namesResult([line]));
  return results.length > 0 ? results : said.slice(0, 1);
}

/** The winner of a game that was won. */
function sideOf({ game, weBegan }: Report): Side {
  return (game.result === 'X') === weBegan ? 0 : 1;
}
