/** Run, Check and the steps, for one task. Python does one of them at a time. */
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { split } from 'shlex';
import type { Run } from '../../core/run.js';
import type { Task } from '../contents.js';
import type { Outcomes } from '../protocol.js';
import type { Replay } from '../replay.js';
import type { Python } from './python.js';
import { Shell } from './shell.js';

export type Tab = 'console' | 'check' | 'steps';

/** Each outcome keeps the text that it is about, since the student may type on. */
export type Checked = Outcomes['check'] & { source: string };

export interface Bench {
  tab: Tab;
  shell?: Shell;
  checked?: Checked;
  traced?: { run: Run; source: string };
  /** The tab whose job is under way. */
  busy?: Tab;
  show(tab: Tab): void;
  run(args: string): void;
  check(): void;
  trace(replay: Replay): void;
  stop(): void;
}

interface Listeners {
  onChecked(checked: Checked): void;
  onError(error: unknown): void;
}

export function useBench(python: Python, task: Task, source: string, on: Listeners): Bench {
  const { exercise, file, data, example } = task;
  const [tab, show] = useState<Tab>('console');
  const [checked, setChecked] = useState<Checked>();
  const [traced, setTraced] = useState<Bench['traced']>();
  const [pending, setPending] = useState<{ tab: Tab }>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const shell = useRef<Shell | undefined>(undefined);
  const listeners = useRef(on);
  listeners.current = on;

  const stop = (): void => {
    shell.current?.stop();
    python.stop();
  };
  useEffect(() => stop, []);

  const begin = (tab: Tab, work: () => Promise<void> | void): void => {
    const job = { tab };
    stop();
    show(tab);
    setPending(job);
    void (async () => work())()
      .catch((error) => listeners.current.onError(error))
      .then(() => setPending((latest) => (latest === job ? undefined : latest)));
  };

  return {
    tab,
    shell: shell.current,
    checked,
    traced,
    busy: shell.current?.isActive ? 'console' : pending?.tab,
    show,
    stop,
    run: (args) =>
      begin('console', () => {
        const files = { ...data, ...example.files };
        const options = { seed: Math.floor(Math.random() * 2 ** 31), args: split(args), files };
        const onError = (error: unknown): void => listeners.current.onError(error);
        shell.current = new Shell(python, { file, source }, options, () => redraw(0), onError);
      }),
    check: () =>
      begin('check', async () => {
        setChecked(undefined);
        const outcome = await python.do({ kind: 'check', file, source, exercise, data, stuck: [] });
        if (outcome === undefined) return;
        setChecked({ ...outcome, source });
        listeners.current.onChecked({ ...outcome, source });
      }),
    trace: (replay) =>
      begin('steps', async () => {
        setTraced(undefined);
        const run = await python.do({ kind: 'trace', file, source, replay });
        setTraced(run && { run, source });
      }),
  };
}
