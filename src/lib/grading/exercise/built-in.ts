import { InputError } from '../../errors.js';
import { EXERCISE_LIST } from '../../exercise-list.js';
import { packagePath } from '../../package-root.js';
import { type Exercise, loadExercise } from './exercise.js';
import { PLAN } from './plan.js';
import { DEFAULT_SETTINGS } from './settings.js';

/** The exam's text has lost its first project, so there is nothing to put in a folder. */
function lostProject(): Exercise {
  const plan = PLAN.parse({ title: 'Project 1', code: 'lost' });
  return {
    name: 'project-1',
    title: plan.title,
    isBuiltIn: true,
    exam: 1,
    aliases: [],
    settings: DEFAULT_SETTINGS,
    plan,
    fault: (_, cause) => new InputError(cause),
  };
}

let loaded: Exercise[] | undefined;

/** In the order of a report's columns. */
export function builtInExercises(): readonly Exercise[] {
  return (loaded ??= [
    lostProject(),
    ...EXERCISE_LIST.map(({ name, exam, alias }) => {
      const exercise = loadExercise(packagePath('exercises', name));
      const aliases = [alias ?? [], exercise.aliases].flat();
      return { ...exercise, isBuiltIn: true, exam, aliases };
    }),
  ]);
}
