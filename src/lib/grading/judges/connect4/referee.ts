/** Follows one game on the screen, beside the same game by the rules, and tells how it ended. */
import { drop, type Game, legalMoves, replay } from '../../../exercises/connect4.js';
import type { Run } from '../../core/run.js';
import type { RunTerms, Session } from '../legacy.js';
import { plainLines } from '../../dialogue/text.js';
import { claimsIn, type Side } from '../duel/claims.js';
import { play, type Way } from '../duel/play.js';
import { discsIn, type Grid, GridReader, linesOf } from './grid.js';
import type { Layout } from './layout.js';
import { isWon } from './lines.js';

export interface Report {
  /** `left` is a game that we broke off, and `astray` one whose board stopped fitting the moves. */
  ending: 'ended' | 'went on' | 'crashed' | 'astray' | 'left';
  /** By the rules, up to where it ended. */
  game: Game;
  /** Whether the first disc of `game` is ours. */
  weBegan: boolean;
  typed: string[];
  shown?: Grid;
  /** Its last words, without those that it says in the course of any game. */
  said: string[];
  run: Run;
}

export function gridOf({ stacks, size }: Game, weBegan: boolean): Grid {
  const cellOf = (disc?: string): number =>
    disc === undefined ? 0 : (disc === 'X') === weBegan ? 1 : 2;
  return Array.from({ length: size.rows }, (_, row) =>
    stacks.map((stack) => cellOf(stack[row])).join(''),
  );
}

/** The winner of a game that was won. */
export function sideOf({ game, weBegan }: Report): Side {
  return (game.result === 'X') === weBegan ? 0 : 1;
}

export class Referee {
  private readonly reader: GridReader;
  /** Lines seen in games that then went on, and in games that were won, without their numbers. */
  private readonly routine = new Set<string>();
  private readonly farewells = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly way: Way,
    private readonly layout: Layout,
  ) {
    this.reader = new GridReader(layout);
  }

  async play(choose: (game: Game) => string | undefined, terms: RunTerms): Promise<Report> {
    const { keys, rows } = this.layout;
    const games = [replay('', { columns: keys.length, rows })];
    const typed: string[] = [];
    let [weBegan, isAstray] = [true, false];

    const follow = (screen: string): void => {
      const move = String(keys.indexOf(typed[typed.length - 1]) + 1);
      const next = this.afterMove(games[games.length - 1], move, screen, weBegan);
      games.push(next.game);
      ({ weBegan, isAstray } = next);
    };
    const move = (screen: string): string | undefined => {
      if (games[games.length - 1].result !== 'unfinished') return undefined;
      if (typed.length > 0) follow(screen);
      const game = games[games.length - 1];
      if (isAstray) return undefined;
      // One move more shows whether the game is really over.
      const column = game.result === 'unfinished' ? choose(game) : legalMoves(game).at(0);
      if (column === undefined) return undefined;
      if (game.result === 'unfinished') typed.push(keys[Number(column) - 1]);
      return keys[Number(column) - 1];
    };
    const { run, screens, hasEnded } = await play(this.session, this.way, { move }, terms);
    const last = typed.length;
    if (games.length === last) follow(screens[last]);

    screens.slice(0, Math.max(last - 1, 1)).forEach((screen) => this.learn(screen));
    const shown = this.reader.read(screens[last]);
    const said = this.newsIn(screens[last]);
    const report = { game: games[last], weBegan, typed, shown, said, run };
    const isOver = report.game.result !== 'unfinished';
    const hasStopped = hasEnded && screens.length === last + 1;

    // A program that has asked "Again?" does not take the next move for one.
    const isIgnored = isAstray || (isOver && shown === undefined && !this.isFarewell(said));
    const earlier = isIgnored && last > 1 ? this.newsIn(screens[last - 1]) : [];
    if (this.isFarewell(earlier)) {
      return {
        ...report,
        game: games[last - 1],
        typed: typed.slice(0, -1),
        said: earlier,
        ending: 'ended',
      };
    }
    if (hasStopped && run.ending.kind !== 'done') return { ...report, ending: 'crashed' };
    if (!isOver) {
      const hasQuit = (hasStopped && earlier.length === 0) || (isAstray && this.isFarewell(said));
      return { ...report, ending: hasQuit ? 'ended' : isAstray ? 'astray' : 'left' };
    }
    const later = this.reader.read(screens.at(last + 1) ?? '') ?? [];
    const hasGrown = discsIn(later) > Math.max(report.game.moves.length, discsIn(shown ?? []));
    if (!hasStopped && (hasGrown || said.length === 0)) return { ...report, ending: 'went on' };
    if (isWon(report.game)) said.forEach((line) => this.farewells.add(gistOf(line)));
    return { ...report, ending: 'ended' };
  }

  /** The game after our move, and after the computer's if there is one. */
  private afterMove(
    game: Game,
    move: string,
    screen: string,
    began: boolean,
  ): { game: Game; weBegan: boolean; isAstray: boolean } {
    const ours = drop(game, move);
    if (ours.result !== 'unfinished') return { game: ours, weBegan: began, isAstray: false };
    const { hasComputer, signs } = this.layout;
    const answers = (one: Game): Game[] => legalMoves(one).map((reply) => drop(one, reply));
    const options = (hasComputer ? answers(ours) : [ours]).map((one) => ({
      game: one,
      weBegan: began,
    }));
    if (hasComputer && game.moves === '') {
      const second = answers(game).flatMap((opening) => answers(drop(opening, move)));
      options.push(...second.map((one) => ({ game: one, weBegan: false })));
    }
    const shown = this.reader.read(screen)?.join();
    const looks = (one: Game, weBegan: boolean): string =>
      gridOf(one, weBegan)
        .join()
        .replaceAll('2', signs[1] === signs[2] ? '1' : '2');
    const fitting = options.find((one) => looks(one.game, one.weBegan) === shown);
    // The computer's winning disc may be announced and not drawn, or drawn in another way.
    const isUndrawn = !fitting && [undefined, looks(ours, began)].includes(shown);
    const next =
      isUndrawn && this.isFarewell(this.newsIn(screen))
        ? options.find((one) => isWon(one.game))
        : fitting;
    return { game: ours, weBegan: began, ...next, isAstray: next === undefined };
  }

  private learn(screen: string): void {
    for (const line of this.newsIn(screen)) this.routine.add(gistOf(line));
  }

  private newsIn(screen: string): string[] {
    const talk = linesOf(screen).filter((line) => this.reader.rowOf(line) === undefined);
    return plainLines(talk.join('\n')).filter(
      (line) => /\p{L}/u.test(line) && !this.routine.has(gistOf(line)),
    );
  }

  private isFarewell(lines: string[]): boolean {
    return (
      lines.some((line) => this.farewells.has(gistOf(line))) ||
      claimsIn(lines, (word) => (/^[12]$/.test(word) ? 0 : undefined)).length > 0
    );
  }
}

function gistOf(line: string): string {
  return line.replace(/\d+/g, '');
}
