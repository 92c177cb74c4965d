/** The embedded Python's process. scripts/build.ts bundles it apart from the command. */
import { deserialize, serialize, setFlagsFromString } from 'node:v8';
import { type Ask, MIB, type Program, type Reply } from '../../../core/run.js';
import type { Platform } from '../core/kit.js';
import type { Snapshot } from '../core/memory.js';
import { EmbeddedPython } from '../core/python.js';
import type { Order, Parts, Report } from '../protocol.js';
import { readBytes, readLine, write } from './pipes.js';
import { evaluate } from './script.js';

/** WebAssembly's memory never shrinks, so a process whose memory has grown to this is replaced. */
const MOST_KEPT_MEMORY = 64 * MIB;
/** A beginner's program is over before optimising most of Python would pay. */
const OPTIMISE_LATE = '--wasm-tiering-budget=20000000';

async function main(): Promise<void> {
  const parts = deserialize(readBytes(Number(String(readLine())))) as Parts;
  setFlagsFromString(OPTIMISE_LATE);
  const start = Array.isArray(parts.start) ? parts.start : (deserialize(parts.start) as Snapshot);
  const isServing = !Array.isArray(start);
  const platform: Platform = {
    isGraderApart: true,
    processorTime,
    onBusy: () => isServing && report({ kind: 'busy' }),
    isEqual: (a, b) => Buffer.compare(a, b) === 0,
  };
  const kit = { ...parts, ...evaluate(parts.script), start };
  const python = await EmbeddedPython.start(kit, platform, parts.timeoutSeconds);
  if (isServing) serve(python);
  else write(1, serialize(python.snapshot));
}

function serve(python: EmbeddedPython): never {
  const programs = new Map<number, Program>();
  report({ kind: 'started' });
  for (;;) {
    const order = hear<Order>();
    if (order.kind === 'open') {
      const files = order.files.map(([name, text]) => ({
        name,
        bytes: Buffer.from(text, 'base64'),
      }));
      programs.set(order.id, files as unknown as Program);
    } else if (order.kind === 'close') programs.delete(order.id);
    else {
      const run = python.run(programs.get(order.id) as Program, ask, order.options);
      const isSpent = python.memorySize > MOST_KEPT_MEMORY;
      report({ kind: 'end', run: { ...run, turns: [] }, isSpent });
    }
  }
}

function ask(ask: Ask): Reply {
  report({ kind: 'ask', ask });
  return hear<Reply>();
}

function hear<T>(): T {
  return JSON.parse(String(readLine())) as T;
}

function report(what: Report): void {
  write(1, Buffer.from(`${JSON.stringify(what)}\n`));
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

main().catch((error) => {
  write(2, Buffer.from(String(error)));
  process.exit(1);
});
