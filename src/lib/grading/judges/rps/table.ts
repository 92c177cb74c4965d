/** Plays each of our throws against each of the computer's, and works out which that was. */
import { type Throw, THROWS } from '../../../exercises/rps.js';
import type { Session } from '../legacy.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { plainLines } from '../../dialogue/text.js';
import { claimsIn } from '../duel/claims.js';
import { play, type Played, typing, type Way } from '../duel/play.js';
import { MORE_THROWS } from './phrases.js';
import { type Reading, readRounds, type Told } from './reading.js';
import type { Spelling } from './spellings.js';

export interface Round extends Reading, Told, Played {
  theirs?: Throw;
  /** The three rounds that had the same seed and the same past, this one among them. */
  column: Reading[];
}

type Unread = Told & Played;

export const EXPECTED = 'an outcome that fits the throws';
/** The first draw is steered through this many values, and chance does the rest. */
const [FEWEST_COLUMNS, MOST_COLUMNS] = [9, 24];
/** For a computer that learns from our earlier throws, given by their places in `THROWS`. */
const PASTS = ['0', '1', '2', '00', '11', '22', '0000', '1111', '2222', '01201', '12012', '20120'];

export function pairsIn(rounds: Round[]): number {
  return new Set(rounds.flatMap(({ mine, theirs }) => (theirs ? `${mine} ${theirs}` : []))).size;
}

export class Table {
  private readonly columns: Unread[][] = [];
  /** Whether the same seed gives the same round. If so, a column has one throw of the computer's. */
  private isSteady: boolean;

  constructor(
    private readonly session: Session,
    private readonly way: Way,
    private readonly spelling: Spelling,
  ) {
    this.isSteady = session.converses;
  }

  /** None if this is not how to play it. */
  async againstComputer(): Promise<Round[]> {
    await this.addColumn('');
    const isMute = ({ lines, named }: Round): boolean =>
      !named && claimsIn(lines, () => undefined).length === 0;
    if (this.read().every((round) => isMute(round) && round.outcomes.length === 0)) return [];
    const isShort = (): boolean => pairsIn(this.read()) < 9;
    for (
      let number = 1;
      number < FEWEST_COLUMNS || (number < MOST_COLUMNS && isShort());
      number++
    ) {
      await this.addColumn('');
    }
    for (const past of this.session.converses ? PASTS : [])
      if (isShort()) await this.addColumn(past);
    return this.read();
  }

  /** For a program that asks a second person for the other throw. */
  async betweenPeople(): Promise<Round[]> {
    // Equal throws are a draw. If they are not, the first was the answer to something else.
    const equal = await this.round('rock', '00', 0);
    if (!claimsIn(equal.lines, () => undefined).some(({ winner }) => winner === 'draw')) return [];
    const rounds: (Unread & { theirs: Throw })[] = [];
    for (const [at, theirs] of THROWS.entries()) {
      for (const mine of THROWS)
        rounds.push({ ...(await this.round(mine, `${THROWS.indexOf(mine)}${at}`, 0)), theirs });
    }
    const readings = readRounds(rounds);
    return rounds.map((round, at) => ({
      ...round,
      ...readings[at],
      named: round.theirs,
      column: [],
    }));
  }

  private async addColumn(past: string): Promise<void> {
    const number = this.columns.length;
    const column: Unread[] = [];
    for (const [at, mine] of THROWS.entries())
      column.push(await this.round(mine, past + at, number));
    if (column.some(({ screens }) => screens.length <= past.length + 1) && past !== '') return;
    this.columns.push(column);
    if (!this.isSteady || number === 0) return;
    const again = await this.round('rock', `${past}0`, number);
    this.isSteady = again.lines.join() === column[0].lines.join();
  }

  private async round(mine: Throw, moves: string, number: number): Promise<Unread> {
    const { session, way, spelling } = this;
    const player = typing([...moves].map((at) => spelling[Number(at)]));
    let played = 0;
    const aside = (question: string): string | undefined =>
      played < moves.length && asksYesOrNo(question)
        ? (session.spelling(['y', 'yes']) ?? 'y')
        : undefined;
    const move = (screen: string): string | undefined => (played++, player.move(screen));
    const terms = {
      expected: EXPECTED,
      seed: way.seed + number,
      draws: [number],
      isGuess: number === 0,
    };
    const game = await play(session, way, { move, aside }, terms);
    const opening = new Set(plainLines(game.screens[0]));
    const screen = game.screens.at(moves.length) ?? '';
    const lines = plainLines(session.converses ? screen : screen.replace(/[?:>] /g, '$&\n'));
    // A throw on a line of its own may also have been a line of the banner.
    return {
      ...game,
      mine,
      lines: lines.filter((line) => !opening.has(line) || /^\w+$/.test(line)),
    };
  }

  private read(): Round[] {
    const readings = readRounds(this.columns.flat());
    return this.columns.flatMap((rounds, number) => {
      const column = readings.slice(3 * number, 3 * number + 3);
      const named = new Set(column.flatMap(({ named }) => named ?? []));
      const draws = THROWS.filter((_, at) => column[at].outcomes[0] === 'draw');
      // The computer's lizard is none of the nine pairs.
      if (draws.length === 0 && column.every(({ news }) => MORE_THROWS.test(news.join())))
        return [];
      const shared = named.size > 0 ? [...named] : draws;
      return rounds.map((round, at) => {
        const { mine } = round;
        const inferred =
          this.isSteady && shared.length === 1
            ? shared[0]
            : draws.includes(mine) && named.size > 0
              ? mine
              : undefined;
        return {
          ...round,
          ...column[at],
          theirs: column[at].named ?? inferred,
          column: this.isSteady ? column : [],
        };
      });
    });
  }
}
