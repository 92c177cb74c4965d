/** Connect 4, judged from outside: by playing it, and reading the board that it draws. */
import type { BoardSize } from '../../../exercises/connect4.js';
import { doubt, type Finding, wrong } from '../../answers/finding.js';
import type { Settings } from '../../course/settings.js';
import type { Rubric } from '../../marking/rubric.js';
import type { Session } from '../../marking/session.js';
import { questionOf } from '../../talking/prompts.js';
import { plainLines } from '../../talking/text.js';
import { play, typing } from '../duel/play.js';
import { Explorer } from './explorer.js';
import { discsIn, GridReader } from './grid.js';
import { Judge } from './judge.js';
import { DIRECTION_NAMES } from './lines.js';
import { FROM_ONE_TO } from './phrases.js';
import { planGames, type Script } from './plan.js';
import { playersOf } from './players.js';
import { Referee, type Report } from './referee.js';
import { findSetUps, hasSize, type SetUp, TOO_SLOW } from './set-up.js';

const EXPECTED = 'a game by the rules';
/** Columns that exist whether they are numbered from 0 or from 1, and never more than fit. */
const BLIND_GAMES = ['1212121', '112233445566', '1223343445', '123456654321123456654321'];
/** Against a computer: it has `ENOUGH_SECONDS` if all four directions are seen by then. */
const [FEWEST_GAMES, MOST_GAMES, ENOUGH_SECONDS, MOST_SECONDS] = [8, 250, 5, 40];

export function rubric({ board }: Settings): Rubric {
  let games: Script[] | undefined;
  return {
    async examine(session) {
      const setUps = session.converses ? await findSetUps(session, board) : [];
      if (setUps.length === 0) return playBlind(session);
      if (!(await checkBoard(session, setUps, board))) return;
      const [{ way, layout, probe }] = setUps;
      const { keys, signs, hasComputer, isUpsideDown } = layout;
      const { screens, run } = await probe(
        ...(hasComputer ? [] : [0, 1, 2, 3, 1, 0].map((at) => keys[at])),
      );
      const judge = new Judge(session, way, layout, playersOf(layout, screens));
      const referee = new Referee(session, way, layout);
      if (hasComputer) await playComputer(session, referee, judge, board);
      else await playBothSides(session, referee, judge, (games ??= planGames(board)));
      judge.conclude();
      if (isUpsideDown) session.record(run, EXPECTED, doubt('draws its board upside down'));
      if (signs[1] === signs[2])
        session.record(run, EXPECTED, doubt("draws both players' discs alike"));
      if (!hasComputer && session.marks.every(({ verdict }) => verdict === 'pass'))
        await overfill(session, setUps[0]);
    },
  };
}

async function checkBoard(session: Session, setUps: SetUp[], size: BoardSize): Promise<boolean> {
  const [{ way, layout, probe }] = setUps;
  const { keys, rows, signs } = layout;
  const expected = `${size.columns} columns and ${size.rows} rows`;
  const record = async (key: string, finding: Finding): Promise<boolean> => {
    const { run, screens } = await probe(key);
    session.record(run, expected, finding, { got: plainLines(screens.at(-1) ?? '').join('\n') });
    return false;
  };
  if (!hasSize(layout, size)) {
    const problem = `plays on ${keys.length} columns and ${rows} rows`;
    const isAdjustable = setUps.some(
      (other) => !hasSize(other.layout, { columns: keys.length, rows }),
    );
    const mayBeBorder =
      keys.length === size.columns && rows === size.rows + 1 && /^[-_=]$/.test(signs[0]);
    const cause = hasSize(layout, { columns: size.rows, rows: size.columns })
      ? 'rows and columns are swapped'
      : undefined;
    return record(
      keys[1],
      isAdjustable || mayBeBorder
        ? doubt(`${problem}, as far as the grader can tell`)
        : wrong(cause, problem),
    );
  }
  const offered = FROM_ONE_TO.exec(questionOf(way.ask))?.[1];
  if (keys[0] === '0' && offered === String(keys.length)) {
    return record(
      offered,
      wrong(
        'lists count from 0: take 1 from the column',
        `offers columns 1 to ${offered}, but counts them from 0`,
      ),
    );
  }
  session.checked.add(`the board has ${expected}`).add('discs fall to the lowest empty place');
  return true;
}

