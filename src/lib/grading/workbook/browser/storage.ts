/**
 * A student's work, in the browser's own storage. Each program has an entry of its own, so two
 * tabs overwrite nothing of each other's. Every later version must keep `source` as it is here.
 */
const VERSION = 1;
const PREFIX = 'pyfinal';

export interface Work {
  source: string;
  /** The task's digest, if this very text passed Check. */
  passed?: string;
}

export interface StoredWork extends Work {
  version: number;
  /** Of the page that it was written on. */
  title: string;
  savedAt: number;
}

export type Preference = 'name' | 'exercise';

export class Store {
  constructor(
    private readonly id: string,
    private readonly title: string,
  ) {}

  /** A viewer's frame or the browser's settings may forbid storage, and it may be full. */
  get isUsable(): boolean {
    const key = this.keyOf('trial', '');
    return write(key, '') && write(key, undefined);
  }

  read(exercise: string): Work | undefined {
    return readWork(this.keyOf('work', exercise));
  }

  /** False if it could not be stored. */
  save(exercise: string, { source, passed }: Work): boolean {
    const work: StoredWork = {
      version: VERSION,
      title: this.title,
      savedAt: Date.now(),
      source,
      passed,
    };
    return write(this.keyOf('work', exercise), JSON.stringify(work));
  }

  /** The exercise whose work is under this key, if it is one of this page's. */
  exerciseAt(key: string | null): string | undefined {
    const start = this.keyOf('work', '');
    return key?.startsWith(start) ? key.slice(start.length) : undefined;
  }

  /** The latest work on an exercise of this name on another page, such as an earlier edition. */
  elsewhere(exercise: string): StoredWork | undefined {
    return keys()
      .filter((key) => key.startsWith(`${PREFIX}/`) && key.endsWith(`/work/${exercise}`))
      .flatMap((key) => (this.exerciseAt(key) === undefined && readWork(key)) || [])
      .filter(({ source }) => source.trim() !== '')
      .sort((a, b) => b.savedAt - a.savedAt)
      .at(0);
  }

  recall(preference: Preference): string | undefined {
    return read(this.keyOf('preference', preference));
  }

  remember(preference: Preference, value: string): void {
    write(this.keyOf('preference', preference), value);
  }

  erase(): void {
    const own = keys().filter((key) => key.startsWith(`${PREFIX}/${this.id}/`));
    own.forEach((key) => write(key, undefined));
  }

  private keyOf(kind: string, name: string): string {
    return [PREFIX, this.id, kind, name].join('/');
  }
}

function readWork(key: string): StoredWork | undefined {
  const work = attempt(() => JSON.parse(read(key) ?? '') as StoredWork | null);
  return typeof work?.source === 'string' ? work : undefined;
}

function keys(): string[] {
  return attempt(() => Object.keys(localStorage)) ?? [];
}

function read(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

function write(key: string, value: string | undefined): boolean {
  const isWritten = attempt(() => {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  });
  return isWritten ?? false;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
