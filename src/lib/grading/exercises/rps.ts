import { type Outcome, rpsOutcome, type Throw, THROWS } from '../../exercises/rps.js';
import { doubt, type Finding, RIGHT, wrong } from '../marking/finding.js';
import type { Rubric } from '../marking/rubric.js';
import { answerLines } from '../reading/answer.js';
import { menuOf } from '../talking/menus.js';
import { spellingIn } from '../talking/prompts.js';
import type { Ask } from '../running/run.js';

const GAMES = 45;
const GAMES_TYPED_AHEAD = 18;
const RIVAL = String.raw`(?:computer|cpu|ai|i|opponent|bot|pc|comp|machine|python)`;
const THROW = /\b(rock|paper|scissor)s?\b/gi;
const RIVALS_THROW = new RegExp(
  String.raw`\b${RIVAL}\b(?:'s)?(?: \w+){0,3}?\W+(rock|paper|scissor)`,
  'i',
);
// A number after the words makes them a score, not this round's outcome.
const OUTCOMES: [Outcome, RegExp][] = [
  [
    'win',
    new RegExp(
      String.raw`\b((you|player|user|human)('ve| have| has)? (wins?|won)|${RIVAL} (loses?|lost))\b(?!\W{0,3}\d)`,
      'i',
    ),
  ],
  [
    'lose',
    new RegExp(
      String.raw`\b((you|player|user|human)('ve| have| has)? (loo?ses?|lost)|${RIVAL}( has)? (wins?|won))\b(?!\W{0,3}\d)`,
      'i',
    ),
  ],
  ['draw', /\b(tied?|draw)\b(?!\W{0,3}\d)/i],
];
const SAID: Record<Outcome, string> = {
  win: 'the player wins',
  lose: 'the player loses',
  draw: 'a draw',
};

export const rubric: Rubric = {
  async examine(session) {
    const rounds = new Set<string>();
    const rivals = new Set<Throw>();
    for (let game = 0; game < (session.converses ? GAMES : GAMES_TYPED_AHEAD); game++) {
      const mine = THROWS[game % THROWS.length];
      const run = await session.run({
        lines: [(ask) => spell(mine, ask, session.source)],
        topic: /play|start/i,
        replyTo: (question) =>
          /how many|number of (rounds|games)|best of/i.test(question) ? '1' : undefined,
        isData: (_, ask) =>
          menuOf(ask).some(({ label }) => /^rock/i.test(label)) ||
          (/rock.*paper.*scissors.*[:?)]\s*$/i.test(ask.prompt) &&
            !/play|ready|enter to/i.test(ask.prompt)),
        expected: 'an outcome that fits the throws',
      });
      const { theirs, finding, expected } = read(answerLines(run).join('\n'), mine);
      const mishap = session.mishap(run, rivals.size > 0);
      if (mishap !== undefined || !rounds.has(`${mine} ${theirs} ${finding.kind}`))
        session.record(run, expected, mishap ?? finding);
      if (mishap !== undefined || (theirs === undefined && rivals.size === 0)) return;
      rounds.add(`${mine} ${theirs} ${finding.kind}`);
      if (theirs !== undefined) rivals.add(theirs);
    }
    if (rivals.size === 1)
      session.revise(doubt('always opens with the same throw, so not every outcome was seen'));
  },
};

/** A throw as this program wants it: a menu's key, a word or an initial. */
function spell(mine: Throw, ask: Ask, source: string): string {
  const entry = menuOf(ask).find(({ label }) => label.toLowerCase().startsWith(mine.slice(0, 4)));
  const wantsInitials = /\br\W{1,4}p\W{1,6}(or\W+)?s\b|[([]r[)\]]/i.test(ask.said + ask.prompt);
  const words = wantsInitials ? [mine[0], mine] : [mine, mine[0]];
  return entry?.key ?? spellingIn(source, words) ?? words[0];
}

function read(text: string, mine: Throw): { theirs?: Throw; expected: string; finding: Finding } {
  const asThrow = (word: string): Throw | undefined =>
    THROWS.find((name) => name[0] === word[0].toLowerCase());
  const named = [...text.matchAll(THROW)].map(([word]) => asThrow(word));
  const others = new Set(named.filter((name) => name !== mine));
  const stated = /predict|guess|expect/i.test(text)
    ? undefined
    : RIVALS_THROW.exec(
        text.replace(new RegExp(`${RIVAL} (wins?|won|loses?|lost)`, 'gi'), ''),
      )?.[1];
  const claims = OUTCOMES.filter(([, words]) => words.test(text)).map(([outcome]) => outcome);
  const inferred =
    others.size === 1
      ? [...others][0]
      : others.size === 0 && (named.length > 1 || claims[0] === 'draw')
        ? mine
        : undefined;
  const theirs = stated === undefined ? inferred : asThrow(stated);
  if (theirs === undefined || claims.length !== 1) {
    return {
      expected: 'both throws and the outcome',
      finding: doubt('does not state its throw and the outcome in words that the grader can read'),
    };
  }
  const outcome = rpsOutcome(mine, theirs);
  const expected = `${SAID[outcome]}: ${mine} against ${theirs}`;
  const cause = 'rock beats scissors, scissors beat paper, and paper beats rock';
  return {
    theirs,
    expected,
    finding: claims[0] === outcome ? RIGHT : wrong(cause, 'states the wrong outcome'),
  };
}
