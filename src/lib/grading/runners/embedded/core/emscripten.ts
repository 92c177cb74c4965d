/** The parts of Pyodide's Emscripten module that are used. They are private, so its version is pinned. */

export interface FileNode {
  usedBytes: number;
  /** A folder has its nodes here, and a link has nothing. */
  contents?: Uint8Array | Record<string, FileNode> | null;
  mode: number;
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
  lookupPath(path: string): { node: FileNode };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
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
  HEAPU8: Uint8Array<ArrayBuffer>;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _Py_InitializeEx(installsSignals: 0 | 1): void;
  _PyRun_SimpleString(code: number): number;
  _PyImport_AddModule(name: number): number;
  _PyObject_CallMethod(object: number, name: number, format: 0, values: 0): number;
  _malloc(size: number): number;
  _sbrk(increment: 0): number;
  /** The stack grows down, from its base to its end. */
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  /** The address of a constant of C's library. */
  _in6addr_any: number;
  /** The address of the flag that makes Python poll for signals. */
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

/** WebAssembly can pass its imports nothing but numbers, once the bridge to JavaScript is cut. */
export type Imports = Record<string, (...numbers: number[]) => unknown>;

interface Instance {
  exports: { __indirect_function_table: { get(index: number): Imports[string] } };
}

export interface WebAssemblyApi {
  Module: (new (bytes: Uint8Array) => object) & {
    imports(module: object): { name: string; kind: string }[];
  };
  Instance: new (module: object, imports: object) => Instance;
}

/** Emscripten's own numbers. */
export const ERRNO = { EACCES: 2, EFBIG: 22, ENOSPC: 51 };
