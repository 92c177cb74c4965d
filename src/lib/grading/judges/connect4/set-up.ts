/** Finds the game in a program: for two players if it offers that, and on the exercise's board. */
import type { BoardSize } from '../../../exercises/connect4.js';
import type { Ask } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { menuOf } from '../../dialogue/menus.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { play, type Played, typing, type Way } from '../duel/play.js';
import { searchWaysIn } from '../duel/way-in.js';
import { type Layout, learnLayout, type Probe } from './layout.js';
import { ASKS_FOR_COLUMNS, ASKS_FOR_LENGTH, ASKS_FOR_PLAYERS, ASKS_FOR_ROWS } from './phrases.js';
import { ASKS_FOR_SIGN, OFFERS_COMPUTER, TWO_PEOPLE } from './phrases.js';

export interface SetUp {
  way: Way;
  layout: Layout;
  probe: Probe;
}

const MOST_SET_UPS = 8;

export function hasSize({ keys, rows }: Layout, size: BoardSize): boolean {
  return keys.length === size.columns && rows === size.rows;
}

/** All that were found, the best first. */
export async function findSetUps(session: Session, size: BoardSize): Promise<SetUp[]> {
  const found: SetUp[] = [];
  const faults = ({ layout }: SetUp): number =>
    2 * Number(!hasSize(layout, size)) + Number(layout.hasComputer);
  let hasHung = false;
  await searchWaysIn(session, {
    repliesTo: (question, ask) => repliesTo(question, ask, size),
    lastReplies: [String(size.rows), String(size.columns), 'X', 'O'],
    async visit(way) {
      const known = new Map<string, Played>();
      const probe: Probe = async (...moves) => {
        const terms = { expected: 'a board', isGuess: !hasHung };
        const played =
          known.get(moves.join()) ??
          (await play(session, way, typing(moves), { ...terms, mayRunLong: TOO_SLOW }));
        hasHung ||= played.run.ending.kind === 'hang';
        known.set(moves.join(), played);
        return played;
      };
      const layout = await learnLayout(probe);
      if (layout === undefined) return hasHung ? 'found' : 'on';
      found.push({ way, layout, probe });
      return found.some((one) => faults(one) === 0) || found.length === MOST_SET_UPS
        ? 'found'
        : 'back';
    },
  });
  return found.sort((a, b) => faults(a) - faults(b));
}

export const TOO_SLOW = 'runs out of time or memory, perhaps in search of a move';

function repliesTo(question: string, ask: Ask, { columns, rows }: BoardSize): string[] {
  const menu = menuOf(ask);
  if (menu.length > 0)
    return menu.filter(({ label }) => TWO_PEOPLE.test(label)).map(({ key }) => key);
  if (asksYesOrNo(question)) return OFFERS_COMPUTER.test(question) ? ['n', 'no'] : [];
  const [wantsRows, wantsColumns] = [ASKS_FOR_ROWS.test(question), ASKS_FOR_COLUMNS.test(question)];
  if (wantsRows && wantsColumns) {
    return [' ', 'x', ','].flatMap((gap) => [`${rows}${gap}${columns}`, `${columns}${gap}${rows}`]);
  }
  if (wantsRows || wantsColumns) return [String(wantsRows ? rows : columns)];
  if (ASKS_FOR_LENGTH.test(question)) return ['4'];
  if (ASKS_FOR_SIGN.test(question)) return ['X', 'O'];
  return ASKS_FOR_PLAYERS.test(question) ? ['2'] : [];
}
