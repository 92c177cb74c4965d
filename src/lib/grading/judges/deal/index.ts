/** Finds the way to the doors, plays many games through each, and then keeps the cash. */
import { type Check, covered } from '../../core/check.js';
import { doubt, type Finding, isRight, RIGHT, wrong } from '../../core/finding.js';
import { outputOf, type Run } from '../../core/run.js';
import { questionOf } from '../../dialogue/prompts.js';
import { mishapOf } from '../../engine/endings.js';
import type { Session } from '../../engine/session.js';
import { mishapIn, neverChanges, TRIES_FOR_A_CHANGE } from '../observing.js';
import { namedReplies, turnOfCase } from '../opening.js';
import { checkCash, checkSums } from './cash.js';
import { checkDoors, checkVariety } from './doors.js';
import { readGames } from './games.js';
import { checkDealIgnored, checkKeeping } from './keeping.js';
import { findRoute, hasCrashed, play, PLAYABLE, type Route } from './route.js';

/**
 * A game with every draw forced to one of these, which a draw takes modulo its size. Together they
 * give each face, each multiplier and each shuffle of three. The last is any small draw's highest.
 */
const FORCED = [0, 1, 2, 3, 4, 27_719].map((value) => Array<number>(12).fill(value));
const FREE = Array<undefined>(4).fill(undefined);
/** In so many, fair dice that cannot be forced miss 2 or 12 once in 10,000 gradings. */
const MOST_GAMES = 360;
/** A program with none of these is some other game. */
const TELLTALE_MULTIPLIERS = [1.25, 1.75, 125, 175];
const TO_SWITCH = /\b(switch|swap|change|trade)\b.*\?/i;

export async function* deal(session: Session): AsyncGenerator<Check, void, void> {
  if (!session.converses) {
    // No reply can be tried out, so only a crash is a verdict.
    for (const door of ['1', '2', '3']) {
      const run = await play(session, ['', 'deal', door, 'yes', '', '', '']);
      yield {
        run,
        expected: PLAYABLE,
        finding: mishapOf(run, session, false) ?? doubt('deal-other-language'),
      };
    }
    return;
  }
  const { route, runs } = await findRoute(session);
  const checks = route ? await playDoors(session, route) : [await explainNoDoors(session, runs)];
  const [{ run, finding }] = checks;
  const isUnread = finding.verdict === 'review' && !(run && mishapIn(session, run, true));
  if (isUnread && !TELLTALE_MULTIPLIERS.some((one) => session.facts.numbers.includes(one)))
    return yield { finding: wrong('other-game') };
  yield* checks;
  if (route && isRight(finding)) yield await checkKeeping(session, route);
  yield covered('the quick cash is the sum of two dice times $100');
  yield covered('the doors hold a low, a medium and a big multiple, from the lists');
  yield covered('the multiples and their places vary');
  yield covered('the poorer of the two other doors opens first, and the reveals wait for Enter');
}

/** Gives the first fault, or else a check for each game of the first round. */
async function playDoors(session: Session, { replies, doors }: Route): Promise<Check[]> {
  const runs: Run[] = [];
  for (let round = [...FREE, ...FORCED]; ; round = FREE) {
    for (const [draws, door] of round.flatMap((one) => doors.map((name) => [one, name] as const))) {
      const run = await play(session, [...replies, door], { draws });
      const finding = checkPlayed(session, run, replies.length);
      if (finding) return [{ run, expected: PLAYABLE, finding }];
      runs.push(run);
    }
    const games = readGames(runs, replies.length, doors);
    const faults = [checkCash(games) ?? [], checkDoors(games) ?? []].flat();
    if (faults.length > 0) return faults.slice(0, faults[0].finding.code === 'dice-unread' ? 2 : 1);
    const finding = checkSums(games) ?? checkVariety(games);
    if (finding === undefined) break;
    // Dice that cannot be forced take three times as long to show both their ends.
    const isForced = games.every(
      ({ run, cash }) => run.options?.draws?.[0] !== 0 || cash?.value === 200,
    );
    if (runs.length >= MOST_GAMES / (isForced ? 3 : 1)) return [{ finding }];
  }
  if (await neverChanges(async () => outputOf(await play(session, [...replies, doors[0]]))))
    return [{ finding: wrong('deal-fixed', { count: TRIES_FOR_A_CHANGE }) }];
  return runs.slice(0, (FREE.length + FORCED.length) * doors.length).map((run, index) => ({
    run,
    expected: PLAYABLE,
    finding: RIGHT,
    sample: index === 0 ? 'Making the deal' : undefined,
  }));
}

function checkPlayed(session: Session, run: Run, pick: number): Finding | undefined {
  const asked = run.turns.map(questionOf);
  if (asked.slice(pick + 1).some((question) => TO_SWITCH.test(question)))
    return doubt('door-switch');
  // With other dice it may ask other things, and the replies then fall out of step.
  if (
    asked
      .slice(0, pick + 1)
      .some((question, at) => run.turns[at].line !== '' && question === asked[at + 1])
  )
    return doubt('game-not-followed');
  // A reply that we made up after the pick may be what it chokes on.
  return mishapIn(session, run, hasCrashed(run) || asked.length <= pick + 1);
}

async function explainNoDoors(session: Session, runs: Run[]): Promise<Check> {
  // A crash is the program's own only after replies that it offered, or where it offered none.
  const meant = runs.filter(({ turns }) =>
    turns.every((turn) => {
      const named = namedReplies(turn, session.facts);
      return turn.line === null || named.length === 0 || named.includes(turn.line);
    }),
  );
  const run =
    meant.find((one) => one.ending.kind !== 'done' && turnOfCase(one) === Infinity) ??
    meant.toSorted((a, b) => b.turns.length - a.turns.length)[0];
  const finding = mishapIn(session, run, hasCrashed(run));
  if (finding) return { run, expected: PLAYABLE, finding };
  return (
    (await checkDealIgnored(session, run)) ?? {
      run,
      expected: PLAYABLE,
      finding: doubt('game-not-followed'),
    }
  );
}
