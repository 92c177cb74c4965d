/** Which Python, and which sandbox: the table in docs/sandbox.md. */
import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../lib/errors.js';
import { commandBackend } from '../../lib/grading/runners/command-runner.js';
import { embeddedBackend } from '../../lib/grading/runners/embedded/backend.js';
import { findCommand, findPython, findPython3 } from '../../lib/grading/runners/interpreter.js';
import { isAtLeast, type Python } from '../../lib/grading/runners/interpreter.js';
import { machinePython } from '../../lib/grading/runners/machine-python.js';
import { excusingNewSyntax } from '../../lib/grading/runners/new-syntax.js';
import type { Backend } from '../../lib/grading/core/run.js';
import { findSandbox, mayHaveSandbox, type Sandbox } from '../../lib/grading/runners/sandbox.js';
import { withSecondPython } from '../../lib/grading/runners/second-python.js';
import { parseKeyword } from '../../lib/input/keywords.js';
import type { Io } from '../../lib/terminal/io.js';

export const SANDBOX_MODES = ['auto', 'on', 'off'] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

const OWN_RIGHTS = 'a program runs with your own rights';

export interface BackendChoice {
  python?: string;
  run?: string;
  sandbox: SandboxMode;
  timeoutSeconds: number;
  jobs: number;
}

/** `paths` are the submissions as they were named. The caller closes the back end. */
export async function chooseBackend(
  choice: BackendChoice,
  paths: string[],
  io: Io,
): Promise<Backend> {
  const { timeoutSeconds } = choice;
  if (choice.run !== undefined) {
    const command = findCommand(choice.run);
    const sandbox = await chooseSandbox(choice, command.needs, paths, io);
    return commandBackend({ command, sandbox, timeoutSeconds }, () => usualPython(choice, paths));
  }
  if (choice.python === undefined) return usualPython(choice, paths);
  if (choice.python === 'embedded') return embeddedBackend(choice);
  const python = findPython(choice.python);
  return onMachine(python, await chooseSandbox(choice, python.needs, paths, io), choice);
}

function usualPython(choice: BackendChoice, paths: string[]): Backend {
  const bare = choice.sandbox === 'off' ? findPython3() : undefined;
  if (bare !== undefined) return onMachine(bare, undefined, choice);
  return withSecondPython(embeddedBackend(choice), () => sandboxedPython(choice, paths));
}

/** The machine's own Python 3, if it has one, and a sandbox for it. */
function sandboxedPython({ timeoutSeconds }: BackendChoice, paths: string[]): Backend | undefined {
  const python = mayHaveSandbox() ? findPython3() : undefined;
  if (python === undefined) return undefined;
  const sandbox = findSandbox(python.needs, foldersOf(paths));
  if (typeof sandbox !== 'function') return undefined;
  return machinePython({ python, sandbox, timeoutSeconds });
}

function onMachine(python: Python, sandbox: Sandbox | undefined, choice: BackendChoice): Backend {
  const machine = machinePython({ python, sandbox, timeoutSeconds: choice.timeoutSeconds });
  if (isAtLeast(python, 3, 14)) return machine;
  const embedded = embeddedBackend(choice);
  return {
    python: machine.python,
    open: (program) => excusingNewSyntax(machine.open(program), program, embedded),
    // A model solution would not crash on Python 2, but give other answers.
    forModels: () => Promise.resolve(isAtLeast(python, 3, 8) ? machine : embedded),
    async close() {
      await Promise.all([machine.close(), embedded.close()]);
    },
  };
}

/** One's own file may run unprotected after a warning. Other people's need a yes. */
async function chooseSandbox(
  { sandbox: mode, run }: BackendChoice,
  needs: string[],
  paths: string[],
  io: Io,
): Promise<Sandbox | undefined> {
  if (mode === 'off') return undefined;
  const sandbox = findSandbox(needs, foldersOf(paths));
  if (typeof sandbox === 'function') return sandbox;

  const ways = [run === undefined && 'give --python embedded', sandbox.cure].filter(Boolean);
  if (mode === 'on') {
    const refusal = `${sandbox.reason}: --sandbox on needs it`;
    throw new InputError([refusal, ways.join(', or ')].filter(Boolean).join(': '));
  }
  const warning = `${sandbox.reason}, so ${OWN_RIGHTS}`;
  if (isOneProgram(paths) || io.canPrompt) io.note(warning);
  if (isOneProgram(paths) || (io.canPrompt && (await confirm(io)))) return undefined;
  throw new InputError(`${warning}: ${[...ways, 'accept that with --sandbox off'].join(', or ')}`);
}

function isOneProgram([path, ...others]: string[]): boolean {
  return others.length === 0 && statSync(path).isFile() && !/\.zip$/i.test(path);
}

function foldersOf(paths: string[]): string[] {
  const folders = paths.map((path) => (statSync(path).isFile() ? dirname(path) : path));
  return [...new Set(folders.map((folder) => realpathSync(folder)))];
}

function confirm(io: Io): Promise<boolean> {
  const choices = ['no', 'yes'];
  const parse = (answer: string): boolean => parseKeyword(answer, choices) === 'yes';
  return io.dialogue().ask({ prompt: 'Run them without a sandbox?', choices, parse });
}
