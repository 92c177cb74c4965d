/** Which of the ways through a game opens the doors, and which of its replies picks one. */
import type { Run } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { questionOf } from '../../dialogue/prompts.js';
import { numbersIn, plainLines, withoutThousands, wordsIn } from '../../dialogue/text.js';
import { follow, hasCrashed, repliesOf, type Step, type Way } from './explore.js';
import { ASKS, DOOR_NAMES } from './phrases.js';

const MOST_WAYS = 6;
const BEST_FIT = 3;
const MOST_LINES = 300;
/** The least that a door can hide, other than nothing. */
const LEAST_PRIZE = 10;

export interface Route {
  steps: Step[];
  /** Which step picks the door. */
  pick: number;
  doors: string[];
}

/** What was shown up to a question, and after the reply to it. */
export function linesAround(
  { turns, closing }: Run,
  turn: number,
): [before: string[], after: string[]] {
  const texts = turns.map(({ said, prompt }) => `${said}${prompt}`);
  const end = turns.findIndex(({ line }) => line === null);
  const shown = end === -1 ? [...texts, closing] : texts.slice(0, end + 1);
  const linesOf = (some: string[]): string[] =>
    plainLines(some.join('\n')).slice(0, MOST_LINES).map(withoutThousands);
  return [linesOf(shown.slice(0, turn + 1)), linesOf(shown.slice(turn + 1))];
}

export function repliesFor({ steps, pick }: Route, door: string): string[] {
  return repliesOf(steps).with(pick, door);
}

export async function findRoute(
  session: Session,
  ways: Way[],
  seed: number,
): Promise<Route | undefined> {
  const richness = ({ run }: Way): number => newAmounts(run, -1);
  const likeliest = ways
    .filter(({ steps }) => steps.length > 0)
    .sort((a, b) => richness(b) - richness(a) || a.steps.length - b.steps.length);
  for (const { steps } of likeliest.slice(0, MOST_WAYS)) {
    let best: { route: Route; fit: number } | undefined;
    // From the end, since a name that is repeated also makes three games differ.
    for (const route of routesAlong(steps)) {
      const fit = await fitOf(session, route, seed);
      if (fit > (best?.fit ?? 0)) best = { route, fit };
      if (fit === BEST_FIT) break;
    }
    if (best) return best.route;
  }
  return undefined;
}

function routesAlong(steps: Step[]): Route[] {
  return [...steps.entries()].reverse().flatMap(([pick, { question, replies }]) => {
    const asked = wordsIn(question);
    const isNamed = (names: string[]): number =>
      Number(names.flatMap(wordsIn).every((word) => asked.includes(word)));
    return (
      DOOR_NAMES.filter((names) => names.some((name) => replies.includes(name)))
        // Unless the question says so, doors that count from 0 are an index that is off by one.
        .filter((names) => names[0] !== '0' || isNamed(names))
        .sort((a, b) => isNamed(b) - isNamed(a))
        .map((doors) => ({ steps, pick, doors }))
    );
  });
}

/** Each of three replies must bring new amounts. It fits best if they differ and it speaks of doors. */
async function fitOf(session: Session, route: Route, seed: number): Promise<number> {
  const { steps, pick, doors } = route;
  const { question } = steps[pick];
  const isAboutDoors = ASKS.forDoor.test(question) && !ASKS.toKeep.test(question);
  const reveals = (run: Run): boolean => newAmounts(run, pick) > 0;
  const runs: Run[] = [];
  for (const door of doors) {
    const run = await follow(session, repliesFor(route, door), { seed, isGuess: true }, true);
    const next = run.turns.at(pick + 1);
    if (next && questionOf(next) === question) return 0;
    if (!reveals(run) && !(isAboutDoors && hasCrashed(run))) return 0;
    runs.push(run);
  }
  const endings = new Set(runs.map((run) => linesAround(run, pick)[1].join()));
  if (!runs.every(reveals)) return runs.some(reveals) ? 2 : 0;
  return 2 * Number(endings.size === doors.length) + Number(isAboutDoors);
}

function newAmounts(run: Run, turn: number): number {
  const [before, after] = linesAround(run, turn).map((lines) =>
    numbersIn(lines.join('\n')).map(Number),
  );
  const old = new Set(before);
  return new Set(
    after.filter((number) => !old.has(number) && (number >= LEAST_PRIZE || number === 0)),
  ).size;
}
