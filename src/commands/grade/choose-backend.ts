import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../lib/errors.js';
import {
  findCommand,
  findPython,
  type Interpreter,
} from '../../lib/grading/backends/interpreter.js';
import { machineBackend } from '../../lib/grading/backends/machine.js';
import type { Backend } from '../../lib/grading/backends/run.js';
import { findSandbox, type Sandbox } from '../../lib/grading/backends/sandbox.js';
import { parseKeyword } from '../../lib/input/keywords.js';
import type { Io } from '../../lib/terminal/io.js';

export const SANDBOX_MODES = ['auto', 'on', 'off'] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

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
  const interpreter =
    choice.run === undefined ? findPython(choice.python) : findCommand(choice.run);
  const sandbox = await chooseSandbox(choice.sandbox, interpreter, paths, io);
  return machineBackend({ interpreter, sandbox, timeoutSeconds: choice.timeoutSeconds }, () =>
    chooseBackend(
      { ...choice, python: undefined, run: undefined, sandbox: sandbox ? 'on' : 'off' },
      paths,
      io,
    ),
  );
}

/** One's own file may run unprotected after a warning. Other people's need a yes. */
async function chooseSandbox(
  mode: SandboxMode,
  interpreter: Interpreter,
  paths: string[],
  io: Io,
): Promise<Sandbox | undefined> {
  if (mode === 'off') return undefined;
  const isFile = (path: string): boolean => statSync(path).isFile();
  const folders = paths.map((path) => realpathSync(isFile(path) ? dirname(path) : path));
  const sandbox = findSandbox(interpreter, [...new Set(folders)]);
  if (typeof sandbox !== 'string') return sandbox;

  if (mode === 'on') throw new InputError(`${sandbox}: --sandbox on needs it`);
  const warning = `${sandbox}, so a program runs with your own rights`;
  const isOneFile = paths.length === 1 && isFile(paths[0]);
  if (isOneFile || io.canPrompt) io.note(warning);
  if (isOneFile || (io.canPrompt && (await confirm(io)))) return undefined;
  throw new InputError(`${warning}: install bubblewrap, or accept that with --sandbox off`);
}

function confirm(io: Io): Promise<boolean> {
  const choices = ['no', 'yes'];
  const parse = (answer: string): boolean => parseKeyword(answer, choices) === 'yes';
  return io.dialogue().ask({ prompt: 'Run them without a sandbox?', choices, parse });
}
