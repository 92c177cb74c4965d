/** Connect 4, judged from outside: by playing it, and reading the board that it draws. */
import type { BoardSize, Game } from '../../../exercises/connect4.js';
import { doubt } from '../legacy.js';
import type { Settings } from '../../exercise/settings.js';
import type { Rubric } from '../legacy.js';
import type { Session } from '../legacy.js';
import { checkBoard, overfill } from './board.js';
import { Explorer } from './explorer.js';
import { Judge } from './judge.js';
import { DIRECTION_NAMES } from './lines.js';
import { planGames, type Script } from './plan.js';
import { playersOf } from './players.js';
import { Referee, type Report } from './referee.js';
import { findSetUps, TOO_SLOW } from './set-up.js';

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
      if (setUps.length === 0) return playBlind(session, board);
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
    const times: number[] = [];
    const move = (game: Game): string | undefined => {
      times.push(performance.now());
      return explorer.move(game);
    };
    report = await referee.play(move, {
      expected: EXPECTED,
      isGuess: true,
      seed: session.drawSeed(),
    });
    if (report.run.ending.kind === 'hang') {
      // A search that takes a while over every move is no fault, but it uses up a run's time.
      const last = times[times.length - 1];
      const isStuck = !(performance.now() - last < last - times[0]);
      if (isStuck) return session.record(report.run, EXPECTED, doubt(TOO_SLOW));
      report = { ...report, ending: 'left' };
    }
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

/** With no board to read, a crash on good input fails, and the rest is for a person. */
async function playBlind(session: Session, { columns }: BoardSize): Promise<void> {
  const fits = (moves: string): boolean => [...moves].every((move) => Number(move) < columns);
  for (const moves of BLIND_GAMES.filter(fits)) {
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
