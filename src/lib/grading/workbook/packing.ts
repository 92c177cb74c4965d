/** What the page holds of an exercise, and how a judge is made from that again. */
import type { Backend } from '../core/run.js';
import type { Models } from '../engine/models.js';
import type { Judge } from '../engine/session.js';
import { type Exercise, exerciseFrom } from '../exercise/exercise.js';
import { prepareJudge } from '../judges/prepare.js';

/** A built-in exercise goes whole, since `pyfinal task --solution` prints its answer for anybody. */
export type Packed = { builtIn: Pick<Exercise, 'name' | 'files' | 'settings'> };

export async function pack(exercise: Exercise, backend: Backend): Promise<Packed> {
  const { name, settings } = exercise;
  if (!exercise.isBuiltIn)
    throw new Error(`${name} cannot go on a page yet: ${(await backend.forModels()).python}`);
  // A file's path would tell where the teacher keeps things.
  const files = Object.fromEntries(
    Object.entries(exercise.files).map(([file, { text }]) => [
      file,
      { file: `${name}/${file}`, text },
    ]),
  );
  return { builtIn: { name, files, settings } };
}

export async function judgeOf(packed: Packed, models: Models): Promise<Judge> {
  const { name, files, settings } = packed.builtIn;
  const exercise = { ...exerciseFrom(name, files), settings, isBuiltIn: true };
  return (await prepareJudge(exercise, models)).judge;
}
