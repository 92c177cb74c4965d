/** A program that needs what the embedded Python lacks gets another try, on the machine's. */
import { InputError } from '../../errors.js';
import type { Backend, Program, Reply, Run, Runner, Speaker } from '../core/run.js';

const LACKS = ['ModuleNotFoundError', 'Unsupported'];

/** `findSecond` is called when a program first needs it, and only then. */
export function withSecondPython(first: Backend, findSecond: () => Backend | undefined): Backend {
  let second: { backend?: Backend } | undefined;
  const find = (): Backend | undefined => (second ??= { backend: findSecond() }).backend;
  const backend: Backend = {
    python: first.python,
    open: (program) => switchingRunner(program, first.open(program), find),
    forModels: () => Promise.resolve(backend),
    async close() {
      await Promise.all([first.close(), (second ??= {}).backend?.close()]);
    },
  };
  return backend;
}

function switchingRunner(program: Program, first: Runner, find: () => Backend | undefined): Runner {
  let usual = first;
  let other: Runner | undefined;
  const lackedByBoth = new Set<string>();
  return {
    converses: true,
    get python() {
      return usual.python;
    },
    async run(speaker, options) {
      const run = await usual.run(speaker, options);
      const lack = lackOf(run);
      if (usual !== first || lack === undefined || lackedByBoth.has(lack)) return run;
      other ??= find()?.open(program);
      if (other === undefined) return run;
      const rerun = await other.run(replaying(run.turns, speaker), options).catch(unlessBroken);
      if (rerun === undefined || lackOf(rerun) === lack || isTooOld(rerun)) {
        lackedByBoth.add(lack);
        return run;
      }
      // Another text in the program's place says nothing of what the program needs.
      if (options.source === undefined) usual = other;
      return rerun;
    },
    async close() {
      await Promise.all([first.close(), other?.close()]);
    },
  };
}

/** Nobody asked for the machine's Python, so if it does not start, the grading goes on without it. */
function unlessBroken(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

function lackOf({ ending }: Run): string | undefined {
  const isLack = ending.kind === 'crash' && LACKS.includes(ending.error);
  return isLack ? ending.message : undefined;
}

/** The embedded Python has read the program, so an error of syntax is the other Python's fault. */
function isTooOld({ ending }: Run): boolean {
  return ending.kind === 'crash' && ending.error === 'SyntaxError' && !ending.isInEval;
}

/** A speaker serves one run, so it must not hear the same questions twice. */
function replaying(replies: readonly Reply[], speaker: Speaker): Speaker {
  const said = replies.map(({ line, role }) => ({ line, role }));
  return (ask) => said.shift() ?? speaker(ask);
}
