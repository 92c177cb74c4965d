import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../measure.js';

const SAMPLE_MILLISECONDS = 250;

/** The sum of the peaks of a process's memory and its children's, in MiB. It needs Linux. */
export async function peakWithChildren({ command: [program, ...args] }: Job): Promise<number> {
  const child = spawn(program, args, { stdio: 'ignore' });
  let peak = 0;
  while (child.exitCode === null && child.signalCode === null) {
    const family = readdirSync('/proc')
      .filter(Number)
      .map((id) => read(`/proc/${id}/status`))
      .filter((status) => ['Pid', 'PPid'].some((name) => field(status, name) === child.pid));
    const kibibytes = family.reduce((sum, status) => sum + field(status, 'VmHWM'), 0);
    peak = Math.max(peak, kibibytes / 1024);
    await sleep(SAMPLE_MILLISECONDS);
  }
  return Math.round(peak);
}

function field(status: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
}

/** A process may end between two looks. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
