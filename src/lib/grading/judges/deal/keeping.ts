/** Whether keeping the cash ends the game. */
import type { Check } from '../../core/check.js';
import { doubt, type Finding, remark, RIGHT, wrong } from '../../core/finding.js';
import { spanOver } from '../../core/output.js';
import { outputOf, type Run, type Turn } from '../../core/run.js';
import { testedReplies } from '../../dialogue/explore.js';
import { menuOf } from '../../dialogue/menus.js';
import { YES } from '../../dialogue/phrases.js';
import { asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import type { Session } from '../../engine/session.js';
import { mishapIn, textOf } from '../observing.js';
import { gistOf, namedReplies } from '../opening.js';
import { moneyIn } from './games.js';
import { GUESSES, linesAround, linesTyped, play, type Route, TO_KEEP, valuesIn } from './route.js';

const GOODBYE =
  /bye|thank|see (you|ya)|farewell|so long|take care|next time|enjoy|have an? \w+ (day|night)|come (back|again)/i;
const ABOUT = {
  name: 'keeping the cash ends the game',
  expected: 'the cash, and a goodbye',
  sample: 'Keeping the cash',
};

export async function checkKeeping(session: Session, { turns, replies }: Route): Promise<Check> {
  const { facts } = session;
  const choices = [...turns.slice(0, -1).entries()].reverse();
  const named = choices.flatMap(([at, turn]) =>
    keepRepliesTo(turn, session).map((reply) => ({ at, reply })),
  );
  // Where the word "keep" is not used, it is whichever other reply ends the game.
  const others = choices.flatMap(([at, turn]) =>
    [...namedReplies(turn, facts), ...testedReplies(facts), ...GUESSES].map((reply) => ({
      at,
      reply,
    })),
  );
  for (const { at, reply } of named.length > 0 ? named : others) {
    const run = await play(session, [...replies.slice(0, at), reply], {
      seed: 0,
      isGuess: named.length === 0,
    });
    const later = run.turns.slice(at + 1).map(gistOf);
    const doorTurn = later.indexOf(gistOf(turns[replies.length]));
    const isRefused =
      later[0] === gistOf(turns[at]) || (run.ending.kind !== 'done' && later.length === 0);
    if (named.length === 0 && (doorTurn !== -1 || isRefused)) continue;
    const goesOn = {
      ...wrong('keep-ignored'),
      output: linesAround(run, at + 1 + doorTurn)[0].at(-1),
    };
    const finding =
      doorTurn === -1 ? (mishapIn(session, run, true) ?? checkFarewell(run, at)) : goesOn;
    return { ...ABOUT, run, finding };
  }
  return { finding: doubt('keep-not-found') };
}

/** `if choice == "keep" or "Keep"` is always true, so the doors are never reached. */
export async function checkDealIgnored(
  session: Session,
  { turns }: Run,
): Promise<Check | undefined> {
  const at = turns.findIndex(
    (turn) => /\bdeal\b/i.test(questionOf(turn)) && TO_KEEP.test(questionOf(turn)),
  );
  const keep =
    at === -1
      ? undefined
      : keepRepliesTo(turns[at], session).find((reply) => /^keep$/i.test(reply));
  if (keep === undefined) return undefined;
  const before = linesTyped(turns.slice(0, at));
  const kept = await play(session, [...before, keep], { seed: 0 });
  const run = await play(session, [...before, session.spelling(['deal']) ?? 'deal'], { seed: 0 });
  const finding = { ...wrong('deal-ignored'), output: spanOver(linesAround(run, at)[1]) };
  return outputOf(kept) === outputOf(run)
    ? { run, expected: 'a choice of doors', finding }
    : undefined;
}

/** The reply that keeps the cash, if the question says which that is. */
function keepRepliesTo(turn: Turn, session: Session): string[] {
  const entry = menuOf(turn).find(({ label }) => TO_KEEP.test(label));
  if (entry) return [entry.key];
  const question = questionOf(turn);
  if (!TO_KEEP.test(question)) return [];
  const word = session.spelling(['keep', 'k']) ?? '';
  if (session.facts.compared.includes(word) && word !== '') return [word];
  const isClosed = asksYesOrNo(question) && !/\bor\b(?! no?\b)/i.test(question);
  return isClosed ? [session.spelling(YES) ?? YES[0]] : [];
}

function checkFarewell(run: Run, at: number): Finding {
  const [before, after] = linesAround(run, at);
  const paid = after.filter(({ text }) => moneyIn(text).length > 0);
  const offered = valuesIn(textOf(before)).filter((value) => value >= 100);
  if (paid.length > 0 && !moneyIn(textOf(paid)).some((amount) => offered.includes(amount)))
    return { ...wrong('keep-wrong-amount'), output: paid[0] };
  // A program that asks to play again says its goodbye later, and one in another language in other words.
  const isEnglishEnd =
    run.turns.at(-1)?.line !== null && /\b(keep|cash|deal)\b/i.test(textOf(before));
  return isEnglishEnd && !GOODBYE.test(textOf(after)) ? remark('no-goodbye') : RIGHT;
}
