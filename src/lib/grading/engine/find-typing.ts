/** Finds out, on two easy cases, how a program wants its input and where it puts its answer. */
import { withoutEcho } from '../answers/echo.js';
import { labelPattern } from '../answers/label-names.js';
import { isUnreadable } from '../answers/reading.js';
import { doubt, type Finding, wrong } from '../core/finding.js';
import { menuOf } from '../dialogue/menus.js';
import { PLAYER_NAME } from '../dialogue/speaker.js';
import { plainLines } from '../dialogue/text.js';
import type { AnswerKey } from './answer-key.js';
import { type Attempt, attempt, best, concluding, isAllRight, noValueIn } from './attempt.js';
import { idleCause, isOverLimit } from './endings.js';
import { guessReplies } from './guess-replies.js';
import { onOwnValues } from './own-values.js';
import type { Session } from './session.js';
import type { Typing } from './typing.js';

/** The first attempt in which both easy cases are right, or else the one that came closest. */
export async function findTyping(key: AnswerKey, session: Session): Promise<Attempt> {
  const direct: Attempt[] = [];
  for (const typing of directTypings(key, session, direct)) {
    const tried = await attempt(key, session, typing);
    if (isAllRight(tried)) return tried;
    if (typing.shape.doubt === undefined) direct.push(tried);
    if (tried.answers.some(({ run }) => run.turns.length === 0 || isOverLimit(run))) break;
  }
  const guessed = await (session.converses ? guessReplies : guessOpening)(key, session, direct);
  const typed = guessed ?? best(direct);
  const mayNotAsk = key.exercise.plan.asking === 'optional' && !typed.isUnderstood;
  const own = mayNotAsk ? await onOwnValues(key, session, typed) : undefined;
  const closest = own ?? typed;
  if (isAllRight(closest)) return closest;
  if (closest.isUnderstood) return unlessRandom(key, session, closest);
  if (own !== undefined || !direct.every((one) => doesNothing(one, session))) return closest;
  return concluding(closest, idleFinding(closest, session));
}

function idleFinding({ answers }: Attempt, { facts }: Session): Finding {
  const [first, second] = answers.map(({ run }) => run.closing.trim());
  const cause = idleCause(plainLines(first), facts);
  if (first === '') return wrong('silent', {}, cause);
  return noValueIn(first) ?? wrong(first === second ? 'same-output' : 'input-unchanged', {}, cause);
}

/** Each shape as it is, and then one label at a time if the attempts so far were offered those. */
function* directTypings(key: AnswerKey, { facts }: Session, sofar: Attempt[]): Generator<Typing> {
  const shapes = key.shapes(facts);
  for (const shape of shapes) yield { shape };
  const menus = sofar.flatMap(({ answers }) => answers[0].run.turns.flatMap(menuOf));
  const choices = [...facts.compared, ...menus.map(({ label }) => label)];
  const parts = key.labels.filter((label) =>
    choices.some((one) => labelPattern([label]).test(one)),
  );
  for (const shape of parts.length > 1 ? shapes : []) yield { shape, part: parts[0] };
}

/** Questions that cannot be heard are answered blind, which counts only if it brings right answers. */
async function guessOpening(key: AnswerKey, session: Session): Promise<Attempt | undefined> {
  const [usual] = key.shapes(session.facts);
  for (const opening of [PLAYER_NAME, '1']) {
    const tried = await attempt(key, session, {
      shape: { lines: (stdin) => [opening, ...usual.lines(stdin)] },
    });
    if (isAllRight(tried)) return tried;
  }
  return undefined;
}

/** Mastermind or Yatzee written as a game answers its own secret or dice, and not ours. */
function unlessRandom(key: AnswerKey, { converses, facts }: Session, found: Attempt): Attempt {
  const draws = converses
    ? found.answers[0].run.draws.length > 0
    : facts.imports.includes('random');
  return draws && !key.hooks.needsChance ? concluding(found, doubt('own-random-values')) : found;
}

/** Whether it takes the case, and ends with nothing to show that could be an answer or a refusal. */
function doesNothing({ answers }: Attempt, { facts, converses }: Session): boolean {
  const isPlain = answers.every(
    ({ run, reading }) =>
      isUnreadable(reading) &&
      run.ending.kind === 'done' &&
      run.turns.length > 0 &&
      run.turns.every(({ role }) => role === 'data') &&
      run.stderr === '' &&
      Object.keys(run.files).length === 0,
  );
  const isSilent = answers.every(({ run }) => run.closing.trim() === '');
  const closings = answers.map(({ input, run }) => withoutEcho({ input, text: run.closing }));
  return converses && isPlain && (isSilent || (!facts.hasBranches && new Set(closings).size === 1));
}
