import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listOf } from '../../../text.js';
import type { Contents, Task } from '../contents.js';
import { downloadZip, type Opened, openFiles } from './files.js';
import { Help } from './help.js';
import { Icon } from './icons.js';
import { noPython, NOT_STORED, type Notice, Notices, reasonOf } from './notices.js';
import type { Python } from './python.js';
import { Statement } from './statement.js';
import { Store } from './storage.js';
import { TaskList } from './task-list.js';
import { useWork } from './use-work.js';
import { Workbench } from './workbench.js';

export function App({ contents, python }: { contents: Contents; python: Python }): VNode {
  const { id, title, sections } = contents;
  const tasks = sections.flatMap((section) => section.tasks);
  const store = useMemo(() => new Store(id, title), []);
  const work = useWork(store, tasks);
  const [task, setTask] = useState(
    () => tasks.find(({ exercise }) => exercise === store.recall('exercise')) ?? tasks[0],
  );
  const [state, setState] = useState<'starting' | 'ready' | Notice>('starting');
  const [notice, setNotice] = useState<Notice>();
  const [showing, show] = useState<'list' | 'help'>();

  useEffect(() => {
    python.started.then(
      () => setState('ready'),
      (error) => setState(noPython(reasonOf(error))),
    );
  }, []);

  const choose = (chosen: Task): void => {
    store.remember('exercise', chosen.exercise);
    setTask(chosen);
    setNotice(undefined);
    show(undefined);
  };
  const complain = (error: unknown): void => setNotice({ text: reasonOf(error), isTrouble: true });
  const bringIn = (opened: Opened[]): void => {
    const before = opened.map((one) => ({ task: one.task, work: work.of(one.task) }));
    const replaces = opened.some((one) => work.isBegun(one.task));
    const undo = (): void => {
      before.forEach((one) => work.save(one.task, one.work));
      setNotice(undefined);
    };
    opened.forEach((one) => work.save(one.task, { source: one.source }));
    choose(opened[0].task);
    const names = opened.map(({ name }) => name);
    const text = `Opened ${listOf(names, 'and')}${replaces ? ', in place of what was there' : ''}.`;
    setNotice({ text, action: replaces ? { label: 'Undo', act: undo } : undefined });
  };
  const open = (files: File[]): void => {
    if (files.length > 0) openFiles(files, tasks, task).then(bringIn, complain);
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(Array.from(event.dataTransfer.files));
  };

  const programs = tasks
    .filter((one) => work.isBegun(one))
    .map((one) => ({ task: one, source: work.of(one).source }));
  const earlier = !work.isBegun(task) && store.elsewhere(task.exercise);
  const offer = earlier && {
    text: `This browser has a program for this exercise from another page, “${earlier.title}”.`,
    action: { label: 'Copy it here', act: () => work.save(task, { source: earlier.source }) },
  };
  const hasList = tasks.length > 1;
  return (
    <div
      class={`app${hasList ? ' has-list' : ''}${showing === 'list' ? ' shows-list' : ''}`}
      data-python={typeof state === 'string' ? state : 'failed'}
      onDragOver={onDrag}
      onDrop={onDrag}
    >
      <header>
        {hasList && (
          <button
            class="quiet menu"
            aria-label="Exercises"
            aria-controls="tasks"
            aria-expanded={showing === 'list'}
            onClick={() => show(showing === 'list' ? undefined : 'list')}
          >
            <Icon of="menu" />
          </button>
        )}
        <h1>{title}</h1>
        <p class="progress">
          {tasks.filter((one) => work.hasPassed(one)).length} of {tasks.length} passed
        </p>
        {hasList && (
          <button
            class="quiet"
            disabled={programs.length === 0}
            onClick={() => downloadZip(title, programs)}
          >
            <Icon of="download" /> <span class="label">Download all</span>
          </button>
        )}
        <button class="quiet" onClick={() => show('help')}>
          Help
        </button>
      </header>
      <Notices
        notices={[
          typeof state !== 'string' && state,
          !work.isStored && NOT_STORED,
          notice && { ...notice, onDismiss: () => setNotice(undefined) },
          offer,
        ]}
      />
      {hasList && <TaskList contents={contents} current={task} work={work} onChoose={choose} />}
      <main key={task.exercise}>
        <Statement task={task} />
        <Workbench
          {...{ title, task, work, store, python }}
          isStarting={state === 'starting'}
          onOpen={open}
          onError={complain}
        />
      </main>
      {showing === 'help' && (
        <Help
          python={contents.python}
          onClose={() => show(undefined)}
          onErase={() => {
            work.erase();
            show(undefined);
          }}
        />
      )}
    </div>
  );
}
