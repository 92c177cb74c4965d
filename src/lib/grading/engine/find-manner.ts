/** Finds out, on two easy cases, how a program wants its input and where it puts its answer. */
import { withoutEcho } from '../answers/echo.js';
import { ABSENT, doubt, wrong } from '../answers/finding.js';
import { labelPattern } from '../answers/label-names.js';
import { menuOf } from '../dialogue/menus.js';
import { ASKS } from '../dialogue/phrases.js';
import { questionOf } from '../dialogue/prompts.js';
import { PLAYER_NAME } from '../dialogue/speaker.js';
import { plainLines } from '../dialogue/text.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { findDetour } from './detours.js';
import { isFixedText, overLimit } from './endings.js';
import type { Typing } from './manner.js';
import { onOwnValues } from './own-values.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

/** The first manner in which both easy cases are right, or else the one that came closest. */
export async function findManner(quiz: Quiz, session: Session): Promise<Attempt> {
  const attempts: Attempt[] = [];
  for (const typing of typings(quiz, session, attempts)) {
    const tried = await attempt(quiz, session, typing, typing.literal);
    if (isAllRight(tried)) return tried;
    if (typing.shape.doubt === undefined) attempts.push(tried);
    if (tried.tries.some(({ run }) => run.turns.length === 0 || overLimit(run, 0))) break;
  }
  const blind = session.converses ? undefined : await answeredBlind(quiz, session);
  const typed = blind ?? (await findDetour(quiz, session, attempts)) ?? best(attempts);
  const own =
    quiz.plan.asking === 'optional' && !typed.isUnderstood
      ? await onOwnValues(quiz, session, typed)
      : undefined;
  const closest = own ?? typed;
  if (isAllRight(closest)) return closest;
  if (closest.isUnderstood) return unlessRandom(quiz, session, closest);
  if (own !== undefined || !attempts.every((one) => doesNothing(one, session))) return closest;
  const problem =
    closest.tries[0].text === '' ? 'prints no answer' : 'prints the same whatever the input';
  return concluding(closest, wrong(idleCause(session, closest.tries[0].text), problem));
}

function* typings(quiz: Quiz, session: Session, attempts: Attempt[]): Generator<Typing> {
  const shapes = quiz.shapes(session.facts);
  for (const shape of shapes) yield { shape };
  const turns = attempts.flatMap(({ tries }) => tries[0].run.turns);
  if (turns.some((turn) => turn.role === 'aside' && !ASKS.yesOrNo.test(questionOf(turn)))) {
    for (const shape of shapes) yield { shape, literal: true };
  }
  const choices = [...session.facts.compared, ...turns.flatMap(menuOf).map(({ label }) => label)];
  if (
    quiz.labels.filter((label) => choices.some((one) => labelPattern([label]).test(one))).length > 1
  ) {
    for (const shape of shapes) yield { shape, isTour: true };
  }
}

/** Questions that cannot be heard are answered blind, which counts only if it brings right answers. */
async function answeredBlind(quiz: Quiz, session: Session): Promise<Attempt | undefined> {
  const [shape] = quiz.shapes(session.facts);
  for (const opening of [PLAYER_NAME, '1']) {
    const typing: Typing = { shape: { lines: (question) => [opening, ...shape.lines(question)] } };
    const tried = await attempt(quiz, session, typing);
    if (isAllRight(tried)) return tried;
  }
  return undefined;
}

/** Mastermind or Yatzee written as a game answers its own secret or dice, and not ours. */
function unlessRandom(quiz: Quiz, { converses, facts }: Session, found: Attempt): Attempt {
  const draws = converses ? found.tries[0].run.draws.length > 0 : facts.imports.includes('random');
  if (quiz.needsChance || !draws) return found;
  return concluding(
    found,
    doubt('does not answer the easy cases, and may work on random values of its own'),
  );
}

/** Whether it takes the case, and ends with nothing to show that could be an answer or a refusal. */
function doesNothing({ tries }: Attempt, { facts, converses }: Session): boolean {
  const isPlain = tries.every(
    ({ run, finding }) =>
      finding === ABSENT &&
      run.ending.kind === 'done' &&
      run.turns.length > 0 &&
      run.turns.every(({ role }) => role === 'data') &&
      run.stderr === '' &&
      Object.keys(run.files).length === 0,
  );
  const isSilent = tries.every(({ run }) => run.closing.trim() === '');
  const closings = tries.map(({ question, run }) => withoutEcho({ question, text: run.closing }));
  return converses && isPlain && (isSilent || (!facts.hasBranches && new Set(closings).size === 1));
}

function idleCause({ facts }: Session, text: string): string | undefined {
  if (isFixedText(plainLines(text), facts)) return 'the answer is hard-coded';
  const { functions } = facts;
  const dropped = functions.find(({ isResultDropped }) => isResultDropped);
  if (dropped) return `what ${dropped.name}() returns is thrown away: print it`;
  const uncalled = functions.find(({ isCalled }) => !isCalled);
  return uncalled && `${uncalled.name}() is defined, but never called`;
}
