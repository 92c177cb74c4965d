import type { VNode } from 'preact';
import { plural } from '../../../../text.js';
import { rounded } from '../../../gradebook/standing.js';
import type { ClassView } from '../view.js';
import type { Desk } from './desk.js';

interface NextStepProps {
  total: number;
  left: number;
  hasQuestions: boolean;
  start: () => void;
}

export function NextStep({ total, left, hasQuestions, start }: NextStepProps): VNode {
  const [title, text] =
    left > 0
      ? [
          `${plural(left, 'review')} to settle`,
          'The grader could not tell. A mark that depends on one is held back until you decide.',
        ]
      : hasQuestions
        ? [
            'Only the questions are left',
            'A mark that depends on one is held back until you reply.',
          ]
        : [
            'Nothing left to review',
            'Any cell opens its program, so you can still overrule the grader.',
          ];
  return (
    <section class={`card next ${left > 0 || hasQuestions ? 'review' : 'pass'}`}>
      <div>
        <h2>{title}</h2>
        <p class="muted">{text}</p>
      </div>
      {total > 0 && (
        <button class={left > 0 ? 'primary' : ''} onClick={start}>
          {left > 0 ? 'Review' : 'Look again'} <kbd>R</kbd>
        </button>
      )}
    </section>
  );
}

/** The students' results if there is an assignment, and otherwise the programs'. */
export function Results({ desk }: { desk: Desk }): VNode {
  const [view, rows] = [desk.view, [...desk.rows.values()]];
  const outcomes: (string | undefined)[] = view.hasFinal
    ? rows.map(({ final }) => final)
    : rows.flatMap(({ scores }) => scores.map(({ verdict }) => verdict));
  const counts = ['pass', view.hasFinal ? 'undecided' : 'review', 'fail'].map((kind) => ({
    kind,
    count: outcomes.filter((outcome) => outcome === kind).length,
  }));
  const marks = rows.flatMap(({ points }) => points ?? []).sort((a, b) => a - b);
  const median = (marks[(marks.length - 1) >> 1] + marks[marks.length >> 1]) / 2;
  return (
    <section class="card results" aria-label={view.hasFinal ? 'Students' : 'Programs'}>
      <ul>
        {counts.map(({ kind, count }) => (
          <li class={kind}>
            <b>{count}</b> {kind}
          </li>
        ))}
        {marks.length > 0 && (
          <li class="median">
            <b>{rounded(median)}</b> median, of {rows[0].maxPoints}
          </li>
        )}
      </ul>
      <Bar counts={counts} />
    </section>
  );
}

export function Bar({ counts }: { counts: { kind: string; count: number }[] }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {counts.map(({ kind, count }) => count > 0 && <i class={kind} style={{ flex: count }} />)}
    </span>
  );
}

export function Notes({ notes, notGraded }: Pick<ClassView, 'notes' | 'notGraded'>): VNode {
  return (
    <>
      {notes.length > 0 && (
        <details class="card notes" open>
          <summary>{plural(notes.length, 'note')}</summary>
          <ul>
            {notes.map((note) => (
              <li>{note}</li>
            ))}
          </ul>
        </details>
      )}
      {notGraded.length > 0 && (
        <details class="card notes">
          <summary>{plural(notGraded.length, 'file')} not graded</summary>
          <ul>
            {notGraded.map(({ file, why }) => (
              <li>
                <code>{file}</code> {why}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
