/** Python's file system. It is only in memory, and is built anew after any run that used it. */
import type { ProgramFile } from '../../../core/run.js';
import { filesWritten } from '../../written-files.js';
import type { Emscripten, FileNode } from './emscripten.js';
import { limitFiles } from './file-limits.js';

/** `FOLDER` in harness/embedded.py. */
const HOME = '/home/student';
const FOLDERS = ['/dev', HOME, '/tmp', '/lib/python3.14/lib-dynload'];
const NAME_TABLE_SIZE = 256;
const READ_ONLY = 0o444;
const DEVICES = { null: 1001, stdout: 1002, stderr: 1003, grader: 1004 };

/** The bytes are only lent. */
export type Streams = Record<'stdout' | 'stderr', (bytes: Uint8Array) => void>;

export class Files {
  private readonly renewAllowance: () => void;
  private streams?: Streams;
  /** What the grader has said, and Python has not yet read. */
  private unread: Uint8Array = new Uint8Array();
  private given: ProgramFile[] = [];
  /** Only once the run has used a file. */
  private home?: FileNode;

  constructor(
    private readonly python: Emscripten,
    private readonly library: Uint8Array,
  ) {
    this.renewAllowance = limitFiles(python);
    this.addDevices();
    this.rebuild();
  }

  /** `orders` are the first that Python will read from the grader. */
  begin(given: ProgramFile[], orders: string, streams: Streams): void {
    if (this.home) this.rebuild();
    this.given = given;
    this.unread = new TextEncoder().encode(orders);
    this.streams = streams;
  }

  reply(value: unknown): void {
    this.unread = new TextEncoder().encode(`${JSON.stringify(value)}\n`);
  }

  /** Most runs never look at a file, so theirs are laid out only when one does. */
  use(): void {
    if (this.home) return;
    const { FS } = this.python;
    this.home = FS.lookupPath(HOME).node;
    for (const { name, bytes } of this.given) {
      FS.mkdirTree(folderOf(`${HOME}/${name}`));
      FS.writeFile(`${HOME}/${name}`, bytes);
    }
  }

  /** It reads the nodes themselves, whatever the program has locked or moved. */
  written(): Record<string, string> {
    const { home } = this;
    if (home === undefined) return {};
    const nodesIn = ({ contents }: FileNode): Record<string, FileNode> =>
      contents as Record<string, FileNode>;
    return filesWritten(this.given, (path) => {
      const node = path.reduce((folder, name) => nodesIn(folder)[name], home);
      if (this.python.FS.isDir(node.mode)) return Object.keys(nodesIn(node));
      if (!this.python.FS.isFile(node.mode)) return [];
      return (node.contents as Uint8Array | null)?.subarray(0, node.usedBytes) ?? new Uint8Array();
    });
  }

  /** Its bytes are shared by all runs, so it has no way to be written, whatever its mode. */
  addReadOnly(path: string, bytes: Uint8Array): void {
    const { FS } = this.python;
    FS.mkdirTree(folderOf(path));
    const file = FS.create(path, READ_ONLY);
    const { read, llseek } = file.stream_ops;
    Object.assign(file, { contents: bytes, usedBytes: bytes.length, stream_ops: { read, llseek } });
    file.node_ops = { getattr: file.node_ops.getattr };
  }

  private rebuild(): void {
    const { FS, MEMFS } = this.python;
    this.home = undefined;
    this.renewAllowance();
    const nameTable = new Array<unknown>(NAME_TABLE_SIZE);
    Object.assign(FS, { root: null, streams: [], nameTable, currentPath: HOME, nextInode: 1 });
    FS.mount(MEMFS, {}, '/');
    FOLDERS.forEach((path) => FS.mkdirTree(path));
    Object.entries(DEVICES).forEach(([name, device]) => FS.mkdev(`/dev/${name}`, device));
    // Descriptors 0 to 2, then the two that harness/wire.py expects.
    FS.open('/dev/null', 'r');
    FS.open('/dev/stdout', 'w');
    FS.open('/dev/stderr', 'w');
    FS.open('/dev/grader', 'r');
    FS.open('/dev/stdout', 'w');
    this.addReadOnly('/lib/python314.zip', this.library);
  }

  private addDevices(): void {
    const { FS } = this.python;
    FS.registerDevice(DEVICES.null, { read: () => 0, write: (_, __, ___, length) => length });
    for (const stream of ['stdout', 'stderr'] as const) {
      FS.registerDevice(DEVICES[stream], {
        write: (_, __, offset, length) => {
          this.streams?.[stream](this.python.HEAPU8.subarray(offset, offset + length));
          return length;
        },
      });
    }
    FS.registerDevice(DEVICES.grader, {
      read: (_, heap, offset, length) => {
        const given = this.unread.subarray(0, length);
        this.unread = this.unread.subarray(length);
        heap.set(given, offset);
        return given.length;
      },
    });
  }
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}
