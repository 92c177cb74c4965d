/** What the suites share: timing whole processes against each other. */
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface SuiteOptions {
  /** A folder of outside data. A suite says which measurements it skips without one. */
  data?: string;
  /** Also take the measurements that need many minutes. */
  full: boolean;
  /** The names of the rows to measure, with commas between them. */
  only?: string;
  /** Another build's bin/pyfinal.cjs, to race. */
  against?: string;
  /** The size of the class. */
  students?: string;
}
export type Suite = (options: SuiteOptions) => void | Promise<void>;

export interface Job {
  command: string[];
  /** A file for standard input. */
  input?: string;
  /** The exit codes of a run that worked (0). */
  exitCodes?: number[];
}

export interface Timing {
  seconds: number;
  output: string;
}

export const PYFINAL = [
  process.execPath,
  fileURLToPath(new URL('../bin/pyfinal.cjs', import.meta.url)),
];

/** A folder for made-up inputs, removed at exit. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'pyfinal-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

const OUTPUT_FILE = join(SCRATCH, 'output');
// Extra certificates add about 45 ms to every start of Node, ours and the peer's.
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C.UTF-8' };

export function isInstalled(program: string): boolean {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => existsSync(join(folder, program)));
}

/** The interpreter itself: a version manager's shim would slow the peer unfairly. */
export function realPython(): string {
  const script = 'import sys; print(sys.executable)';
  return execFileSync('python3', ['-c', script], { encoding: 'utf8' }).trim();
}

function runOnce({ command, input = devNull, exitCodes = [0] }: Job): number {
  const files = [openSync(input, 'r'), openSync(OUTPUT_FILE, 'w')];
  const start = performance.now();
  const run = spawnSync(command[0], command.slice(1), {
    stdio: [...files, 'pipe'],
    env: ENVIRONMENT,
  });
  const seconds = (performance.now() - start) / 1000;
  files.forEach((file) => closeSync(file));
  if (!exitCodes.includes(run.status ?? -1)) {
    throw new Error(`${command.join(' ')} failed: ${String(run.error ?? run.stderr)}`);
  }
  return seconds;
}

/** Runs the jobs in turn, `rounds` times over, and gives each one's median time and its output. */
export function timeInTurn(jobs: Job[], rounds: number): Timing[] {
  const results = jobs.map(() => ({ times: [] as number[], output: '' }));
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => {
      results[index].times.push(runOnce(job));
      if (round === 0) results[index].output = readFileSync(OUTPUT_FILE, 'utf8');
    });
  }
  return results.map(({ times, output }) => ({
    seconds: times.sort((a, b) => a - b)[rounds >> 1],
    output,
  }));
}

/** The job's peak resident memory in MiB, or undefined without GNU time. */
export function peakMemory(job: Job): number | undefined {
  if (!isInstalled('time')) return undefined;
  const report = join(SCRATCH, 'memory');
  runOnce({ ...job, command: ['time', '-q', '-f', '%M', '-o', report, ...job.command] });
  return Math.round(Number(readFileSync(report, 'utf8')) / 1024);
}
