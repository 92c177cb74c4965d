/** Rock Paper Scissors: all nine pairs of throws, however the throws are typed and shown. */
import { THROWS } from '../../../exercises/rps.js';
import { doubt, type Finding, wrong } from '../legacy.js';
import type { Rubric } from '../legacy.js';
import type { Session } from '../legacy.js';
import type { Way } from '../duel/play.js';
import { searchWaysIn } from '../duel/way-in.js';
import { expectedOf, findingOf } from './findings.js';
import { ASKS_HOW_MANY } from './phrases.js';
import { throwOf } from './reading.js';
import { keysOffered, spellingsFor } from './spellings.js';
import { EXPECTED, pairsIn, type Round, Table } from './table.js';

/** The rounds played with one way of typing, and what each came to. */
interface Attempt {
  rounds: Round[];
  findings: Finding[];
  hasComputer: boolean;
}

export const rubric = (): Rubric => ({
  async examine(session) {
    const attempts: Attempt[] = [];
    await searchWaysIn(session, {
      // A match of several rounds keeps its summary away from the first.
      repliesTo: (question) => (ASKS_HOW_MANY.test(question) ? ['5', '3'] : []),
      lastReplies: ['3'],
      async visit(way) {
        if (way.steps.some(({ reply }) => throwOf(reply.toLowerCase()))) return 'back';
        attempts.push(...(await attemptsAt(way, session)));
        return attempts.length > 0 ? 'found' : keysOffered(way.ask).length > 0 ? 'back' : 'on';
      },
    });
    const best = attempts.sort((a, b) => rightIn(b) - rightIn(a)).at(0);
    if (best !== undefined) return record(best, session);
    const lines = [session.spelling(['rock', 'r']) ?? 'rock'];
    const run = await session.run({ lines, topic: /play|start/i, expected: EXPECTED });
    const unread = doubt(
      'does not state its throw and the outcome in words that the grader can read',
    );
    session.record(run, EXPECTED, session.mishap(run, false) ?? unread);
  },
});

/** The share of its rounds that are right. */
function rightIn({ findings }: Attempt): number {
  return findings.filter(({ kind }) => kind === 'right').length / findings.length;
}

async function attemptsAt(way: Way, session: Session): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  const spellings = spellingsFor(way.ask, session.facts);
  const isTold = ({ outcomes }: Round): boolean => outcomes.length > 0;
  const isGame = (rounds: Round[]): boolean =>
    rounds.some(isTold) &&
    rounds.some((round) => round.named ?? round.outcomes[0] !== rounds[0].outcomes[0]);
  for (const hasComputer of [true, false]) {
    for (const spelling of spellings) {
      const table = new Table(session, way, spelling);
      const rounds = await (hasComputer ? table.againstComputer() : table.betweenPeople());
      if (!isGame(rounds) || (!hasComputer && !isBetweenPeople(rounds))) continue;
      attempts.push({
        rounds,
        hasComputer,
        findings: rounds.map((round) => findingOf(round, rounds, session)),
      });
      if (rightIn(attempts[attempts.length - 1]) === 1) return attempts;
    }
    if (attempts.length > 0) break;
  }
  return attempts;
}

function isBetweenPeople(rounds: Round[]): boolean {
  return (
    rounds.filter(({ mine, theirs, outcomes }) => mine === theirs && outcomes[0] === 'draw')
      .length === 3
  );
}

function record({ rounds, findings, hasComputer }: Attempt, session: Session): void {
  const recorded = new Set<string>();
  for (const [at, round] of rounds.entries()) {
    const key = `${round.mine} ${round.theirs} ${findings[at].kind}`;
    const sample = recorded.size < 3 ? `The player throws ${round.mine}` : undefined;
    if (!recorded.has(key))
      session.record(round.run, expectedOf(round), findings[at], {
        got: round.news.join('\n'),
        sample,
      });
    recorded.add(key);
  }
  session.checked.add('all nine pairs of throws have the right outcome');
  if (!hasComputer)
    return session.revise(doubt('is right for two people, but has no computer to play against'));
  if (pairsIn(rounds) === 9) return;
  const unthrown = THROWS.filter((one) => rounds.every(({ theirs }) => theirs !== one));
  const picksOfTwo =
    unthrown.length === 1 && rounds.every(({ run }) => run.draws.at(0)?.size === 2);
  session.revise(
    picksOfTwo
      ? wrong('the random choice is among two values, not three', `never throws ${unthrown[0]}`)
      : doubt('did not make every throw against every throw, so not every outcome was seen'),
  );
}
