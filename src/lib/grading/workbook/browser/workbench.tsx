/** The editor of one task, with what can be done to its program. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { join } from 'shlex';
import type { Task } from '../contents.js';
import { hasSteps } from '../replay.js';
import { Console } from './console.js';
import { Divider } from './divider.js';
import { Editor } from './editor.js';
import { downloadProgram } from './files.js';
import { findingsOf } from './findings.js';
import { markOf } from './marks.js';
import { Panel } from './panel.js';
import type { Python } from './python.js';
import { Record } from './record.js';
import { Result } from './result.js';
import { Stepper } from './stepper.js';
import type { Store } from './storage.js';
import { Toolbar } from './toolbar.js';
import { type Bench, useBench } from './use-bench.js';
import type { AllWork } from './use-work.js';

/** In per cent of the height. The panel is small until it has something to show. */
const PANEL_SHARES = { idle: 20, used: 48 };

interface Props {
  title: string;
  task: Task;
  work: AllWork;
  store: Store;
  python: Python;
  isStarting: boolean;
  onOpen: (files: File[]) => void;
  onError: (error: unknown) => void;
}

export function Workbench(props: Props): VNode {
  const { title, task, work, store, python, isStarting, onOpen, onError } = props;
  const { source } = work.of(task);
  const bench = useBench(python, task, source, {
    onError,
    onChecked({ grade, source: checked }) {
      const passed = grade.verdict === 'pass' ? task.digest : undefined;
      if (checked === source) work.save(task, { source, passed });
    },
  });
  const { tab, busy, shell, checked, traced } = bench;
  const [args, setArgs] = useState(() => join(task.example.args ?? []));
  const [chosenShare, setShare] = useState<number>();
  const isUsed = (busy ?? shell ?? checked) !== undefined;
  const share = chosenShare ?? PANEL_SHARES[isUsed ? 'used' : 'idle'];
  const [isPrinting, setPrinting] = useState(false);
  const [position, setPosition] = useState({ traced, at: 0 });
  const at = position.traced === traced ? position.at : 0;
  const findings = useMemo(() => checked && findingsOf(checked, task.file), [checked]);
  const download = (): void => downloadProgram(task, source);

  // On a small screen the panel is below the fold.
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // It must not move the page under somebody who has gone back to typing.
    if (isUsed && (busy || !document.activeElement?.closest('.editor')))
      section.current?.querySelector('.panel')?.scrollIntoView({ block: 'nearest' });
  }, [busy]);

  const inTab = (): VNode | string => {
    if (busy === tab && isStarting) return <p class="idle busy">Starting Python…</p>;
    if (busy === tab && tab !== 'console') {
      return (
        <p class="idle busy">
          Running your program…
          <span class="later">If it has an endless loop, this takes a while.</span>
        </p>
      );
    }
    if (tab === 'console' && shell) {
      const canStep = shell.program.source === source && hasSteps(shell.ending);
      return (
        <Console shell={shell} onSteps={canStep ? () => bench.trace(shell.replay) : undefined} />
      );
    }
    if (tab === 'check' && checked && findings) {
      const { replay } = checked;
      const isStale = checked.source !== source;
      const onSteps = replay && !isStale ? () => bench.trace(replay) : undefined;
      const actions = { onSteps, onDownload: download, onPrint: () => setPrinting(true) };
      return <Result task={task} findings={findings} isStale={isStale} {...actions} />;
    }
    if (tab === 'steps' && traced?.source === source)
      return <Stepper run={traced.run} at={at} onMove={(at) => setPosition({ traced, at })} />;
    return <p class="idle">{invitationTo(bench, task)}</p>;
  };

  const argsField = task.example.args && tab === 'console' && (
    <label class="args">
      Arguments
      <input
        value={args}
        spellcheck={false}
        onInput={(event) => setArgs(event.currentTarget.value)}
      />
    </label>
  );
  const mark = markOf(bench, source, at);
  return (
    <section class="workbench" aria-label="Your program" ref={section} style={`--share:${share}%`}>
      <Toolbar
        file={task.file}
        isBusy={busy !== undefined}
        isEmpty={source.trim() === ''}
        onRun={() => bench.run(args)}
        onCheck={() => bench.check()}
        onStop={() => bench.stop()}
        onOpen={onOpen}
        onDownload={download}
      />
      <Editor
        exercise={task.exercise}
        source={source}
        mark={mark?.location.file === task.file ? mark : undefined}
        onEdit={(text) => work.save(task, { source: text })}
      />
      <Divider share={share} onMove={setShare} />
      <Panel tab={tab} onShow={(one) => bench.show(one)} aside={argsField}>
        {inTab()}
      </Panel>
      <p class="unseen" role="status">
        {findings &&
          `${findings.verdict}. ${findings.sentence} ${findings.files[0].mark?.meaning ?? ''}`}
      </p>
      {isPrinting && findings && (
        <Record
          heading={title === task.title ? title : `${title} · ${task.title}`}
          program={findings}
          store={store}
          onClose={() => setPrinting(false)}
        />
      )}
    </section>
  );
}

function invitationTo({ tab }: Bench, { isTeachers }: Task): string {
  if (tab === 'console') return 'Press Run to try your program. You type its input here.';
  if (tab === 'steps') return 'After Run or Check, you can step through a run line by line.';
  const more = isTeachers ? " Your teacher's grading tries more cases." : '';
  return `Press Check to have your program tested.${more}`;
}
