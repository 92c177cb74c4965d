/** Check: the grader itself, on a Python that tells the page how far it has got. */
import type { Check } from '../../core/check.js';
import type { Grade } from '../../core/result.js';
import { emptyRun } from '../../core/run.js';
import type { Backend, Program, Run, Speaker, Turn } from '../../core/run.js';
import { gradeProgram } from '../../engine/grade.js';
import { Models } from '../../engine/models.js';
import type { Judge } from '../../engine/session.js';
import { inProcessBackend } from '../../runners/embedded/core/backend.js';
import type { EmbeddedPython } from '../../runners/embedded/core/python.js';
import { judgeOf, type Packed } from '../packing.js';
import type { Jobs, Outcomes, Progress, Setup } from '../protocol.js';
import { hasSteps, type Replay } from '../replay.js';
import { heartbeat, report } from './reporting.js';

/** Thrown through Python at the point where an earlier worker's run fell silent. */
class Stuck extends Error {}

export class Checker {
  private readonly judges = new Map<string, Judge>();
  private readonly models: Models;

  constructor(
    private readonly python: EmbeddedPython,
    private readonly exercises: Record<string, Packed>,
    private readonly setup: Setup,
  ) {
    this.models = new Models(inProcessBackend(python, setup.python));
  }

  async check(
    program: Program,
    { exercise, data, stuck }: Jobs['check'],
  ): Promise<Outcomes['check']> {
    const { seed, timeoutSeconds } = this.setup;
    const backend = this.reportingBackend(stuck);
    const judge =
      this.judges.get(exercise) ?? (await judgeOf(this.exercises[exercise], this.models));
    this.judges.set(exercise, judge);
    let shown = undefined as Check | undefined;
    const onShown = (check: Check): Check => (shown = check);
    const grade = await gradeProgram(program, judge, { backend, seed, timeoutSeconds, onShown });
    return { grade, replay: shown && replayOf(shown, grade, data) };
  }

  private reportingBackend(stuck: Progress[]): Backend {
    const progress = { run: 0, turns: 0 };
    const sayAlive = (): void => report({ kind: 'alive', progress });
    heartbeat.onBeat = sayAlive;

    const run: EmbeddedPython['run'] = (program, speaker, options): Run => {
      const turns: Turn[] = [];
      const goOn = (): void => {
        progress.turns = turns.length;
        if (stuck.some((at) => at.run === progress.run && at.turns === turns.length))
          throw new Stuck();
        sayAlive();
      };
      const reporting: Speaker = (ask) => {
        const reply = speaker(ask);
        turns.push({ ...ask, ...reply });
        goOn();
        return reply;
      };
      try {
        progress.run++;
        goOn();
        return this.python.run(program, reporting, options);
      } catch (error) {
        if (error instanceof Stuck) return { ...emptyRun(), turns, ending: { kind: 'hang' } };
        throw error;
      }
    };
    return inProcessBackend({ run }, this.setup.python);
  }
}

function replayOf(
  { run, case: tried }: Check,
  grade: Grade,
  data: Jobs['check']['data'],
): Replay | undefined {
  if (run === undefined || !hasSteps(run.ending)) return undefined;
  if (tried?.call !== undefined) {
    const options = { seed: 0, files: { ...data, ...tried.files } };
    return { lines: [], options, focus: 0, call: tried };
  }
  const lines = run.turns.map(({ line }) => line);
  return run.options && { lines, options: run.options, focus: grade.evidence?.typed.length ?? 0 };
}