async function playBothSides(
  session: Session,
  referee: Referee,
  judge: Judge,
  games: Script[],
): Promise<void> {
  for (const { moves, isWon } of games) {
    // A program that knows no draw may hang on a full board, which is only worth a remark.
    const terms = { expected: EXPECTED, isGuess: !isWon };
    if (!judge.hear(await referee.play((game) => moves[game.moves.length], terms))) return;
  }
  session.checked.add('every line of four wins, for the right player').add('nothing else wins');
}

async function playComputer(
  session: Session,
  referee: Referee,
  judge: Judge,
  size: BoardSize,
): Promise<void> {
  const explorer = new Explorer(size, session.random);
  const start = performance.now();
  const unseen = (): string[] => DIRECTION_NAMES.filter((name) => !explorer.directions.has(name));
  let report: Report;
  let [count, isEnough] = [0, false];
  do {
    const terms = { expected: EXPECTED, mayRunLong: TOO_SLOW, luck: session.drawLuck() };
    report = await referee.play((game) => explorer.move(game), terms);
    if (!judge.hear(report)) return;
    explorer.note(report.game);
    const seconds = (performance.now() - start) / 1000;
    isEnough =
      seconds > (unseen().length === 0 && count >= FEWEST_GAMES ? ENOUGH_SECONDS : MOST_SECONDS);
  } while (++count < MOST_GAMES && !isEnough);
  if (unseen().length > 0) {
    session.record(
      report.run,
      EXPECTED,
      doubt(`plays by the rules, but no game against it was won ${unseen()[0]}`),
    );
  }
  session.checked.add(
    'against its computer, lines of four win in every direction, and nothing else does',
  );
}

/** The task only recommends refusing a full column. */
async function overfill(session: Session, { way, layout }: SetUp): Promise<void> {
  const moves = Array<string>(layout.rows + 1).fill(layout.keys[1]);
  const player = typing([...moves, layout.keys[2]]);
  const { run, screens, hasEnded } = await play(session, way, player, {
    expected: EXPECTED,
    isGuess: true,
  });
  const reader = new GridReader(layout);
  const [full, after] = [screens[layout.rows], screens.at(-1)].map(
    (screen) => reader.read(screen ?? '') ?? [],
  );
  if (hasEnded) {
    const verb = { done: 'ends the game', crash: 'crashes' }[run.ending.kind as string] ?? 'hangs';
    session.remarks.add(`${verb} on a full column`);
  } else if (discsIn(after) > 0 && after.some((row, up) => row[1] !== full[up]?.[1])) {
    session.remarks.add('lets a disc into a full column');
  } else if (after[0]?.[2] === (layout.rows % 2 ? '1' : '2')) {
    session.remarks.add('takes the turn from a player who picks a full column');
  }
}

/** With no board to read, a crash on good input fails, and the rest is for a person. */
async function playBlind(session: Session): Promise<void> {
  for (const moves of BLIND_GAMES) {
    const run = await session.run({
      lines: [...moves],
      topic: /play|start|two|human/i,
      expected: EXPECTED,
      mayRunLong: TOO_SLOW,
    });
    // A question that it has come through twice was given good input.
    const timesAsked = run.turns.filter(({ prompt }) => prompt === run.turns.at(-1)?.prompt).length;
    const mishap = session.mishap(run, timesAsked > 2);
    session.record(
      run,
      EXPECTED,
      mishap ?? doubt('does not show a board that the grader can read'),
    );
    if (mishap !== undefined) return;
  }
}
