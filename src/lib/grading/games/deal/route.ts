/** Which of the ways through a game opens the doors, and which of its replies picks one. */
import type { Run } from '../../backends/run.js';
import type { Session } from '../../marking/session.js';
import { questionOf } from '../../talking/prompts.js';
import { numbersIn, plainLines, withoutThousands, wordsIn } from '../../talking/text.js';
import { follow, hasCrashed, repliesOf, type Step, type Way } from './explore.js';
import { ASKS, DOOR_NAMES } from './phrases.js';

const MOST_WAYS = 6;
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
  luck: number,
): Promise<Route | undefined> {
  const richness = ({ run }: Way): number => newAmounts(run, -1);
  const likeliest = ways
    .filter(({ steps }) => steps.length > 0)
    .sort((a, b) => richness(b) - richness(a) || a.steps.length - b.steps.length);
  for (const { steps } of likeliest.slice(0, MOST_WAYS)) {
    for (const [pick, { question, replies }] of steps.entries()) {
      const isNamed = (names: string[]): boolean =>
        names.every((name) => wordsIn(question).includes(name.toLowerCase()));
      const possible = DOOR_NAMES.filter((names) => names.some((name) => replies.includes(name)));
      for (const doors of [
        ...possible.filter(isNamed),
        ...possible.filter((names) => !isNamed(names)),
      ]) {
        if (await picksDoor(session, { steps, pick, doors }, luck)) return { steps, pick, doors };
      }
    }
  }
  return undefined;
}

/** Each of three replies must bring amounts that were not seen before, or else a crash. */
async function picksDoor(session: Session, route: Route, luck: number): Promise<boolean> {
  const runs: Run[] = [];
  for (const door of route.doors)
    runs.push(await follow(session, repliesFor(route, door), { luck, isGuess: true }, true));
  const reveals = (run: Run): boolean => newAmounts(run, route.pick) > 0;
  const endings = new Set(runs.map((run) => linesAround(run, route.pick)[1].join()));
  const { question } = route.steps[route.pick];
  const isRefused = ({ turns }: Run): boolean =>
    turns.length > route.pick + 1 && questionOf(turns[route.pick + 1]) === question;
  if (runs.some(isRefused)) return false;
  const isAboutDoors = ASKS.forDoor.test(question) && !ASKS.toKeep.test(question);
  if (runs.every(reveals)) return endings.size === 3 || isAboutDoors;
  return isAboutDoors && runs.some(reveals) && runs.every((run) => reveals(run) || hasCrashed(run));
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
