import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { InputError, systemReason } from '../lib/errors.js';
import { shown } from '../lib/grading/results/files.js';
import { readOldFolder } from '../lib/grading/results/old-folder.js';
import { needsGrading, Review } from '../lib/grading/results/review.js';
import { serveReview } from '../lib/grading/results/server.js';
import { readState, statePath } from '../lib/grading/results/state.js';
import { parseWholeBetween } from '../lib/numbers.js';
import { Interrupted } from '../lib/terminal/dialogue.js';
import { type CommandSpec, valueOption } from './shared/command.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LAST_PORT = 65_535;

interface Options {
  open: boolean;
  port?: number;
}

export const command: CommandSpec<Options> = {
  description:
    "Opens the teacher's page for a class that has been graded. Each decision is saved at once, " +
    "and the sheet and the students' pages follow it. Only this machine can reach the page.",
  operands: { '<dir>': 'the folder that pyfinal grade --out wrote' },
  options: [
    new Option('--no-open', 'print the address, and open no browser'),
    valueOption('--port <n>', 'the port (default: any that is free)', (text) =>
      parseWholeBetween(text, 1, LAST_PORT, 'a port'),
    ),
  ],
  examples: ['pyfinal review results'],

  async run([folder], { open, port }, io) {
    if (!existsSync(statePath(folder))) {
      if (readOldFolder(folder) !== undefined) throw needsGrading(folder);
      throw new InputError(`${shown(folder)} has no results: make them with pyfinal grade --out`);
    }
    const review = new Review(folder);
    await review.act({ kind: 'refresh' });
    const server = await serveReview(review, port).catch((error: unknown) => {
      throw new InputError(`cannot serve the page: ${systemReason(error)}`);
    });
    const stopped = untilStopped();
    io.answer(server.address, { address: server.address });
    io.err.line('The page is at that address for as long as this runs. Ctrl-C ends it.');
    io.flush();
    if (open) openBrowser(server.address).catch(() => io.note('open that address in a browser'));

    await stopped;
    await server.close();
    const trouble = readState(folder)?.isBehind ? await review.write() : undefined;
    if (trouble === undefined) throw new Interrupted();
    throw new InputError(
      `your decisions are saved, but the sheet and the pages lack some: ${trouble}`,
    );
  },
};

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address);
}

/** A second signal ends the process at once, as it would any other. */
function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
