/** Repeats a run, and records a step before each of its lines. */
import type { Program, Run } from '../../core/run.js';
import type { EmbeddedPython } from '../../runners/embedded/core/python.js';
import { Overdue } from '../../runners/embedded/core/timer.js';
import type { Replay } from '../replay.js';
import { heartbeat } from './reporting.js';

/** The steps are all recorded well within this, and nobody should wait out an endless loop again. */
const MOST_MILLISECONDS = 4000;

export function traceRun(python: EmbeddedPython, program: Program, replay: Replay): Run {
  const traceFrom = (fromTurn: number): Run => {
    const lines = [...replay.lines];
    const deadline = performance.now() + MOST_MILLISECONDS;
    heartbeat.onBeat = () => {
      if (performance.now() > deadline) throw new Overdue();
    };
    const options = { ...replay.options, trace: { each: 'line', fromTurn } as const };
    return python.run(program, () => ({ line: lines.shift() ?? null, role: 'data' }), options);
  };
  const whole = traceFrom(0);
  const reached = whole.steps.at(-2)?.turn ?? 0;
  return whole.isTraceCut && reached < replay.focus ? traceFrom(replay.focus) : whole;
}
