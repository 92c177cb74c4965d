/**
 * Looks for wrong passes. Each right program gets one slip at a time. A mutant that still passes is
 * then run beside its original on other inputs, to see whether it behaves differently.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRight } from '../src/lib/grading/core/finding.js';
import { outputOf, type Run } from '../src/lib/grading/core/run.js';
import { useTool } from '../src/lib/grading/core/tool.js';
import { builtInExercises } from '../src/lib/grading/disk/exercises.js';
import { wordsIn } from '../src/lib/grading/dialogue/text.js';
import { checksOf } from '../src/lib/grading/engine/grade.js';
import { Models } from '../src/lib/grading/engine/models.js';
import { type Judge, Session, Stopped } from '../src/lib/grading/engine/session.js';
import { type Exercise, solutionOf } from '../src/lib/grading/exercise/exercise.js';
import { prepareJudge } from '../src/lib/grading/judges/prepare.js';
import { embeddedBackend } from '../src/lib/grading/runners/embedded/backend.js';
import { packagePath } from '../src/lib/package-root.js';
import { seededRandom, shuffled } from '../src/lib/random.js';
import type { Suite } from './measure.js';
import { WIDE_CASES } from './mutants/wide-cases.js';

interface Mutant {
  line: number;
  description: string;
  source: string;
}

/** A `wrong` one passes, and fails on other inputs. One that differs `otherwise` passes on those too. */
type Fate = 'caught' | 'wrong' | 'otherwise';

const TIMEOUT_SECONDS = 0.15;
const OTHER_SEEDS = [1, 2, 3];
/** Test programs for each exercise, beside its solution: usually, and with `--full`. */
const [FEW_PROGRAMS, MANY_PROGRAMS] = [1, 4];
const MOST_MUTANTS = 60;

const backend = embeddedBackend({ timeoutSeconds: TIMEOUT_SECONDS, jobs: 1 });
const models = new Models(backend);

export const run: Suite = async ({ only, full }) => {
  const total = { caught: 0, wrong: 0, otherwise: 0 };
  for (const exercise of builtInExercises().filter(({ folder }) => folder)) {
    if (only && !only.split(',').includes(exercise.name)) continue;
    const fates = await fatesOf(exercise, full ? MANY_PROGRAMS : FEW_PROGRAMS);
    for (const fate of fates) total[fate]++;
    const count = (wanted: Fate): number => fates.filter((fate) => fate === wanted).length;
    console.log(
      `${exercise.name}: ${count('caught')} caught, ${count('wrong')} wrong passes, ${count('otherwise')} other`,
    );
  }
  console.log(
    `Of ${total.caught + total.wrong} mutants that get the task wrong, ${total.wrong} pass.`,
  );
  console.log(`${total.otherwise} more pass and print something else, but were never found wrong.`);
  await backend.close();
};

/** Of each mutant that behaves differently. Those that pass are listed, for a person to read. */
async function fatesOf(exercise: Exercise, programs: number): Promise<Fate[]> {
  const { judge } = await prepareJudge(exercise, models);
  const { judge: wideJudge } = await prepareJudge(withWideCases(exercise), models);
  const seeds = OTHER_SEEDS.slice(0, exercise.name in WIDE_CASES ? 1 : undefined);
  const fates: Fate[] = [];
  for (const [name, source] of rightPrograms(exercise, programs)) {
    if (!(await passes(source, judge))) continue;
    const runs = await runsOf(source, wideJudge, seeds);
    const isWidelyRight = await passes(source, wideJudge, seeds[0]);
    for (const mutant of await mutantsOf(source)) {
      if (!(await passes(mutant.source, judge))) {
        fates.push('caught');
        continue;
      }
      const difference = await differenceIn(mutant.source, runs);
      if (difference === undefined) continue;
      const isWrong = isWidelyRight && !(await passes(mutant.source, wideJudge, seeds[0]));
      fates.push(isWrong ? 'wrong' : 'otherwise');
      console.log(
        `  ${fates.at(-1)}: ${name}, line ${mutant.line}: ${mutant.description}: ${difference}`,
      );
    }
  }
  return fates;
}

function withWideCases(exercise: Exercise): Exercise {
  const { plan, name } = exercise;
  const wide = (WIDE_CASES[name] ?? []).map((stdin) => ({ role: 'edge' as const, stdin }));
  return { ...exercise, plan: { ...plan, edges: [...plan.edges, ...wide] } };
}

function rightPrograms(exercise: Exercise, count: number): [name: string, source: string][] {
  const folder = packagePath('__tests__', 'programs', exercise.name);
  const names = readdirSync(folder).filter((name) => /^right-.*\.py$/.test(name));
  const chosen = shuffled(names.sort(), seededRandom(1)).slice(0, count);
  return [
    ['solution.py', solutionOf(exercise).text],
    ...chosen.map((name): [string, string] => [name, readFileSync(join(folder, name), 'utf8')]),
  ];
}

async function withSession<T>(
  source: string,
  seed: number,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const program: Session['program'] = [{ name: 'main.py', bytes: Buffer.from(source) }];
  const runner = backend.open(program);
  const session = await Session.open(runner, program, {
    backend,
    seed,
    timeoutSeconds: TIMEOUT_SECONDS,
  });
  return work(session).finally(() => runner.close());
}

async function mutantsOf(source: string): Promise<Mutant[]> {
  const all = await withSession(source, 0, ({ runner }) =>
    useTool<Mutant[]>(runner, 'mutants', source),
  );
  return shuffled(all ?? [], seededRandom(1)).slice(0, MOST_MUTANTS);
}

function passes(source: string, judge: Judge, seed = 0): Promise<boolean> {
  return withSession(source, seed, async (session) => {
    try {
      for await (const { finding } of judge(session)) if (!isRight(finding)) return false;
      return true;
    } catch (error) {
      if (error instanceof Stopped) return false;
      throw error;
    }
  });
}

/** The runs in which the program was found right. */
async function runsOf(source: string, judge: Judge, seeds: number[]): Promise<Run[]> {
  const runs = new Set<Run>();
  for (const seed of seeds) {
    for (const { run, finding } of await withSession(source, seed, (one) => checksOf(judge, one))) {
      if (run && run.options?.source === undefined && isRight(finding)) runs.add(run);
    }
  }
  return [...runs];
}

/** Spaces, signs and a whole number's ".0" do not count. */
function differenceIn(source: string, runs: Run[]): Promise<string | undefined> {
  return withSession(source, 0, async (session) => {
    for (const original of runs) {
      const [was, now] = [original, await session.replay(original)].map((one) =>
        wordsIn(outputOf(one).replace(/\.0+\b/g, '')),
      );
      if (was.join() === now.join()) continue;
      const at = Math.max(
        was.findIndex((word, index) => word !== now[index]),
        0,
      );
      const [before, after] = [was, now].map((words) =>
        words.slice(Math.max(at - 3, 0), at + 4).join(' '),
      );
      const typed = original.turns
        .map(({ line }) => line)
        .join(', ')
        .slice(0, 40);
      return `for ${typed}, "${after}" in place of "${before}"`;
    }
    return undefined;
  });
}
