/** What the page holds of an exercise, and how a judge is made from that again. */
import type { Backend } from '../core/run.js';
import type { Models } from '../engine/models.js';
import type { Judge } from '../engine/session.js';
import { type Exercise, exerciseFrom } from '../exercise/exercise.js';
import { prepareJudge } from '../judges/prepare.js';
import { judgeOfRecording, type RecordedExercise, recordExercise } from '../judges/recorded.js';

export type Packed =
  /** It goes whole, since `pyfinal task --solution` prints its answer for anybody. */
  | { builtIn: Pick<Exercise, 'name' | 'files' | 'settings'> }
  /** A teacher's own, without its solution, its mistakes or its edge cases. */
  | { recorded: RecordedExercise };

export async function pack(exercise: Exercise, backend: Backend): Promise<Packed> {
  const { name, settings } = exercise;
  if (!exercise.isBuiltIn) return { recorded: await recordExercise(exercise, backend) };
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
  if ('recorded' in packed) return judgeOfRecording(packed.recorded);
  const { name, files, settings } = packed.builtIn;
  const exercise = { ...exerciseFrom(name, files), settings, isBuiltIn: true };
  return (await prepareJudge(exercise, models)).judge;
}
