/** Runs the programs, but not those whose result the folder of `--out` already has. */
import { availableParallelism } from 'node:os';
import type { Result } from '../../lib/grading/core/result.js';
import { type Job, wasGraded } from '../../lib/grading/grade-class.js';
import type { Submission } from '../../lib/grading/intake/hand-in.js';
import { resultKeys } from '../../lib/grading/results/result-keys.js';
import type { SavedGrading } from '../../lib/grading/results/saved-grading.js';
import type { Io } from '../../lib/terminal/io.js';
import { plural } from '../../lib/text.js';
import { chooseBackend, type SandboxMode } from './choose-backend.js';
import type { OutChoice } from './out-folder.js';
import { gradeWithProgress } from './progress.js';

export interface RunChoice {
  python?: string;
  run?: string;
  timeout: number;
  jobs?: number;
  strict?: boolean;
  sandbox: SandboxMode;
}

export async function runClass(
  submissions: Submission[],
  paths: string[],
  options: RunChoice & OutChoice & Pick<Job, 'seed' | 'own'> & { earlier?: SavedGrading },
  io: Io,
): Promise<Pick<SavedGrading, 'results' | 'keys'>> {
  if (submissions.length === 0) return { results: [], keys: [] };
  const {
    python,
    run,
    sandbox,
    seed,
    own,
    out,
    earlier,
    strict = false,
    timeout: timeoutSeconds,
  } = options;
  const jobs = options.jobs ?? availableParallelism();
  const backend = await chooseBackend({ python, run, sandbox, timeoutSeconds, jobs }, paths, io);
  try {
    const settings = {
      python,
      version: backend.python,
      run,
      sandbox,
      seed,
      strict,
      timeoutSeconds,
    };
    const keys = out === undefined ? [] : resultKeys(submissions, settings);
    const saved = new Map(earlier?.keys.map((key, place) => [key, earlier.results[place]]));
    saved.delete(null);
    const reused = submissions.map((_, place) => saved.get(keys[place]));
    const changed = submissions.filter((_, place) => reused[place] === undefined);
    if (changed.length < submissions.length) {
      const same = plural(submissions.length - changed.length, 'program');
      io.note(`kept the results of ${same} from the last run, and ran ${changed.length}`);
    }
    const job = { backend, seed, own, timeoutSeconds, strict, jobs };
    const fresh = changed.length > 0 ? await gradeWithProgress(changed, io, job) : [];
    const results = submissions.map(({ student, file }, place) => {
      return { ...(reused[place] ?? (fresh.shift() as Result)), student, file };
    });
    return { results, keys: keys.map((key, place) => (wasGraded(results[place]) ? key : null)) };
  } finally {
    await backend.close();
  }
}
