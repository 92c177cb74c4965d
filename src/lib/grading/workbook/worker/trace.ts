/** Repeats a run, and records a step before each of its lines. */
import type { Case } from '../../core/case.js';
import type { Program, Run, RunOptions } from '../../core/run.js';
import { TOOL_CALL } from '../../core/tool.js';
import type { EmbeddedPython } from '../../runners/embedded/core/python.js';
import { Overdue } from '../../runners/embedded/core/timer.js';
import type { Replay } from '../replay.js';
import { heartbeat } from './reporting.js';

/** The steps are all recorded well within this, and nobody should wait out an endless loop again. */
const MOST_MILLISECONDS = 4000;

export function traceRun(python: EmbeddedPython, program: Program, replay: Replay): Run {
  if (replay.call) return traceCall(python, program, replay.call, replay.options);
  const whole = traceFrom(0, python, program, replay);
  const reached = whole.steps.at(-2)?.turn ?? 0;
  const missesFocus = whole.isTraceCut && reached < replay.focus;
  return missesFocus ? traceFrom(replay.focus, python, program, replay) : whole;
}

function traceFrom(
  fromTurn: number,
  python: EmbeddedPython,
  program: Program,
  { lines, options }: Pick<Replay, 'lines' | 'options'>,
): Run {
  const left = [...lines];
  const deadline = performance.now() + MOST_MILLISECONDS;
  heartbeat.onBeat = () => {
    if (performance.now() > deadline) throw new Overdue();
  };
  const trace = { each: 'line', fromTurn } as const;
  const speaker = () => ({ line: left.shift() ?? null, role: 'data' }) as const;
  return python.run(program, speaker, { ...options, trace });
}

/** A tool makes the call, from a file of its own. Its steps and its line of input are taken out. */
function traceCall(python: EmbeddedPython, [own]: Program, call: Case, given: RunOptions): Run {
  const caller = { name: 'the-caller.py', bytes: new Uint8Array() };
  const source = `${TOOL_CALL}\nserve("one_call")`;
  const options = { ...given, source, args: [own.name, ...(call.args ?? [])] };
  const lines = [JSON.stringify(call), ...call.stdin];
  const run = traceFrom(0, python, [caller, own], { lines, options });

  const inside = run.steps.filter(({ location }) => location.file === own.name);
  const [last, end] = [inside.at(-1), run.steps.at(-1)];
  // The end is shown at the last line that ran, with what the call gave.
  if (last && end && last !== end) inside.push({ ...last, printed: end.printed, turn: end.turn });
  const steps = inside.map((step) => ({ ...step, turn: step.turn - 1 }));
  const { ending } = run;
  const isInCaller = 'location' in ending && ending.location?.file !== own.name;
  const shown = isInCaller ? { ...ending, location: undefined } : ending;
  return { ...run, steps, turns: run.turns.slice(1), ending: shown };
}
