/** Python's file system. It is only in memory, and is built anew for each run. */
import { FILE_LIMIT, FOLDER_LIMIT } from '../../../core/run.js';
import { type Emscripten, ERRNO, type FileNode } from './emscripten.js';
import { readLine, write } from './pipes.js';

const MOST_FILES = 10_000;
const NAME_TABLE_SIZE = 4096;
const READ_ONLY = 0o444;
const DEVICES = { null: 1001, stdout: 1002, stderr: 1003, grader: 1004 };

export class Files {
  /** What the grader has said, and Python has not yet read. */
  private unread: Uint8Array = new Uint8Array();
  private room = 0;

  constructor(
    private readonly python: Emscripten,
    private readonly library: Uint8Array,
  ) {
    this.addDevices();
    this.addLimits();
  }

  /** `orders` are the first that Python will read from the grader. */
  reset(orders: Uint8Array): void {
    const { FS, MEMFS } = this.python;
    this.unread = orders;
    this.room = FOLDER_LIMIT;
    const nameTable = new Array<unknown>(NAME_TABLE_SIZE);
    Object.assign(FS, { root: null, streams: [], nameTable, currentPath: '/', nextInode: 1 });
    FS.mount(MEMFS, {}, '/');
    ['/dev', '/home', '/tmp', '/lib/python3.14/lib-dynload'].forEach((path) => FS.mkdirTree(path));
    Object.entries(DEVICES).forEach(([name, device]) => FS.mkdev(`/dev/${name}`, device));
    // Descriptors 0 to 2, then the two that harness/wire.py expects.
    FS.open('/dev/null', 'r');
    FS.open('/dev/stdout', 'w');
    FS.open('/dev/stderr', 'w');
    FS.open('/dev/grader', 'r');
    FS.open('/dev/stdout', 'w');
    this.addReadOnly('/lib/python314.zip', this.library);
  }

  /** Its bytes are shared by all runs, so it has no way to be written, whatever its mode. */
  addReadOnly(path: string, bytes: Uint8Array): void {
    const { FS } = this.python;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    const file = FS.create(path, READ_ONLY);
    const { read, llseek } = file.stream_ops;
    Object.assign(file, { contents: bytes, usedBytes: bytes.length, stream_ops: { read, llseek } });
    file.node_ops = { getattr: file.node_ops.getattr };
  }

  private addDevices(): void {
    const { FS } = this.python;
    FS.registerDevice(DEVICES.null, { read: () => 0, write: (_, __, ___, length) => length });
    for (const [device, descriptor] of [
      [DEVICES.stdout, 1],
      [DEVICES.stderr, 2],
    ] as const) {
      FS.registerDevice(device, {
        write(_, heap, offset, length) {
          write(descriptor, heap.subarray(offset, offset + length));
          return length;
        },
      });
    }
    FS.registerDevice(DEVICES.grader, {
      read: (_, heap, offset, length) => {
        if (this.unread.length === 0) this.unread = readLine();
        const given = this.unread.subarray(0, length);
        this.unread = this.unread.subarray(length);
        heap.set(given, offset);
        return given.length;
      },
    });
  }

  /** Files are kept outside Python's memory, so the limit on that does not cover them. */
  private addLimits(): void {
    const { FS, MEMFS } = this.python;
    const refuse = (code: number): never => {
      // eslint-disable-next-line @typescript-eslint/only-throw-error -- Emscripten's is no Error.
      throw new FS.ErrnoError(code);
    };
    const claim = ({ usedBytes }: FileNode, size: number): void => {
      if (size > FILE_LIMIT) refuse(ERRNO.EFBIG);
      if (size - usedBytes > this.room) refuse(ERRNO.ENOSPC);
      this.room -= Math.max(0, size - usedBytes);
    };
    const operations = MEMFS.ops_table.file.stream;
    const [writeFile, resize] = [operations.write, MEMFS.resizeFileStorage];
    operations.write = (stream, heap, offset, length, position) => {
      claim(stream.node, position + length);
      return writeFile(stream, heap, offset, length, position);
    };
    MEMFS.resizeFileStorage = (file, size) => {
      claim(file, size);
      resize(file, size);
    };
    const { createNode } = FS;
    FS.createNode = (...args) =>
      FS.nextInode > MOST_FILES ? refuse(ERRNO.ENOSPC) : createNode(...args);
  }
}
