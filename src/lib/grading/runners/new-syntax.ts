import type { Backend, Program, Runner } from '../core/run.js';

const COMPILE = 'name = input()\ncompile(open(name, "rb").read(), name, "exec")';

/** A Python that the user chose may be too old to read a right program, which must not fail for it. */
export function excusingNewSyntax(runner: Runner, program: Program, current: Backend): Runner {
  const isReadable = async (file: string): Promise<boolean> => {
    const reader = current.open(program);
    const run = reader.run(() => ({ line: file, role: 'data' }), { seed: 0, source: COMPILE });
    return (await run.finally(() => reader.close())).ending.kind === 'done';
  };
  return {
    converses: true,
    python: runner.python,
    close: () => runner.close(),
    async run(speaker, options) {
      const run = await runner.run(speaker, options);
      const { ending } = run;
      if (ending.kind !== 'crash' || ending.error !== 'SyntaxError' || ending.isInEval) return run;
      const file = options.source === undefined ? ending.location?.file : undefined;
      if (file === undefined || !(await isReadable(file))) return run;
      const message = `a newer Python than ${runner.python}`;
      return { ...run, ending: { ...ending, error: 'Unsupported', message } };
    },
  };
}
