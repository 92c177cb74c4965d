/** Serves runs as harness/host.py does, but by putting Python's memory back, where that forks. */
import type { Message } from '../../messages.js';
import { MIB } from '../../../core/run.js';
import type { Snapshot } from '../kit.js';
import type { Emscripten } from './emscripten.js';
import type { Files } from './files.js';
import { restoreMemory, saveMemory } from './memory.js';
import { readLine, write } from './pipes.js';
import type { Timer } from './timer.js';
import { Exit, Forbidden } from './walls.js';

/** WebAssembly's memory never shrinks, so a process whose memory has grown to this is replaced. */
const MOST_KEPT_MEMORY = 96 * MIB;
const SIGSEGV = 11;

type Order = { mark: string; seconds: number } | { key: string } | string | boolean | null;

export class Server {
  private readonly stackTop: number;
  private loaded: Snapshot;
  private mark = '';
  private seconds = 0;

  constructor(
    private readonly python: Emscripten,
    private readonly files: Files,
    private readonly timer: Timer,
    private readonly fresh: Snapshot,
  ) {
    this.stackTop = python.stackSave();
    this.loaded = fresh;
  }

  serve(): never {
    for (;;) {
      const line = readLine();
      const order = JSON.parse(String(line)) as Order;
      // A run that was stopped may have left a reply unread.
      if (order === null || typeof order !== 'object') continue;
      if ('key' in order) this.run(order);
      else this.load(order, line);
    }
  }

  private load({ mark, seconds }: { mark: string; seconds: number }, line: Buffer): void {
    [this.mark, this.seconds] = [mark, seconds];
    this.tell(1, { kind: 'started', loadsEachRun: false });
    restoreMemory(this.python, this.fresh);
    if (!this.call('load', line)) throw new Error('the program could not be loaded');
    this.loaded = saveMemory(this.python);
    this.tell(1, { kind: 'ready' });
  }

  /** Python never sees the key, so a run cannot feign its end and live on into the next. */
  private run({ key, ...request }: { key: string }): void {
    let signal = 0;
    this.timer.begin(this.seconds);
    try {
      this.call('run', Buffer.from(`${JSON.stringify(request)}\n`));
    } catch (thrown) {
      signal = this.explain(thrown as Error);
    }
    this.timer.stop();
    const isSpent = this.python.HEAPU8.length > MOST_KEPT_MEMORY;
    const end = { kind: 'end', key, signal, left: false, isSpent } as const;
    this.tell(2, end);
    this.tell(1, end);
    // Now, while the grader thinks.
    this.python.stackRestore(this.stackTop);
    restoreMemory(this.python, this.loaded);
  }

  private call(name: 'load' | 'run', orders: Buffer): boolean {
    this.files.reset(orders);
    // This runs among the program's globals, where it must leave no name.
    const code = `__import__("harness").embedded.${name}()`;
    return this.python._PyRun_SimpleString(this.python.stringToNewUTF8(code)) === 0;
  }

  /** Tells the grader of a crash that Python could not, or gives the signal that it amounts to. */
  private explain(thrown: Error): number {
    if (thrown instanceof Exit) return thrown.signal;
    const crash = (error: string, message: string): number => {
      this.tell(1, { kind: 'crash', error, message, places: [], isInEval: false });
      return 0;
    };
    if (thrown instanceof Forbidden) return crash('PermissionError', 'the sandbox forbids it');
    const isTooDeep = thrown.message.includes('call stack size');
    return isTooDeep ? crash('RecursionError', 'maximum recursion depth exceeded') : SIGSEGV;
  }

  private tell(descriptor: 1 | 2, message: Message): void {
    write(descriptor, Buffer.from(`${this.mark}${JSON.stringify(message)}\n`));
  }
}
