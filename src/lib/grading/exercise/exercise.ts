/** An exercise is a folder: exercise.yaml, solution.py, task.md and mistakes/. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../errors.js';
import { listOf } from '../../text.js';
import { faultIn, readText, readYaml, type Yaml } from './files.js';
import { type Plan, PLAN } from './plan.js';
import { DEFAULT_SETTINGS, fillProgram, fillStatement, type Settings } from './settings.js';

export interface Exercise {
  name: string;
  title: string;
  /** Only the exam's lost project has none. */
  folder?: string;
  isBuiltIn: boolean;
  /** Its number in the final exam. */
  exam?: number;
  /** Other names that a file may have. */
  aliases: string[];
  settings: Settings;
  plan: Plan;
  /** An error that points into its exercise.yaml. */
  fault: Yaml<Plan>['fault'];
}

/** A program of the teacher's, with the settings written into it. */
export interface Model {
  file: string;
  source: string;
}

export const PLAN_FILE = 'exercise.yaml';

export function loadExercise(folder: string): Exercise {
  const { value: plan, fault } = readYaml(join(folder, PLAN_FILE), PLAN, { asTyped: true });
  const { title, names: aliases } = plan;
  const name = basename(resolve(folder));
  return {
    name,
    title,
    folder,
    isBuiltIn: false,
    aliases,
    settings: DEFAULT_SETTINGS,
    plan,
    fault,
  };
}

/** Settings that are undefined stay as they are. */
export function withSettings(exercise: Exercise, changes: Partial<Settings>): Exercise {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const own: string[] = exercise.plan.settings;
  for (const [name] of given.filter(([name]) => !own.includes(name))) {
    const others = own.length > 0 ? `only ${listOf(own, 'and')}` : 'none';
    throw new InputError(`${name} is not a setting of ${exercise.name}, which has ${others}`);
  }
  return { ...exercise, settings: { ...exercise.settings, ...Object.fromEntries(given) } };
}

/** The text of task.md, which a teacher may leave out. */
export function statementOf({ folder, settings }: Exercise): string | undefined {
  const file = folder && join(folder, 'task.md');
  return file && existsSync(file) ? fillStatement(readText(file), settings) : undefined;
}

export function solutionOf({ name, folder, settings }: Exercise): Model {
  if (folder === undefined) throw new InputError(`${name} has no solution: its text is lost`);
  const file = join(folder, 'solution.py');
  if (!existsSync(file))
    throw faultIn(file, undefined, 'it is missing: write the model answer there');
  return { file, source: fillProgram(readText(file), settings) };
}

export function mistakesOf({ folder, settings }: Exercise): Model[] {
  const place = folder && join(folder, 'mistakes');
  if (!place || !existsSync(place)) return [];
  const names = readdirSync(place).filter((name) => /^[^.].*\.py$/.test(name));
  return names.sort().map((name) => {
    const file = join(place, name);
    return { file, source: fillProgram(readText(file), settings) };
  });
}
