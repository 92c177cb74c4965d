/** Finds the replies that take a small game past its opening questions, to where it takes the case. */
import type { Ask, Run } from '../core/run.js';
import { explore, offeredReplies, testedReplies } from '../dialogue/explore.js';
import type { Facts } from '../dialogue/facts.js';
import { questionOf } from '../dialogue/prompts.js';
import type { Script } from '../dialogue/speaker.js';
import { wordsIn } from '../dialogue/text.js';
import type { Session } from '../engine/session.js';

/** The replies to the first questions. Null types the case there, even if it sounds like small talk. */
export type Opening = (string | null)[];

interface Search {
  script: Script;
  /** What to try where nothing is offered, as at a question for a name or a limit. */
  guesses: string[];
  isGoal(run: Run, opening: Opening): boolean | Promise<boolean>;
}

const MOST_RUNS = 200;
const MOST_QUESTIONS = 8;

/** The result serves one run. */
export function withOpening(opening: Opening, script: Script): Script {
  let turn = -1;
  return {
    ...script,
    replyTo: (...asked) =>
      ++turn < opening.length ? (opening[turn] ?? undefined) : script.replyTo?.(...asked),
    isData: (...asked) => opening[turn] === null || (script.isData?.(...asked) ?? false),
  };
}

/** Every run has the seed 0. */
export async function findOpening(session: Session, search: Search): Promise<Opening | undefined> {
  const { script, guesses } = search;
  const start = { opening: [] as Opening, run: await session.run(script, { seed: 0 }) };
  if (await search.isGoal(start.run, [])) return [];
  const seen = new Set([placeOfCase(start.run)]);
  const places = explore<typeof start, Opening>(session, start, {
    maxRuns: MOST_RUNS,
    candidates({ opening, run }) {
      const asked = run.turns.slice(0, Math.min(turnOfCase(run) + 1, MOST_QUESTIONS));
      return [...asked.entries()]
        .slice(opening.length)
        .reverse()
        .flatMap(([index, turn]) => {
          const named = namedReplies(turn, session.facts);
          const replies =
            turn.role === 'data'
              ? [...named, ...guesses, ...testedReplies(session.facts)]
              : [...named, null];
          const before = asked.slice(0, index).map(({ line }) => line);
          return [...new Set(replies)].map((reply) => [...before, reply]);
        });
    },
    async follow(_, opening) {
      const run = await session.run(withOpening(opening, script), { seed: 0, isGuess: true });
      if (seen.has(placeOfCase(run))) return undefined;
      seen.add(placeOfCase(run));
      return { opening, run };
    },
  });
  for await (const { opening, run } of places) {
    if (await search.isGoal(run, opening)) return opening;
    if (run.ending.kind === 'hang') break;
  }
  return undefined;
}

/** Infinity if the program ended before it. */
export function turnOfCase({ turns }: Run): number {
  const turn = turns.findIndex(({ role }) => role === 'data');
  return turn === -1 ? Infinity : turn;
}

/** The replies that a question offers, starting with those that the program tests for. */
export function namedReplies(ask: Ask, facts: Facts): string[] {
  const words = wordsIn(questionOf(ask));
  const tested = testedReplies(facts).filter((reply) =>
    wordsIn(reply).every((word) => words.includes(word)),
  );
  const listed = words.filter((word, at) => /^\d$/.test(word) || words[at - 1] === 'or');
  const offered = offeredReplies(ask, facts);
  return [...new Set([...tested, ...(offered.includes('') ? [] : listed), ...offered])];
}

/** Without its amounts, which differ from game to game. */
export function gistOf(ask: Ask): string {
  return questionOf(ask).replace(/\d[\d,.]+/g, '');
}

/** A question that comes again is a new place only after Enter, as when each die is rolled. */
function placeOfCase(run: Run): string {
  const turn = run.turns.at(turnOfCase(run));
  if (turn === undefined) return run.ending.kind;
  const earlier = run.turns.slice(0, turnOfCase(run)).filter((one) => gistOf(one) === gistOf(turn));
  return `${gistOf(turn)} ${earlier.filter(({ line }) => line === '' || gistOf(turn) === '').length}`;
}
