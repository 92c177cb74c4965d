/** The worker of the students' page. It holds Python and the grader, and does one job at a time. */
import './no-eval.js';
import createModule from 'pyodide/pyodide.asm.mjs';
import { MIB, type Program } from '../../core/run.js';
import type { Kit } from '../../runners/embedded/core/kit.js';
import { EmbeddedPython } from '../../runners/embedded/core/python.js';
import type { Harness } from '../contents.js';
import type { Job, Kind, Outcomes, Report, Setup } from '../protocol.js';
import { Checker } from './check.js';
import { runAtConsole } from './console.js';
import { heartbeat, report } from './reporting.js';
import { traceRun } from './trace.js';

const MOST_KEPT_MEMORY = 128 * MIB;

onmessage = ({ data }: MessageEvent<Setup>) => settle(start(data));

async function start(setup: Setup): Promise<Report> {
  const { parts, snapshot, timeoutSeconds } = setup;
  const harness = Object.entries(parse<Harness>(parts.harness)).map(fileOf);
  const api = WebAssembly as unknown as Kit['WebAssembly'];
  const kit = { ...parts, createModule, WebAssembly: api, start: snapshot ?? harness };
  const platform = { processorTime: () => performance.now(), onBusy: () => heartbeat.onBeat?.() };
  const python = await EmbeddedPython.start(kit, platform, timeoutSeconds);
  const checker = new Checker(python, parse(parts.exercises), setup);

  // Python keeps what it has compiled for as long as it is given the same object.
  let latest: { key: string; program: Program } | undefined;
  const outcomeOf = (job: Job): Promise<Outcomes[Kind]> | Outcomes[Kind] => {
    const key = `${job.file}\n${job.source}`;
    if (latest?.key !== key) latest = { key, program: [fileOf([job.file, job.source])] };
    if (job.kind === 'check') return checker.check(latest.program, job);
    if (job.kind === 'run') return runAtConsole(python, latest.program, job);
    return traceRun(python, latest.program, job.replay);
  };
  const serve = async (job: Job): Promise<Report> => {
    const outcome = await outcomeOf(job);
    return { kind: 'done', outcome, isSpent: python.memorySize > MOST_KEPT_MEMORY };
  };
  onmessage = ({ data }: MessageEvent<Job>) => settle(serve(data));
  return { kind: 'started', snapshot: python.snapshot };
}

function settle(work: Promise<Report>): void {
  work.then(report, (error: Error) => report({ kind: 'failed', reason: error.message }));
}

function parse<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes)) as T;
}

function fileOf([name, text]: [string, string]): Program[0] {
  return { name, bytes: new TextEncoder().encode(text) };
}
