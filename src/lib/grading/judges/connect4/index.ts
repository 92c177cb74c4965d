/** Connect 4, judged from outside: by playing it, and reading the board that it draws. */
import { type BoardSize, formatSize, type Game } from '../../../exercises/connect4.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, type Finding, remark, wrong } from '../../core/finding.js';
import type { Ask } from '../../core/run.js';
import { menuOf } from '../../dialogue/menus.js';
import { NO } from '../../dialogue/phrases.js';
import { asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import { numbersIn, plainLines } from '../../dialogue/text.js';
import { mishapOf } from '../../engine/endings.js';
import type { Judge, Session } from '../../engine/session.js';
import type { Settings } from '../../exercise/settings.js';
import { gamesIn } from '../duel/opening.js';
import { play, type Played } from '../duel/play.js';
import { boardIn, Match } from './checks.js';
import { turnedUpright } from './grid.js';
import { type Mode, modeAt, typingColumns } from './mode.js';
import * as phrases from './phrases.js';
import { planGames } from './plan.js';
import { playersOf } from './players.js';

const MOST_MODES = 8;
/** Columns that exist whether they are numbered from 0 or from 1, and never more discs than fit. */
const BLIND_GAMES = ['1212121', '112233445566', '1223343445', '123456654321123456654321'];

export function connect4({ board }: Settings): Judge {
  let games: Game[] | undefined;

  async function* checksOf(session: Session): AsyncGenerator<Check> {
    const all = session.converses ? await findModes(session, board) : [];
    if (all.length === 0) return yield await playBlind(session, board);
    const fitting = all.filter(({ size }) => formatSize(size) === formatSize(board));
    if (fitting.length === 0 || all[0].floats) return yield await checkBoard(session, all, board);
    yield covered(`the board has ${board.columns} columns and ${board.rows} rows`);
    yield covered('discs fall to the lowest empty place');
    const [people, computer] = [false, true].map((has) =>
      fitting.find(({ hasComputer }) => hasComputer === has),
    );
    if (people) {
      const match = yield* start(session, people);
      yield* match.betweenPeople((games ??= planGames(board)));
      yield* overfill(session, people);
    }
    if (computer) yield* (yield* start(session, computer)).againstComputer(!people);
  }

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
    found.some(
      (one) => one.hasComputer === hasComputer && formatSize(one.size) === formatSize(size),
    );
  for await (const mode of gamesIn(session, {
    repliesTo: (question, ask) => repliesTo(question, ask, size),
    gameAt: async (opening) =>
      (await modeAt(session, opening, size)) ??
      modeAt(session, { ...opening, view: turnedUpright }, size),
  })) {
    if (found.push(mode) === MOST_MODES || (has(false) && (has(true) || !mayHaveComputer))) break;
  }
  return found;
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

function playColumns(session: Session, mode: Mode, columns: number[]): Promise<Played> {
  return play(session, mode.opening, typingColumns(mode.keyOf, columns), { isGuess: true });
}

/** A finding about the board that one move shows, or about whatever comes in its place. */
async function afterOneMove(
  session: Session,
  mode: Mode,
  column: number,
  finding: Finding,
  expected?: string,
): Promise<Check> {
  const { run, screens, turns } = await playColumns(session, mode, [column]);
  const output =
    run.ending.kind === 'crash' && run.turns.length === turns[1]
      ? undefined
      : boardIn({ run, screen: screens[1], turn: turns[1] }, mode);
  return { run, expected, finding: { ...finding, output } };
}

/** For a program with no game on the right board. */
async function checkBoard(session: Session, all: Mode[], wanted: BoardSize): Promise<Check> {
  const [mode] = all;
  const { size, hasComputer, reader } = mode;
  if (mode.floats)
    return afterOneMove(session, mode, 1, wrong('disc-floats'), 'a disc at the bottom');
  const isAdjustable = all.some((other) => formatSize(other.size) !== formatSize(size));
  // Against a computer no column can be filled, to tell a row of dashes from a border.
  const mayBeBorder =
    hasComputer &&
    formatSize({ ...size, rows: size.rows - 1 }) === formatSize(wanted) &&
    /^[-_=]$/.test(reader.drawing.signs[0]);
  const isSwapped = size.columns === wanted.rows && size.rows === wanted.columns;
  const finding =
    isAdjustable || mayBeBorder
      ? doubt('size-unsure', { ...size })
      : wrong('wrong-size', { ...size }, isSwapped ? { code: 'size-swapped' } : undefined);
  // A column that is missing shows best when it is asked for.
  const column = size.columns < wanted.columns ? size.columns : 1;
  return afterOneMove(
    session,
    mode,
    column,
    finding,
    `${wanted.columns} columns and ${wanted.rows} rows`,
  );
}

/** Checks what a first move shows, and learns what the players are called. */
async function* start(session: Session, mode: Mode): AsyncGenerator<Check, Match> {
  const { opening, keyOf, size, reader, hasComputer } = mode;
  const { stride, signs } = reader.drawing;
  const [offered, first] = [firstOffered(opening.ask, size), keyOf(0, 0)];
  if (offered !== undefined && /^\d$/.test(first) && offered !== first) {
    const finding = wrong('columns-misnumbered', { offered, first });
    yield await afterOneMove(
      session,
      mode,
      1 - Number(first),
      finding,
      `a disc in the column numbered 1`,
    );
  }
  const way = opening.view ? 'on its side' : 'upside down';
  if (stride < 0 || opening.view)
    yield await afterOneMove(session, mode, 1, doubt('board-turned', { way }));
  const { run, screens } = await playColumns(session, mode, hasComputer ? [] : [0, 1, 2, 3, 1, 0]);
  if (signs[1] === signs[2]) yield { run, finding: doubt('discs-alike') };
  return new Match(session, mode, playersOf(mode, screens));
}

/** The number of the first column, by the question's range or else by the labels on the board. */
function firstOffered(ask: Ask, { columns }: BoardSize): string | undefined {
  const [, from, to] = phrases.RANGE.exec(questionOf(ask)) ?? [];
  if (from !== undefined) return Number(to) - Number(from) + 1 === columns ? from : undefined;
  const labels = plainLines(ask.said).map((line) => numbersIn(line).join(''));
  return labels.find((line) => line.length === columns && /^0?123/.test(line))?.[0];
}

/** The task only recommends refusing a full column. */
async function* overfill(session: Session, mode: Mode): AsyncGenerator<Check> {
  const full = Array<number>(mode.size.rows).fill(1);
  const tried = await playColumns(session, mode, [...full, 1, 2]);
  const skipped = await playColumns(session, mode, [...full, 2]);
  const [board, wanted] = [tried, skipped].map(({ screens }) =>
    mode.reader.read(screens[screens.length - 1]),
  );
  if (tried.hasEnded && tried.run.ending.kind === 'crash')
    yield { finding: remark('full-column-crash') };
  else if (String(board) !== String(wanted)) yield { finding: remark('full-column-taken') };
}

/** With no board to read, a crash on good input fails, and the rest is for a person. */
async function playBlind(session: Session, { columns }: BoardSize): Promise<Check> {
  const expected = 'a game by the rules';
  const terms = { seed: session.seed, ifStopped: { expected, finding: doubt('slow-game') } };
  const checks: Check[] = [];
  for (const moves of BLIND_GAMES) {
    if ([...moves].some((move) => Number(move) >= columns)) continue;
    const run = await session.run({ lines: [...moves], topic: /play|start|two|human/i }, terms);
    // The input was good if the same question has taken it twice, or if a board followed.
    const timesAsked = run.turns.filter(({ prompt }) => prompt === run.turns.at(-1)?.prompt).length;
    const mishap = mishapOf(run, session, timesAsked > 2 || plainLines(run.closing).length >= 4);
    if (mishap) return { run, expected, finding: mishap };
    checks.push({ run, expected, finding: doubt('board-unread') });
  }
  return checks[0];
}
