import type { VNode } from 'preact';
import type { Contents, Task } from '../contents.js';
import { Icon } from './icons.js';
import type { AllWork } from './use-work.js';

interface Props {
  contents: Contents;
  current: Task;
  work: AllWork;
  onChoose: (task: Task) => void;
}

export function TaskList({ contents, current, work, onChoose }: Props): VNode {
  return (
    <nav id="tasks" aria-label="Exercises">
      {contents.sections.map(({ title, rule, tasks }) => (
        <div class="section">
          {title && <h2>{title}</h2>}
          {rule && <p class="rule">{rule}</p>}
          <ul>
            {tasks.map((task) => (
              <li>
                <button aria-current={task === current} onClick={() => onChoose(task)}>
                  <Tick task={task} work={work} />
                  <span class="name">{task.title}</span>
                  {task.worth && <span class="worth">{task.worth}</span>}
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {contents.note && <p class="rule">{contents.note}</p>}
    </nav>
  );
}

function Tick({ task, work }: { task: Task; work: AllWork }): VNode {
  if (work.hasPassed(task)) {
    return (
      <span class="tick passed" role="img" aria-label="Passed:">
        <Icon of="pass" />
      </span>
    );
  }
  return work.isBegun(task) ? (
    <span class="tick begun" role="img" aria-label="Begun:" />
  ) : (
    <span class="tick" />
  );
}
