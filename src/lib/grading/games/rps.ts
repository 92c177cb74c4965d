import { type Outcome, rpsOutcome, type Throw, THROWS } from '../../exercises/rps.js';
import { doubt, type Finding, RIGHT, wrong } from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import { answerLines } from '../talking/replies.js';
import { type Facts, spellingIn } from '../talking/facts.js';
import { menuOf } from '../talking/menus.js';
import type { Ask } from '../backends/run.js';

const GAMES = 45;
const GAMES_TYPED_AHEAD = 18;
const RIVAL = String.raw`(?:computer|cpu|ai|i|opponent|bot|pc|comp|machine|python)`;
const THROW = /\b(rock|paper|scissor)s?\b/gi;
const RIVALS_THROW = new RegExp(
  String.raw`\b${RIVAL}\b(?:'s)?(?: \w+){0,3}?\W+(rock|paper|scissor)`,
  'i',
);
const PLAYER = "(?:you|player|user|human)(?:'ve| have| has)?";
const [WINS, LOSES] = ['(?:wins?|won)', '(?:loo?ses?|lost)'];
const OUTCOME_WORDS: Record<Outcome, string> = {
  win: `${PLAYER} ${WINS}|${RIVAL} ${LOSES}`,
  lose: `${PLAYER} ${LOSES}|${RIVAL}(?: has)? ${WINS}`,
  draw: 'tied?|draw',
};
const SAID: Record<Outcome, string> = {
  win: 'the player wins',
  lose: 'the player loses',
  draw: 'a draw',
};

export const rubric = (): Rubric => ({
  async examine(session) {
    const rounds = new Set<string>();
    const rivals = new Set<Throw>();
    for (let game = 0; game < (session.converses ? GAMES : GAMES_TYPED_AHEAD); game++) {
      const mine = THROWS[game % THROWS.length];
      const run = await session.run({
        lines: [(ask) => spell(mine, ask, session.facts)],
        topic: /play|start/i,
        replyTo,
        isData: asksForThrow,
        expected: 'an outcome that fits the throws',
      });
      const { theirs, finding, expected } = read(answerLines(run).join('\n'), mine);
      const mishap = session.mishap(run, rivals.size > 0);
      if (mishap !== undefined) return session.record(run, expected, mishap);
      const round = `${mine} ${theirs} ${finding.kind}`;
      if (!rounds.has(round)) session.record(run, expected, finding);
      rounds.add(round);
      if (theirs === undefined && rivals.size === 0) return;
      if (theirs !== undefined) rivals.add(theirs);
    }
    if (rivals.size === 1)
      session.revise(doubt('always opens with the same throw, so not every outcome was seen'));
  },
});

function replyTo(question: string): string | undefined {
  return /how many|number of (rounds|games)|best of/i.test(question) ? '1' : undefined;
}

function asksForThrow(question: string, ask: Ask): boolean {
  const listsThrows =
    /rock.*paper.*scissors/i.test(question) && !/to play|ready|enter to/i.test(question);
  return listsThrows || menuOf(ask).some(({ label }) => /^rock/i.test(label));
}

/** A throw as this program wants it: a menu's key, a word or an initial. */
function spell(mine: Throw, ask: Ask, facts: Facts): string {
  const entry = menuOf(ask).find(({ label }) => label.toLowerCase().startsWith(mine.slice(0, 4)));
  const wantsInitials = /\br\W{1,4}p\W{1,6}(or\W+)?s\b|[([]r[)\]]/i.test(ask.said + ask.prompt);
  const words = wantsInitials ? [mine[0], mine] : [mine, mine[0]];
  return entry?.key ?? spellingIn(facts, words) ?? words[0];
}

function read(text: string, mine: Throw): { theirs?: Throw; expected: string; finding: Finding } {
  // A number after the words makes them a score, not this round's outcome.
  const isClaimed = (outcome: Outcome): boolean =>
    new RegExp(String.raw`\b(${OUTCOME_WORDS[outcome]})\b(?![ :=-]{0,3}\d)`, 'i').test(text);
  const claims = (['win', 'lose', 'draw'] as const).filter(isClaimed);
  const theirs = rivalsThrow(text, mine, claims[0]);
  if (theirs === undefined || claims.length !== 1) {
    const finding = doubt(
      'does not state its throw and the outcome in words that the grader can read',
    );
    return { expected: 'both throws and the outcome', finding };
  }
  const outcome = rpsOutcome(mine, theirs);
  const cause = 'rock beats scissors, scissors beat paper, and paper beats rock';
  const finding = claims[0] === outcome ? RIGHT : wrong(cause, 'states the wrong outcome');
  return { theirs, expected: `${SAID[outcome]}: ${mine} against ${theirs}`, finding };
}

/** The throw that it says it made, or else the one other throw that it names. */
function rivalsThrow(text: string, mine: Throw, claim?: Outcome): Throw | undefined {
  const asThrow = (word: string): Throw | undefined =>
    THROWS.find((name) => name[0] === word[0].toLowerCase());
  const told = text.replace(new RegExp(`\\b${RIVAL} (${WINS}|${LOSES})`, 'gi'), '');
  const [words, stated] = RIVALS_THROW.exec(told) ?? [];
  // "I predicted rock" is about our throw.
  if (words !== undefined && !/predict|guess|expect|knew|think|thought/i.test(words))
    return asThrow(stated);
  if (/predict|expect/i.test(text)) return undefined;

  const named = [...text.matchAll(THROW)].map(([word]) => asThrow(word));
  const others = [...new Set(named)].filter((name) => name !== mine);
  if (others.length > 0) return others.length === 1 ? others[0] : undefined;
  return named.length > 1 || claim === 'draw' ? mine : undefined;
}
