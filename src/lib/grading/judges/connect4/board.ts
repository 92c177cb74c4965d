/** The checks of the board itself: its size, its columns' numbers, and a column that is full. */
import type { BoardSize } from '../../../exercises/connect4.js';
import { doubt, type Finding, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { questionOf } from '../../dialogue/prompts.js';
import { plainLines } from '../../dialogue/text.js';
import { play, typing } from '../duel/play.js';
import { discsIn, GridReader } from './grid.js';
import { FROM_ONE_TO } from './phrases.js';
import { hasSize, type SetUp } from './set-up.js';

/** Whether it is worth playing on. */
export async function checkBoard(
  session: Session,
  setUps: SetUp[],
  size: BoardSize,
): Promise<boolean> {
  const [{ way, layout, probe }] = setUps;
  const { keys, rows, signs } = layout;
  const expected = `${size.columns} columns and ${size.rows} rows`;
  const record = async (key: string, finding: Finding): Promise<boolean> => {
    const { run, screens } = await probe(key);
    const crash = run.ending.kind === 'crash' ? `${run.ending.error}: ${run.ending.message}` : '';
    session.record(run, expected, finding, {
      got: plainLines(`${screens.at(-1)}\n${crash}`).join('\n'),
    });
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
    const firstMissing = String.fromCharCode(keys[0].charCodeAt(0) + keys.length);
    return record(
      keys.length < size.columns ? firstMissing : keys[1],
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

/** The task only recommends refusing a full column. */
export async function overfill(session: Session, { way, layout }: SetUp): Promise<void> {
  const moves = Array<string>(layout.rows + 1).fill(layout.keys[1]);
  const player = typing([...moves, layout.keys[2]]);
  const { run, screens, hasEnded } = await play(session, way, player, {
    expected: 'a refusal',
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
