/** The solver against a peer in C++, and the levels against sparring partners. */
import { playMatches } from './connect4/levels.js';
import { raceSolvers } from './connect4/solving.js';
import { type Job, peakMemory, PYFINAL, type Suite } from './measure.js';

function measureMemory(full: boolean): void {
  const connect4 = (flags: string): string[] => [...PYFINAL, 'connect4', ...flags.split(' ')];
  const seconds = full ? 60 : 15;
  const jobs: Record<string, Job> = {
    'a hard move': { command: connect4('--best --size 7x6 --moves 44') },
    [`--solve for ${seconds} s`]: {
      command: connect4(`--solve --moves 5 --timeout ${seconds}`),
      exitCodes: [2],
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    console.log(`Peak memory of ${name}: ${peakMemory(job) ?? 'unknown without GNU time'} MiB`);
  }
}

export const run: Suite = ({ data, full }) => {
  if (data === undefined) console.log('The solver is skipped: it needs --data.');
  else raceSolvers(data, full);
  playMatches(full);
  measureMemory(full);
};
