/** Rock Paper Scissors: all nine pairs of throws, however the throws are typed and shown. */
import { rpsOutcome, THROWS } from '../../../exercises/rps.js';
import { listOf } from '../../../text.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, type Finding, isRight, wrong } from '../../core/finding.js';
import { spanOfTexts } from '../../core/output.js';
import { mishapOf } from '../../engine/endings.js';
import type { Judge, Session } from '../../engine/session.js';
import { tokensIn } from '../duel/claims.js';
import { gamesIn } from '../duel/opening.js';
import type { Opening } from '../duel/play.js';
import { findingOf } from './findings.js';
import { ASKS_HOW_MANY } from './phrases.js';
import { spellingsFor } from './spellings.js';
import { outcomeOf, pairsIn, type Round, Table, throwThatFits } from './table.js';
import { readRounds, throwOf } from './words.js';

/** The rounds played with one way of typing, and what each came to. */
interface Attempt {
  table: Table;
  rounds: Round[];
  findings: Finding[];
  hasComputer: boolean;
}

const SAMPLES = 3;
const EXPECTED = "the computer's throw, and who won";
const SAID = { win: 'the player wins', lose: 'the player loses', draw: 'a draw' };

export const rps: Judge = async function* (session) {
  const games = gamesIn(session, {
    // A match of several rounds keeps its summary away from the first.
    repliesTo: (question) => (ASKS_HOW_MANY.test(question) ? ['5', '3'] : []),
    gameAt: (opening) => bestAttemptAt(opening, session),
  });
  for await (const attempt of games) {
    yield* checksOf(attempt, session);
    return;
  }
  const script = { lines: [session.spelling(['rock', 'r']) ?? 'rock'], topic: /play|start/i };
  const run = await session.run(script, { seed: session.seed, ifStopped: { expected: EXPECTED } });
  yield {
    run,
    expected: EXPECTED,
    finding: mishapOf(run, session, false) ?? doubt('round-unread'),
  };
};

async function bestAttemptAt(opening: Opening, session: Session): Promise<Attempt | undefined> {
  // A reply that was a throw has started the game already.
  if (opening.steps.some(({ reply }) => throwOf(reply.toLowerCase()))) return undefined;
  const shareRight = ({ findings }: Attempt): number =>
    findings.filter(isRight).length / findings.length;
  let best: Attempt | undefined;
  for (const hasComputer of [true, false]) {
    for (const spelling of spellingsFor(opening.ask, session.facts)) {
      const table = new Table(session, opening, spelling);
      const rounds = await (hasComputer ? table.againstComputer() : table.betweenPeople());
      const varies = rounds.some(
        (round) => round.named ?? outcomeOf(round) !== outcomeOf(rounds[0]),
      );
      if (!varies || !rounds.some(outcomeOf)) continue;
      const findings = rounds.map((round) => findingOf(round, rounds, session));
      const attempt = { table, rounds, findings, hasComputer };
      if (shareRight(attempt) === 1) return attempt;
      if (best === undefined || shareRight(attempt) > shareRight(best)) best = attempt;
    }
    if (best) return best;
  }
  return undefined;
}

async function* checksOf(attempt: Attempt, session: Session): AsyncGenerator<Check> {
  const { table, rounds, findings, hasComputer } = attempt;
  const seen = new Set<string>();
  for (const [at, { mine, theirs, run }] of rounds.entries()) {
    const finding = findings[at];
    const key = `${mine} ${theirs} ${finding.code}`;
    const sample = seen.size < SAMPLES ? `The player throws ${mine}` : undefined;
    const outcome = theirs && `${SAID[rpsOutcome(mine, theirs)]}: ${mine} against ${theirs}`;
    if (!seen.has(key))
      yield {
        run,
        finding,
        sample,
        expected: (finding.code !== 'throw-hidden' && outcome) || EXPECTED,
      };
    seen.add(key);
  }
  if (findings.some(({ verdict }) => verdict === 'fail')) return;
  // Where the computer's throw cannot be read, no one round can be called wrong, but three can.
  const unfit = rounds.find(
    ({ theirs, column }) =>
      !theirs && column.filter(outcomeOf).length === 3 && !throwThatFits(column),
  );
  const [rock, paper, scissors] = (unfit?.column ?? []).map(
    (one) => outcomeOf(one)?.replace('lose', 'loss') ?? '',
  );
  if (unfit) yield { finding: wrong('outcomes-fit-nothing', { rock, paper, scissors }) };
  if (!findings.every(isRight)) return;
  if (!hasComputer) {
    yield { run: rounds[0].run, finding: doubt('no-computer') };
    return;
  }
  if (pairsIn(rounds) < 9) {
    yield { finding: ofMissingPairs(rounds, session) };
    return;
  }
  yield* checkLaterRounds(table, rounds);
  yield covered("the computer's throw is shown, and varies");
  yield covered('all nine pairs of throws have the right result');
}

/** A program in another language may seed its choice from the clock, and so repeat it. */
function ofMissingPairs(rounds: Round[], { converses }: Session): Finding {
  const count = rounds.length;
  const unthrown = THROWS.filter((one) => rounds.every(({ theirs }) => theirs !== one));
  const pairs = pairsIn(rounds);
  if (!converses || (unthrown.length === 0 && pairs > 3))
    return doubt('pairs-unseen', { count, pairs });
  if (unthrown.length === 0) return wrong('throw-follows', { count });
  const isOfTwo = rounds.every(({ run }) => run.draws.at(0)?.size === 2);
  const detail = { count, throws: listOf(unthrown) };
  return wrong('throw-never-made', detail, isOfTwo ? { code: 'choice-of-two' } : undefined);
}

/** A throw that is chosen before the loop varies from run to run, but not from round to round. */
async function* checkLaterRounds(table: Table, rounds: Round[]): AsyncGenerator<Check> {
  const later = [await table.round('10', 0), await table.round('102', 0)];
  const { run, turns, screens } = later[1];
  const [second, third] = readRounds([...later, ...rounds]);
  const { theirs } = rounds[0];
  if (run.draws.length !== 1 || screens.length < 4) return;
  if (second.named !== theirs || third.named !== theirs) return;
  const shown = third.news.filter((line) =>
    tokensIn(line).some((word) => throwOf(word) === theirs),
  );
  const output = spanOfTexts(run, shown.slice(0, 1), turns.at(-1));
  const finding = { ...wrong('throw-repeated', {}, { code: 'chosen-once' }), output };
  yield { run, finding, expected: 'a new choice in each round' };
}
