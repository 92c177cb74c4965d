/** Finds processes by a mark in their environment, which even a detached child inherits. */
import { readdirSync, readFileSync } from 'node:fs';

export interface MarkedProcess {
  id: number;
  /** Whether it has a processor or is waiting for one, and not for something else. */
  isRunnable: boolean;
  /** On a processor, with the children that it has waited for. */
  seconds: number;
}

export const CAN_SEE_PROCESSES = process.platform === 'linux';

const TICKS_A_SECOND = 100;

export function markedProcesses(mark: string): MarkedProcess[] {
  const ids = CAN_SEE_PROCESSES ? readdirSync('/proc').filter(Number) : [];
  return ids.flatMap((id) => {
    try {
      if (!readFileSync(`/proc/${id}/environ`).includes(mark)) return [];
      const times = statusOf(`/proc/${id}`).slice(11, 15).map(Number);
      const threads = readdirSync(`/proc/${id}/task`);
      return {
        id: Number(id),
        isRunnable: threads.some((thread) => statusOf(`/proc/${id}/task/${thread}`)[0] === 'R'),
        seconds: times.reduce((sum, ticks) => sum + ticks) / TICKS_A_SECOND,
      };
    } catch {
      return []; // It has ended, or is someone else's.
    }
  });
}

/** The fields of proc_pid_stat(5) that follow the name. */
function statusOf(folder: string): string[] {
  const line = readFileSync(`${folder}/stat`, 'latin1');
  return line.slice(line.lastIndexOf(')') + 2).split(' ');
}
