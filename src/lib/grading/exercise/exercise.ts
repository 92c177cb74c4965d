/** An exercise is a folder: exercise.yaml, solution.py, task.md, mistakes/ and data/. */
import { InputError } from '../../errors.js';
import { listOf } from '../../text.js';
import type { Case } from '../core/case.js';
import { type Plan, PLAN } from './plan.js';
import { DEFAULT_SETTINGS, fillProgram, fillStatement, type Settings } from './settings.js';
import { faultIn, parseYaml, type TextFile, type Yaml } from './yaml.js';

export interface Exercise {
  name: string;
  title: string;
  /** By their names in its folder, such as `mistakes/adds.py`. */
  files: Record<string, TextFile>;
  /** Where they were read from. */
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

/** The solution or a mistake. */
export interface Model extends TextFile {
  /** The texts that lie beside it, by name. */
  data: Record<string, string>;
}

export const PLAN_FILE = 'exercise.yaml';
const DATA = 'data/';

export function exerciseFrom(name: string, files: Exercise['files']): Exercise {
  const { value: plan, fault } = parseYaml(files[PLAN_FILE], PLAN, { asTyped: true });
  const { title, names: aliases } = plan;
  return { name, title, files, isBuiltIn: false, aliases, settings: DEFAULT_SETTINGS, plan, fault };
}

/** The exam's text has lost its first project, so it has no folder. */
export function lostProject(): Exercise {
  const plan = { file: PLAN_FILE, text: 'title: Project 1\ncode: lost\n' };
  return { ...exerciseFrom('project-1', { [PLAN_FILE]: plan }), isBuiltIn: true, exam: 1 };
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
export function statementOf({ files, settings }: Exercise): string | undefined {
  return 'task.md' in files ? fillStatement(files['task.md'].text, settings) : undefined;
}

export function solutionOf(exercise: Exercise): Model {
  const { name, files, folder } = exercise;
  if ('solution.py' in files) return modelOf(files['solution.py'], exercise);
  if (folder === undefined) throw new InputError(`${name} has no solution: its text is lost`);
  const file = files[PLAN_FILE].file.replace(/exercise\.yaml$/, 'solution.py');
  throw faultIn(file, undefined, 'it is missing: write the model answer there');
}

export function mistakesOf(exercise: Exercise): Model[] {
  const names = Object.keys(exercise.files).filter((name) => name.startsWith('mistakes/'));
  return names.map((name) => modelOf(exercise.files[name], exercise));
}

/** The files of data/, by the names that a program opens them under. */
export function dataOf({ files }: Exercise): Record<string, string> {
  const data = Object.entries(files).filter(([name]) => name.startsWith(DATA));
  return Object.fromEntries(data.map(([name, { text }]) => [name.slice(DATA.length), text]));
}

/** The cases that must be answered. A program that asks nothing has one, with no input. */
export function requiredCases({ plan: { inputs, edges } }: Exercise): Case[] {
  return [...(inputs.length > 0 ? inputs : [{ role: 'ordinary' as const, stdin: [] }]), ...edges];
}

function modelOf({ file, text }: TextFile, exercise: Exercise): Model {
  return { file, text: fillProgram(text, exercise.settings), data: dataOf(exercise) };
}
