/** Finds every way through a game by trying replies, with the same seed each time. */
import type { Ask, Run, Speaker } from '../../core/run.js';
import type { RunTerms, Session } from '../legacy.js';
import { asksForEnter, questionOf } from '../../dialogue/prompts.js';
import { candidatesFor } from './candidates.js';
import { ASKS } from './phrases.js';

export const PLAYABLE = 'a game that plays without a crash';
/** No program expects this, so what it does with it is what it does with any reply it does not know. */
const NONSENSE = 'zqzq';
const MOST_STEPS = 16;
const MOST_RUNS = 600;
/** A run that goes over a limit may have taken the whole time-out. */
const COST_OF_A_HANG = 150;
const MISREAD = /^(Value|Key)Error$/;

export interface Step {
  question: string;
  /** The replies that all have the same effect. The first is the one to type. */
  replies: string[];
  /** Whether some other reply has another effect. */
  isChoice: boolean;
  /** Whether it is what becomes of a bad reply, where the good ones are known. */
  isStray: boolean;
}

export interface Way {
  steps: Step[];
  run: Run;
}

export function repliesOf(steps: Step[]): string[] {
  return steps.map(({ replies }) => replies[0]);
}

/** Types the replies, then Enter at any further pause if `goesOn`, and then leaves. */
export function follow(
  session: Session,
  replies: string[],
  terms: Partial<RunTerms>,
  goesOn = false,
): Promise<Run> {
  let turn = 0;
  const speaker: Speaker = (ask) => {
    const line = replies.at(turn++);
    if (line !== undefined) return { line, role: 'data' };
    const question = questionOf(ask);
    const isPause =
      goesOn && turn <= MOST_STEPS && asksForEnter(question) && !ASKS.toPlayAgain.test(question);
    return isPause ? { line: '', role: 'aside' } : { line: null, role: 'leave' };
  };
  return session.talk(speaker, { expected: PLAYABLE, ...terms });
}

export async function explore(session: Session, seed: number): Promise<Way[]> {
  const ways: Way[] = [];
  let budget = MOST_RUNS;
  const attempt = async (replies: string[]): Promise<Run> => {
    const run = await follow(session, replies, { seed, isGuess: true });
    budget -= run.ending.kind === 'hang' ? COST_OF_A_HANG : 1;
    return run;
  };

  async function branchesAt(ask: Ask, typed: string[]): Promise<Way[]> {
    const question = questionOf(ask);
    const { offered, others } = candidatesFor(session.facts, ask);
    const unknown = await attempt([...typed, NONSENSE]);
    const usual = effectOf(unknown, typed.length);
    const effects = new Map<string, { replies: string[]; run: Run }>();
    for (const reply of [...offered, ...others]) {
      const isOffered = offered.includes(reply);
      // Guesses are not needed where the replies on offer already lead different ways.
      const isSettled = reply === others[0] && effects.size > 2;
      if (isSettled || (effects.size > 0 && budget <= 0)) break;
      const run = await attempt([...typed, reply]);
      const effect = effectOf(run, typed.length);
      const key = effect === usual.replaceAll(NONSENSE, reply.toLowerCase()) ? usual : effect;
      if (!isOffered && effects.size > 0 && key !== usual && hasCrashed(run)) continue;
      effects.set(key, {
        run,
        ...effects.get(key),
        replies: [...(effects.get(key)?.replies ?? []), reply],
      });
    }
    const fallback = effects.get(usual);
    effects.delete(usual);
    const known = [...effects.values()];
    const isDeadEnd = known.length > 0 && isRefusal(unknown, typed.length);
    const all = fallback && !isDeadEnd ? [...known, fallback] : known;
    return all.map((branch) => {
      const isStray = branch === fallback && known.length > 1;
      const isChoice = known.length > 0;
      return { steps: [{ question, replies: branch.replies, isChoice, isStray }], run: branch.run };
    });
  }

  async function walk({ steps, run }: Way): Promise<void> {
    const ask = run.turns.at(steps.length);
    const question = ask && questionOf(ask);
    const isRound = steps.some(
      (step) => step.isChoice && wordsOf(step.question) === wordsOf(question ?? ''),
    );
    if (
      !ask ||
      isRound ||
      steps.length === MOST_STEPS ||
      (steps.length > 1 && ASKS.toPlayAgain.test(question ?? ''))
    )
      return void ways.push({ steps, run });
    if (budget <= 0) return;
    for (const branch of await branchesAt(ask, repliesOf(steps)))
      await walk({ steps: [...steps, ...branch.steps], run: branch.run });
  }

  await walk({ steps: [], run: await attempt([]) });
  return ways;
}

/** All that comes of the reply to one question, up to the next. */
function effectOf({ turns, closing, ending }: Run, turn: number): string {
  const next = turns.at(turn + 1);
  const end = ending.kind === 'crash' ? `${ending.error} ${ending.location?.line}` : ending.kind;
  return (next ? `${next.said}${next.prompt}` : `${closing}${end}`).toLowerCase();
}

/** In a second game the same question may name another amount. */
function wordsOf(question: string): string {
  return question.replace(/[\d,]+/g, '');
}

function isRefusal({ turns, ending }: Run, turn: number): boolean {
  if (turns.length > turn + 1) return questionOf(turns[turn + 1]) === questionOf(turns[turn]);
  return ending.kind === 'crash' ? MISREAD.test(ending.error) : ending.kind !== 'done';
}

/** By itself, and not because its input ended. */
export function hasCrashed({ turns, ending }: Run): boolean {
  return ending.kind !== 'done' && turns.at(-1)?.line !== null;
}

/** Whether a crash may only mean that a reply was of the wrong kind. */
export function mayBeMisread({ ending }: Run): boolean {
  return ending.kind === 'crash' && MISREAD.test(ending.error);
}
