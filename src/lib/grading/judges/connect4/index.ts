/** Connect 4, judged from outside: by playing it, and reading the board that it draws. */
import { type BoardSize, type Game } from '../../../exercises/connect4.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, remark } from '../../core/finding.js';
import type { Ask } from '../../core/run.js';
import { type MenuEntry, menuOf } from '../../dialogue/menus.js';
import { NO } from '../../dialogue/phrases.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { plainLines } from '../../dialogue/text.js';
import { mishapOf } from '../../engine/endings.js';
import type { Judge, Session } from '../../engine/session.js';
import type { Settings } from '../../exercise/settings.js';
import { gamesIn } from '../duel/opening.js';
import { checkBoard, hasSize, overfill } from './board.js';
import { turnedUpright } from './grid.js';
import { Match } from './match.js';
import { type Mode, modeAt } from './mode.js';
import * as phrases from './phrases.js';
import { planGames } from './plan.js';

const MOST_MODES = 8;
const PLAY = /play|start|two|human/i;
/** Columns that exist whether they are numbered from 0 or from 1, and never more discs than fit. */
const BLIND_GAMES = ['1212121', '112233445566', '1223343445', '123456654321123456654321'];

export function connect4({ board }: Settings): Judge {
  let games: Game[] | undefined;

  async function* checksOf(session: Session): AsyncGenerator<Check> {
    const all = session.converses ? await findModes(session, board) : [];
    if (all.length === 0) {
      yield await playBlind(session, board, PLAY);
      return;
    }
    const fitting = all.filter((mode) => hasSize(mode, board));
    if (fitting.length === 0) {
      yield* checkBoard(session, all[0], all, board);
      return;
    }
    const people = fitting.find(({ hasComputer }) => !hasComputer);
    const computer = fitting.find(({ hasComputer }) => hasComputer);
    if (people) {
      yield* checkBoard(session, people, all, board);
      yield* (await Match.open(session, people)).betweenPeople((games ??= planGames(board)));
      yield* overfill(session, people);
    }
    if (computer) {
      yield* checkBoard(session, computer, all, board);
      yield* (await Match.open(session, computer)).againstComputer({ mustSeeAll: !people });
    } else if (people?.opening.steps.some(({ ask }) => menuOf(ask).some(isComputerEntry))) {
      const check = await playBlind(session, board, phrases.OFFERS_COMPUTER);
      yield check.finding.verdict === 'fail' ? check : { finding: remark('computer-unchecked') };
    }
    yield covered(`the board has ${board.columns} columns and ${board.rows} rows`);
    yield covered('discs fall to the lowest empty place');
  }

  // It stops at the first fault, which is in the shortest game, and keeps only the first doubt.
  return async function* (session) {
    let hasDoubt = false;
    for await (const check of checksOf(session)) {
      const { verdict } = check.finding;
      if (verdict !== 'review' || !hasDoubt) yield check;
      if (verdict === 'fail') return;
      hasDoubt ||= verdict === 'review';
    }
  };
}

/** The search goes on while the program may have a game of the other kind, or of the right size. */
async function findModes(session: Session, size: BoardSize): Promise<Mode[]> {
  const { strings, imports } = session.facts;
  const mayHaveComputer =
    imports.includes('random') || strings.some((text) => phrases.OFFERS_COMPUTER.test(text));
  const found: Mode[] = [];
  const has = (hasComputer: boolean): boolean =>
    found.some((mode) => mode.hasComputer === hasComputer && hasSize(mode, size));
  for await (const mode of gamesIn(session, {
    repliesTo: (question, ask) => repliesTo(question, ask, size),
    gameAt: async (opening) =>
      (await modeAt(session, opening, size)) ??
      modeAt(session, { ...opening, view: turnedUpright }, size),
  })) {
    if (mode.floats) return [mode];
    if (found.push(mode) === MOST_MODES || (has(false) && (has(true) || !mayHaveComputer))) break;
  }
  return found;
}

function isComputerEntry({ label }: MenuEntry): boolean {
  return phrases.OFFERS_COMPUTER.test(label);
}

function repliesTo(question: string, ask: Ask, { columns, rows }: BoardSize): string[] {
  const menu = menuOf(ask);
  if (menu.length > 0)
    return menu.filter(({ label }) => phrases.TWO_PEOPLE.test(label)).map(({ key }) => key);
  if (asksYesOrNo(question)) return phrases.OFFERS_COMPUTER.test(question) ? [...NO] : [];
  const sizes = [
    ...(phrases.ASKS_FOR_ROWS.test(question) ? [String(rows)] : []),
    ...(phrases.ASKS_FOR_COLUMNS.test(question) ? [String(columns)] : []),
  ];
  if (sizes.length === 2)
    return [' ', 'x', ','].flatMap((gap) => [sizes.join(gap), sizes.toReversed().join(gap)]);
  if (sizes.length === 1) return sizes;
  if (phrases.ASKS_FOR_LENGTH.test(question)) return ['4'];
  if (phrases.ASKS_FOR_SIGN.test(question)) return ['X', 'O'];
  if (/\b(row|column)\b/i.test(question)) return ['3'];
  return phrases.ASKS_FOR_PLAYERS.test(question) ? ['2'] : [];
}

/** With no board to read, a crash on good input fails, and the rest is for a person. */
async function playBlind(session: Session, { columns }: BoardSize, topic: RegExp): Promise<Check> {
  const expected = 'a game by the rules';
  const terms = { seed: session.seed, ifStopped: { expected, finding: doubt('slow-game') } };
  const checks: Check[] = [];
  for (const moves of BLIND_GAMES) {
    if ([...moves].some((move) => Number(move) >= columns)) continue;
    const run = await session.run({ lines: [...moves], topic }, terms);
    // The input was good if the same question has taken it twice, or if a board followed.
    const timesAsked = run.turns.filter(({ prompt }) => prompt === run.turns.at(-1)?.prompt).length;
    const mishap = mishapOf(run, session, timesAsked > 2 || plainLines(run.closing).length >= 4);
    if (mishap) return { run, expected, finding: mishap };
    checks.push({ run, expected, finding: doubt('board-unread') });
  }
  return checks[0];
}
