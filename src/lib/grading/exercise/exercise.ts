/** An exercise is a folder: exercise.yaml, solution.py, task.md and mistakes/. */
import { InputError } from '../../errors.js';
import { listOf } from '../../text.js';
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

export const PLAN_FILE = 'exercise.yaml';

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

export function solutionOf({ name, files, folder, settings }: Exercise): TextFile {
  if ('solution.py' in files) return filled(files['solution.py'], settings);
  if (folder === undefined) throw new InputError(`${name} has no solution: its text is lost`);
  const file = files[PLAN_FILE].file.replace(/exercise\.yaml$/, 'solution.py');
  throw faultIn(file, undefined, 'it is missing: write the model answer there');
}

export function mistakesOf({ files, settings }: Exercise): TextFile[] {
  const names = Object.keys(files).filter((name) => name.startsWith('mistakes/'));
  return names.map((name) => filled(files[name], settings));
}

function filled({ file, text }: TextFile, settings: Settings): TextFile {
  return { file, text: fillProgram(text, settings) };
}
