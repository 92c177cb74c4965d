/** For a program that crashes only because of the Python that it is on: another takes over. */
import type { Backend, Crash, Program, Reply, Run, Runner, Speaker } from '../core/run.js';

export interface SecondPython {
  /** The back end on which this crash may not happen, if there is one. */
  instead(crash: Crash): Promise<Backend | undefined>;
  close(): Promise<void>;
}

export function withSecondPython(first: Backend, second: SecondPython): Backend {
  const backend: Backend = {
    python: first.python,
    open: (program) => switchingRunner(program, first.open(program), second),
    forModels: () => Promise.resolve(backend),
    async close() {
      await Promise.all([first.close(), second.close()]);
    },
  };
  return backend;
}

function switchingRunner(program: Program, first: Runner, second: SecondPython): Runner {
  let usual = first;
  let other: Runner | undefined;
  const confirmed = new Set<string>();
  return {
    converses: true,
    get python() {
      return usual.python;
    },
    async run(speaker, options) {
      const run = await usual.run(speaker, options);
      const { ending } = run;
      if (usual !== first || ending.kind !== 'crash' || confirmed.has(faultOf(run))) return run;
      const backend = await second.instead(ending);
      if (backend === undefined) return run;
      other ??= backend.open(program);
      const rerun = await other.run(replaying(run.turns, speaker), options);
      if (faultOf(rerun) === faultOf(run)) {
        confirmed.add(faultOf(run));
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

function faultOf({ ending }: Run): string {
  return ending.kind === 'crash' ? `${ending.error} at ${ending.location?.line}` : '';
}

/** A speaker serves one run, so it must not hear the same questions twice. */
function replaying(replies: readonly Reply[], speaker: Speaker): Speaker {
  const said = replies.map(({ line, role }) => ({ line, role }));
  return (ask) => said.shift() ?? speaker(ask);
}
