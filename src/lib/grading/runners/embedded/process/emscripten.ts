/** The parts of Pyodide's Emscripten module that are used. They are private, so its version is pinned. */

export interface FileNode {
  usedBytes: number;
  contents: Uint8Array;
  node_ops: Record<string, unknown>;
  stream_ops: Record<string, unknown>;
}

type Transfer = (
  stream: { node: FileNode },
  heap: Int8Array,
  offset: number,
  length: number,
  position: number,
) => number;

export interface FileSystem {
  root: unknown;
  streams: unknown[];
  nameTable: unknown[];
  currentPath: string;
  nextInode: number;
  ErrnoError: new (code: number) => object;
  mount(type: MemoryFiles, options: object, path: string): void;
  createNode: (...args: unknown[]) => FileNode;
  create(path: string, mode: number): FileNode;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  registerDevice(device: number, operations: { read?: Transfer; write?: Transfer }): void;
  mkdev(path: string, device: number): void;
  open(path: string, flags: 'r' | 'w'): void;
}

export interface MemoryFiles {
  ops_table: { file: { stream: { write: Transfer } } };
  resizeFileStorage: (node: FileNode, size: number) => void;
}

export interface Emscripten {
  FS: FileSystem;
  MEMFS: MemoryFiles;
  ENV: Record<string, string>;
  /** A new array whenever the memory grows. */
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _Py_InitializeEx(installsSignals: 0 | 1): void;
  _PyRun_SimpleString(code: number): number;
  /** The address of the flag that makes Python poll for signals. */
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

/** WebAssembly can pass its imports nothing but numbers, once the bridge to JavaScript is cut. */
export type Imports = Record<string, (...numbers: number[]) => unknown>;

/** Emscripten's own numbers. */
export const ERRNO = { EACCES: 2, EFBIG: 22, ENOSPC: 51 };
