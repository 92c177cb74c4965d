/** The two reasons that a program has for a second Python. */
import { machinePython } from './machine-python.js';
import type { Python } from './interpreter.js';
import type { Backend, Crash } from '../core/run.js';
import type { SecondPython } from './second-python.js';

/** How an older Python meets what was added after it. */
const SIGNS_OF_AGE: Record<string, RegExp> = {
  SyntaxError: /^/,
  ImportError: /^cannot import name/,
  AttributeError: /^module |'(removeprefix|removesuffix|bit_count|is_integer)'$/,
  TypeError: /^'type' object is not subscr|for \|=?: '(type|dict)'|^(zip|map|gcd)\b/,
};

/** What is right in a current IDLE must not fail on the teacher's older Python. */
export function newerPython(embedded: Backend): SecondPython {
  const isOfAge = ({ error, message, isInEval }: Crash): boolean =>
    !isInEval && Object.hasOwn(SIGNS_OF_AGE, error) && SIGNS_OF_AGE[error].test(message);
  return {
    instead: (crash) => Promise.resolve(isOfAge(crash) ? embedded : undefined),
    close: () => embedded.close(),
  };
}

/** The machine's Python, with no sandbox, for a module that only it has. `warn` comes first. */
export function fullerPython(
  find: () => Python | undefined,
  timeoutSeconds: number,
  warn: (module: string) => void,
): SecondPython {
  let machine: Backend | undefined;
  const answers = new Map<string, Promise<Backend | undefined>>();
  const look = async (module: string): Promise<Backend | undefined> => {
    const python = machine ? undefined : find();
    machine ??= python && machinePython({ python, timeoutSeconds });
    if (machine === undefined || !(await hasModule(machine, module))) return undefined;
    warn(module);
    return machine;
  };
  return {
    async instead({ error, message }) {
      const [, module] = /^No module named '(\w+)/.exec(message) ?? [];
      if (error !== 'ModuleNotFoundError' || module === undefined) return undefined;
      if (!answers.has(module)) answers.set(module, look(module));
      return answers.get(module);
    },
    close: async () => machine?.close(),
  };
}

async function hasModule(backend: Backend, module: string): Promise<boolean> {
  const code = 'import importlib.util\nassert importlib.util.find_spec(input())';
  const runner = backend.open([{ name: 'has-module.py', bytes: Buffer.from(code) }]);
  const run = runner.run(() => ({ line: module, role: 'data' }), { seed: 0 });
  return (await run.finally(() => runner.close())).ending.kind === 'done';
}
