/** The embedded Python: it runs any program, one run at a time, from a clean memory. */
import type { Program, Run, RunOptions, Speaker } from '../../../core/run.js';
import { TOOL_CALL } from '../../../core/tool.js';
import { filesFor, limitsOf, requestOf } from '../../request.js';
import { converse, MARK } from './converse.js';
import type { Streams } from './files.js';
import { Interpreter } from './interpreter.js';
import type { Kit, Platform, Viewer } from './kit.js';
import type { Image, Snapshot } from './memory.js';

/** Each takes some 8 MiB. */
const MOST_IMAGES = 8;
const MOST_PLANS = 32;
/** For the libraries that a program imports, which are compiled here. */
const LOADING_SECONDS = 20;
const UNHEARD: Streams = { stdout: () => {}, stderr: () => {} };

/** What the runs of one text can share. */
interface Plan {
  /** The libraries and stand-ins to load first. */
  needs: string;
  /** Compiled, in base 64. Empty if each run must compile it. */
  code: string;
}

export class EmbeddedPython {
  private readonly plans = new WeakMap<Program, Map<string | undefined, Plan>>();
  /** By their needs. They hold nothing of any program, so all programs share them. */
  private readonly images = new Map<string, Image>();
  /** The program whose bytes may be left in the unused memory. */
  private occupant?: Program;

  private constructor(
    private readonly interpreter: Interpreter,
    /** It can start another of the same build, in place of the harness. */
    readonly snapshot: Snapshot,
    private readonly timeoutSeconds: number,
  ) {}

  static async start(
    kit: Kit,
    platform: Platform,
    timeoutSeconds: number,
  ): Promise<EmbeddedPython> {
    const interpreter = await Interpreter.load(kit, platform);
    const snapshot = Array.isArray(kit.start) ? interpreter.boot(kit.start) : kit.start;
    return new EmbeddedPython(interpreter, snapshot, timeoutSeconds);
  }

  /** In bytes. It never shrinks. */
  get memorySize(): number {
    return this.interpreter.memory.size;
  }

  /** An error that `speaker` throws ends the run and is thrown on, and the next run is unharmed. */
  run(program: Program, speaker: Speaker, options: RunOptions, viewer?: Viewer): Run {
    const files = filesFor(program, options);
    const isTool = options.source?.startsWith(TOOL_CALL);
    // A tool's call is two lines, which each run can compile.
    const { needs, code } = isTool
      ? { needs: '', code: '' }
      : this.planFor(program, options.source);
    this.enter(isTool ? this.snapshot.full : this.imageFor(needs), program);
    const request = requestOf(files, code ? { ...options, source: undefined } : options);
    const terms = [MARK, limitsOf(this.timeoutSeconds), request, viewer !== undefined];
    const orders = `${JSON.stringify(terms)}\n${code}\n`;
    this.interpreter.timer.begin(this.timeoutSeconds, viewer);
    return converse(this.interpreter, { orders, files, speaker, options, viewer });
  }

  private enter(image: Image, occupant?: Program): void {
    const { memory } = this.interpreter;
    if (occupant && occupant === this.occupant) memory.restore(image);
    else memory.restoreAll(this.snapshot.constants, image);
    this.occupant = occupant;
  }

  private planFor(program: Program, source?: string): Plan {
    const plans = this.plans.get(program) ?? new Map<string | undefined, Plan>();
    this.plans.set(program, plans);
    return recall(plans, source, MOST_PLANS, () => {
      let told = '';
      const stdout = (bytes: Uint8Array): string => (told += new TextDecoder().decode(bytes));
      const request = JSON.stringify(requestOf(program, { seed: 0, source }));
      this.enter(this.snapshot.lean, program);
      const isPlanned = this.prepare('plan', request, program, { ...UNHEARD, stdout });
      const [needs = '', code = ''] = isPlanned ? told.split('\n') : [];
      return { needs, code };
    });
  }

  private imageFor(needs: string): Image {
    if (needs === '') return this.snapshot.lean;
    return recall(this.images, needs, MOST_IMAGES, () => {
      this.enter(this.snapshot.full);
      const isLoaded = this.prepare('provide', needs, [], UNHEARD);
      return isLoaded ? this.interpreter.memory.save() : this.snapshot.full;
    });
  }

  /** If this fails, the run will meet the same fault, and report it. */
  private prepare(name: string, order: string, files: Program | [], streams: Streams): boolean {
    this.interpreter.timer.begin(LOADING_SECONDS);
    try {
      return this.interpreter.call(name, `${order}\n`, files, streams);
    } catch {
      return false;
    }
  }
}

/** From a cache that keeps the `most` that were used last. */
function recall<K, V>(cache: Map<K, V>, key: K, most: number, make: () => V): V {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) cache.delete(cache.keys().next().value as K);
  return value;
}
