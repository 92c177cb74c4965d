/** Plays each of our throws against each of the computer's, and works out which that was. */
import { type Outcome, rpsOutcome, type Throw, THROWS } from '../../../exercises/rps.js';
import { YES } from '../../dialogue/phrases.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { plainLines } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import { claimsIn } from '../duel/claims.js';
import { probe } from '../duel/opening.js';
import { type Opening, play, type Played } from '../duel/play.js';
import { MORE_THROWS } from './phrases.js';
import type { Spelling } from './spellings.js';
import { readRounds, type Statement } from './words.js';

/** The last round of a run. */
interface Unread extends Played {
  mine: Throw;
  lines: string[];
}

export interface Round extends Unread, Statement {
  theirs?: Throw;
  /** Rock, paper and scissors with the same seed and past, if that fixes the computer's throw. */
  column: Statement[];
}

/** The first draw is steered through this many values, and chance does the rest. */
const [FEWEST_COLUMNS, MOST_COLUMNS] = [9, 24];
/** For a computer that learns from our earlier throws, given by their places in `THROWS`. */
const PASTS = ['0', '1', '2', '00', '11', '22', '0000', '1111', '2222', '01201', '12012', '20120'];

export function pairsIn(rounds: Round[]): number {
  return new Set(rounds.flatMap(({ mine, theirs }) => (theirs ? `${mine} ${theirs}` : []))).size;
}

export function outcomeOf({ outcomes }: Statement): Outcome | undefined {
  return outcomes.at(0)?.outcome;
}

/** The computer's throw under which all of a column's outcomes are right. */
export function throwThatFits(column: Statement[]): Throw | undefined {
  return THROWS.find((theirs) =>
    THROWS.every((mine, at) => column[at] && outcomeOf(column[at]) === rpsOutcome(mine, theirs)),
  );
}

export class Table {
  private readonly columns: Unread[][] = [];
  /** Whether the same seed gives the same round. */
  private isSteady: boolean;

  constructor(
    private readonly session: Session,
    private readonly opening: Opening,
    private readonly spelling: Spelling,
  ) {
    this.isSteady = session.converses;
  }

  /** None if this is not how to play it. */
  async againstComputer(): Promise<Round[]> {
    await this.addColumn('');
    const isMute = (round: Round): boolean =>
      !round.named && !outcomeOf(round) && claimsIn(round.lines).length === 0;
    if (this.read().every(isMute)) return [];
    const isShort = (): boolean => pairsIn(this.read()) < 9;
    for (let count = 1; count < FEWEST_COLUMNS || (count < MOST_COLUMNS && isShort()); count++)
      await this.addColumn('');
    for (const past of this.session.converses ? PASTS : [])
      if (isShort()) await this.addColumn(past);
    return this.read();
  }

  /** For a program that asks a second person for the other throw. Equal throws must be draws. */
  async betweenPeople(): Promise<Round[]> {
    const rounds: (Unread & { theirs: Throw })[] = [];
    for (const moves of ['00', '11', '22', '01', '02', '10', '12', '20', '21']) {
      const [mine, theirs] = [...moves].map((at) => THROWS[Number(at)]);
      const round = await this.round(moves, 0);
      const isDraw = claimsIn(round.lines).some(({ winner }) => winner === 'draw');
      if (mine === theirs && !isDraw) return [];
      rounds.push({ ...round, mine, theirs });
    }
    return readRounds(rounds).map((statement, at) => {
      return { ...rounds[at], ...statement, named: rounds[at].theirs, column: [] };
    });
  }

  /** Plays the throws at these places in `THROWS`. `number` sets the seed and the first draw. */
  async round(moves: string, number: number): Promise<Unread> {
    const { session, opening, spelling } = this;
    const left = [...moves].map((at) => spelling[Number(at)]);
    const yes = session.spelling(YES) ?? YES[0];
    const player = {
      move: () => left.shift(),
      aside: (question: string) => (left.length > 0 && asksYesOrNo(question) ? yes : undefined),
    };
    const terms = { seed: session.seed + number, draws: [number] };
    const played = await (number === 0 ? probe : play)(session, opening, player, terms);
    const banner = new Set(plainLines(played.screens[0]));
    const screen = played.screens.at(moves.length) ?? '';
    const lines = plainLines(session.converses ? screen : screen.replace(/[?:>] /g, '$&\n'));
    // A throw on a line of its own may also have been a line of the banner.
    const isNew = (line: string): boolean => !banner.has(line) || /^\w+$/.test(line);
    return { ...played, mine: THROWS[Number(moves.at(-1))], lines: lines.filter(isNew) };
  }

  private async addColumn(past: string): Promise<void> {
    const number = this.columns.length;
    const column: Unread[] = [];
    for (const at of THROWS.keys()) column.push(await this.round(past + at, number));
    if (past !== '' && column.some(({ screens }) => screens.length <= past.length + 1)) return;
    this.columns.push(column);
    if (!this.isSteady || number === 0) return;
    const again = await this.round(`${past}0`, number);
    this.isSteady = again.lines.join() === column[0].lines.join();
  }

  private read(): Round[] {
    const statements = readRounds(this.columns.flat());
    return this.columns.flatMap((rounds, number) => {
      const column = statements.slice(3 * number, 3 * number + 3);
      const named = [...new Set(column.flatMap(({ named }) => named ?? []))];
      const draws = THROWS.filter((_, at) => outcomeOf(column[at]) === 'draw');
      // The computer's lizard is none of the nine pairs.
      if (draws.length === 0 && column.every(({ news }) => MORE_THROWS.test(news.join())))
        return [];
      const shared = named.length > 0 ? named : draws;
      // Throws that we cannot steer may all be draws by chance.
      const namesThrows = (this.isSteady ? column : statements).some(({ named }) => named);
      return rounds.map((round, at) => {
        let theirs = column[at].named;
        if (this.isSteady && shared.length === 1) theirs ??= shared[0];
        if (draws.includes(round.mine) && namesThrows) theirs ??= round.mine;
        return { ...round, ...column[at], theirs, column: this.isSteady ? column : [] };
      });
    });
  }
}
