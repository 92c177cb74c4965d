/** Plays one mode's games, and turns the referee's reports into checks. */
import type { Game } from '../../../exercises/connect4.js';
import { type Check, covered } from '../../core/check.js';
import { type Cause, doubt, isRight } from '../../core/finding.js';
import type { Session } from '../../engine/session.js';
import { causeOfMiss } from './causes.js';
import { Explorer } from './explorer.js';
import { expectedOf, findingOf, type MatchSoFar } from './findings.js';
import { DIRECTION_NAMES, directionOf, isFull, isWon } from './lines.js';
import { type Mode, playColumns } from './mode.js';
import { LOOKS_AHEAD } from './phrases.js';
import { type Players, playersOf } from './players.js';
import { Referee, type Report } from './referee.js';

/** Against a computer it stops when so many games in a row were won in no new way. */
const PATIENCE = { withEveryDirection: 8, otherwise: 30 };
/** A computer that looks ahead is slow, so this many games will do once each direction is seen. */
const ENOUGH_SLOW_GAMES = 8;
const MOST_TIME_OUTS = 8;

export class Match implements MatchSoFar {
  readonly wins: Game[] = [];
  readonly talk = [new Set<string>(), new Set<string>()];
  private readonly referee: Referee;

  private constructor(
    readonly session: Session,
    readonly mode: Mode,
    readonly players: Players,
  ) {
    this.referee = new Referee(session, mode, players);
  }

  /** A few moves that win nothing show what the players are called. */
  static async open(session: Session, mode: Mode): Promise<Match> {
    const { screens } = await playColumns(
      session,
      mode,
      mode.hasComputer ? [] : [0, 1, 2, 3, 1, 0],
    );
    return new Match(session, mode, playersOf(mode, screens));
  }

  async *betweenPeople(games: Game[]): AsyncGenerator<Check> {
    for (const [at, planned] of games.entries()) {
      // A program that knows no draw may hang on a full board, which is only worth a remark.
      const report = await this.follow(planned, planned.result === 'draw');
      const findCause = (): Promise<Cause | undefined> => this.whyMissed(games.slice(at));
      const check = this.checkOf(report);
      if (check) yield check.finding.code === 'missed-win' ? { ...check, findCause } : check;
    }
    yield covered(`${this.wins.length} lines of four or five end the game, for the right player`);
    yield covered('nothing else wins, not even a line that wraps round an edge');
  }

  async *againstComputer({ mustSeeAll }: { mustSeeAll: boolean }): AsyncGenerator<Check> {
    const { session } = this;
    const explorer = new Explorer(this.mode.size, session.random);
    const looksAhead = session.facts.names.some((name) => LOOKS_AHEAD.test(name));
    const unseen = (): string[] => DIRECTION_NAMES.filter((name) => !explorer.seen.has(name));
    let [count, lastNew, timeOuts] = [0, 0, 0];
    const patience = (): number => PATIENCE[unseen().length ? 'otherwise' : 'withEveryDirection'];
    while (count - lastNew < patience() && timeOuts < MOST_TIME_OUTS) {
      if (looksAhead && count >= ENOUGH_SLOW_GAMES && unseen().length === 0) break;
      const terms = { isGuess: true, seed: session.drawSeed() };
      const report = await this.referee.play((game) => explorer.move(game), terms);
      count++;
      if (report.run.ending.kind === 'hang') {
        // A search that takes a while over each move is no fault, but it uses up a run's time.
        if (!looksAhead) {
          yield { run: report.run, finding: doubt('slow-game') };
          return;
        }
        timeOuts++;
        continue;
      }
      const check = this.checkOf(report);
      if (check) yield check;
      if (report.ending === 'ended' && explorer.note(report.game)) lastNew = count;
    }
    const [direction] = unseen();
    if (mustSeeAll && direction) yield { finding: doubt('direction-unseen', { count, direction }) };
    const { length } = this.wins;
    if (length > 0)
      yield covered(
        `against its computer, each of ${length} lines of four won, and nothing else did`,
      );
  }

  private follow({ moves }: Game, isGuess: boolean): Promise<Report> {
    return this.referee.play((game) => moves[game.moves.length], { isGuess });
  }

  /** Plays the rest of the wins in the same direction as the first, which was missed. */
  private async whyMissed([miss, ...rest]: Game[]): Promise<Cause | undefined> {
    const isAlike = (game: Game): boolean =>
      game.winningCells.length === 4 &&
      !isFull(game) &&
      directionOf(game.winningCells) === directionOf(miss.winningCells);
    const [misses, hits] = [[miss], this.wins.filter(isAlike)];
    for (const planned of rest.filter(isAlike)) {
      const { ending, game, run } = await this.follow(planned, true);
      if (run.ending.kind === 'hang') return undefined;
      if (isWon(game) && ending !== 'crashed') (ending === 'ended' ? hits : misses).push(game);
    }
    return causeOfMiss(misses, hits);
  }

  /** Of the games that are right, only the first win in each direction makes a check. */
  private checkOf(report: Report): Check | undefined {
    const { game, run } = report;
    const finding = findingOf(report, this);
    const direction = isWon(game) ? directionOf(game.winningCells) : undefined;
    const isFirst = this.wins.every(({ winningCells }) => directionOf(winningCells) !== direction);
    const expected = expectedOf(report, this.mode);
    if (!isRight(finding)) return { run, finding, expected, isEdge: isFull(game) };
    if (direction === undefined) return finding.code === 'right' ? undefined : { finding };
    this.wins.push(game);
    return isFirst ? { run, finding, expected, sample: `A win ${direction}` } : undefined;
  }
}
