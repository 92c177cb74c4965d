/**
 * The first wall. WebAssembly reaches the world only through its imports, and Python gets just
 * these. Pyodide's bridge to JavaScript, its loader of libraries, its sockets and its shell are
 * not among them.
 */
import { MEMORY_LIMIT } from '../../../core/run.js';
import { type Emscripten, ERRNO, type Imports } from './emscripten.js';
import type { Timer } from './timer.js';

/** They work on a file system that is only in memory: see files.ts. */
const FILES = `chdir chmod dup dup3 faccessat fadvise64 fchdir fchmod fchmodat2 fcntl64 fdatasync
  fstat64 ftruncate64 getcwd getdents64 ioctl lstat64 mkdirat newfstatat openat poll readlinkat
  renameat rmdir stat64 statfs64 symlinkat truncate64 unlinkat utimensat`;
const DESCRIPTORS = 'fd_close fd_fdstat_get fd_pread fd_pwrite fd_seek fd_sync';
const FILE_CALLS = new Set([
  ...FILES.split(/\s+/).map((call) => `__syscall_${call}`),
  ...DESCRIPTORS.split(' '),
]);
const OTHERS = `fd_read fd_write clock_res_get emscripten_date_now _gmtime_js _localtime_js
  _mktime_js _timegm_js _tzset_js environ_get environ_sizes_get _emscripten_get_progname
  emscripten_get_heap_max __call_sighandler`;
const ALLOWED = new Set(OTHERS.split(/\s+/));

const NO_SUCH_HOST = -2;
const NO_SUCH_COMMAND = 127 << 8;
/** What Pyodide's own versions of system calls return to let the ordinary one go ahead. */
const NOT_HANDLED = 0;
const SIGABRT = 6;
const TIME_OF_DAY = 0;
const MOST_RANDOM_BYTES = 2 ** 16;

/** What Python is told, so that a program meets an ordinary error or carries on. */
const FIXED_ANSWERS: Record<string, number | null> = {
  getaddrinfo: NO_SUCH_HOST,
  getnameinfo: NO_SUCH_HOST,
  _emscripten_lookup_name: 0,
  _emscripten_system: NO_SUCH_COMMAND,
  _mmap_js: -ERRNO.EACCES,
  _setitimer_js: 0,
  _try_fcntl64: NOT_HANDLED,
  _maybe_poll_async: null,
  _Py_emscripten_runtime: 0,
  __hiwire_deduplicate_new: null,
  __syscall_getuid32_js: 1000,
  __syscall_umask_js: 0o22,
  _emscripten_runtime_keepalive_clear: 0,
  // `import ctypes` tries these two, and does nothing with what it gets.
  ffi_closure_alloc_js: 8,
  ffi_closure_free_js: 0,
};

/** Thrown through Python, which cannot catch it. */
export class Exit extends Error {
  constructor(readonly signal = 0) {
    super();
  }
}

export class Forbidden extends Error {}

export interface Inside {
  python(): Emscripten;
  /** A function of Python's own, by its pointer. */
  functionAt(pointer: number): Imports[string];
  timer: Timer;
  /** Called before anything is done with a file. */
  useFiles(): void;
}

/** `offered` are Emscripten's imports, and `wanted` the names that the WebAssembly asks for. */
export function walledImports(offered: Imports, wanted: string[], inside: Inside): Imports {
  const end = (signal: number) => (): never => {
    throw new Exit(signal);
  };
  const own: Imports = {
    exit: end(0),
    proc_exit: end(0),
    _abort_js: end(SIGABRT),
    emscripten_resize_heap: (size) =>
      size >>> 0 <= MEMORY_LIMIT && offered.emscripten_resize_heap(size),
    random_get(start, length) {
      const space = inside.python().HEAPU8.subarray(start, start + length);
      for (let at = 0; at < length; at += MOST_RANDOM_BYTES) {
        crypto.getRandomValues(space.subarray(at, at + MOST_RANDOM_BYTES));
      }
      return 0;
    },
    emscripten_get_now: () => inside.timer.elapsed(),
    clock_time_get(clock, _, result) {
      const milliseconds =
        clock === TIME_OF_DAY ? inside.timer.timeOfDay() : inside.timer.elapsed();
      const view = new DataView(inside.python().HEAPU8.buffer);
      view.setBigInt64(result, BigInt(Math.round(milliseconds * 1e6)), true);
      return 0;
    },
    _Py_CheckEmscriptenSignals_Helper: () => inside.timer.poll(),
    _PyEM_TrampolineCall_JS: (pointer, a, b, c) => inside.functionAt(pointer)(a, b, c),
  };
  const importFor = (name: string): Imports[string] => {
    if (ALLOWED.has(name)) return offered[name];
    if (FILE_CALLS.has(name)) {
      return (...numbers) => {
        inside.useFiles();
        return offered[name](...numbers);
      };
    }
    if (name in FIXED_ANSWERS) return () => FIXED_ANSWERS[name];
    if (name.startsWith('__syscall_')) return () => -ERRNO.EACCES;
    return () => {
      throw new Forbidden(name);
    };
  };
  return Object.fromEntries(wanted.map((name) => [name, own[name] ?? importFor(name)]));
}
