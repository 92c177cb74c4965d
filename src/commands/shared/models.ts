import { Models } from '../../lib/grading/engine/models.js';
import type { Terms } from '../../lib/grading/engine/session.js';
import { type Exercise, solutionOf } from '../../lib/grading/exercise/exercise.js';
import type { Io } from '../../lib/terminal/io.js';

/** As `pyfinal grade` has it. */
const TIMEOUT_SECONDS = 5;

/** Runs an exercise's solution on the Python that a grading would use. */
export async function withModels<T>(
  exercise: Exercise,
  io: Io,
  work: (models: Models, terms: Terms) => Promise<T>,
): Promise<T> {
  const { chooseBackend } = await import('../grade/choose-backend.js');
  const choice = { sandbox: 'auto', timeoutSeconds: TIMEOUT_SECONDS, jobs: 1 } as const;
  const backend = await chooseBackend(choice, [solutionOf(exercise).file], io);
  try {
    const terms = { backend, seed: io.seed ?? 0, timeoutSeconds: TIMEOUT_SECONDS };
    return await work(new Models(backend), terms);
  } finally {
    await backend.close();
  }
}
