/** Files are kept outside Python's memory, so the limit on that does not cover them. */
import { FILE_LIMIT, FOLDER_LIMIT } from '../../../core/run.js';
import { type Emscripten, ERRNO, type FileNode } from './emscripten.js';

const MOST_FILES = 10_000;

/** Gives a function that renews the allowance. */
export function limitFiles({ FS, MEMFS }: Emscripten): () => void {
  let room = FOLDER_LIMIT;
  const refuse = (code: number): never => {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- Emscripten's is no Error.
    throw new FS.ErrnoError(code);
  };
  const claim = ({ usedBytes }: FileNode, size: number): void => {
    if (size > FILE_LIMIT) refuse(ERRNO.EFBIG);
    if (size - usedBytes > room) refuse(ERRNO.ENOSPC);
    room -= Math.max(0, size - usedBytes);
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
  return () => void (room = FOLDER_LIMIT);
}
