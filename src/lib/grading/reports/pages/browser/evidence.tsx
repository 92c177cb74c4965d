/** What the teacher decides on. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge, Findings, SideBySide } from '../program.js';
import type { StudentView, WorkView } from '../view.js';
import type { Row } from './rows.js';

export function Evidence({ work, student }: { work: WorkView; student: StudentView }): VNode {
  const { programs } = work;
  // Typing a comment must not colour the source again.
  return useMemo(
    () => (
      <div class={programs.length === 1 ? 'evidence one' : 'evidence'}>
        {programs.length === 0 && <p class="sentence">No program for this exercise was found.</p>}
        {programs.length === 0 && <UnreadFiles student={student} />}
        {programs.length > 1 && work.graded === 'review' && (
          <p class="remark">There are {programs.length} files. Your verdict is for the exercise.</p>
        )}
        {work.question && (
          <p class="remark">
            This waits on a question at the top of the page, where one reply settles everybody.
          </p>
        )}
        {programs.map((program, index) => (
          <>
            {programs.length > 1 && (
              <h3>
                File {index + 1} of {programs.length} <Badge of={program.verdict} />
              </h3>
            )}
            <Findings program={program} />
            <SideBySide program={program} />
          </>
        ))}
      </div>
    ),
    [programs, student],
  );
}

/** The marked line, or else the end of a run, where its answer is. */
export function showWhatMatters(pane: HTMLElement): void {
  const marked = pane.querySelector<HTMLElement>('.marked');
  if (marked !== null) pane.scrollTop = marked.offsetTop - pane.clientHeight / 2;
  else if (pane.closest('.screen')) pane.scrollTop = pane.scrollHeight;
}

export function UnreadWork({ row, markAs }: { row: Row; markAs: (name: string) => void }): VNode {
  return (
    <div class="evidence">
      <p class="sentence">These files were not read. Open them where they were handed in.</p>
      <UnreadFiles student={row.student} />
      <p>If one of them is an exercise, give it your own verdict:</p>
      <p class="exercises">
        {row.scores
          .filter(({ verdict }) => verdict !== 'pass')
          .map(({ exercise }) => (
            <button onClick={() => markAs(exercise)}>{exercise}</button>
          ))}
      </p>
    </div>
  );
}

function UnreadFiles({ student }: { student: StudentView }): VNode {
  return (
    <ul class="unread">
      {student.unread.map(({ file, why }) => (
        <li>
          <code>{file}</code> <span class="muted">{why}</span>
        </li>
      ))}
    </ul>
  );
}
