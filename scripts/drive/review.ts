/** Starts `pyfinal review` as a process of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { BINARY, plainEnvironment } from './binary.js';

export interface RunningReview {
  address: string;
  /** Gives a line to the `wrapper` that started it, and waits for one back. */
  tell(line: string): Promise<string>;
  /** Ends it as Ctrl-C does, unless another signal is given. */
  stop(signal?: NodeJS.Signals): Promise<{ code: number | null; stderr: string }>;
}

export async function startReview(
  folder: string,
  { flags = ['--no-open'], env = {}, wrapper = [] as string[] } = {},
): Promise<RunningReview> {
  const [command, ...args] = [...wrapper, process.execPath, BINARY, 'review', folder, ...flags];
  const child = spawn(command, args, {
    env: { ...plainEnvironment(), ...env },
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const first = await lines.next();
  if (first.done) throw new Error((await ended)[1]);
  return {
    address: first.value,
    async tell(line) {
      child.stdin.write(`${line}\n`);
      return String((await lines.next()).value);
    },
    async stop(signal = 'SIGINT') {
      child.stdin.end();
      child.kill(signal);
      const [, stderr] = await ended;
      return { code: child.exitCode, stderr };
    },
  };
}
