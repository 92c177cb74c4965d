import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { UNREAD } from '../../../gradebook/decision.js';
import { Badge, SIGNS } from '../program.js';
import type { Place } from '../protocol.js';
import type { ClassView } from '../view.js';
import { startsPart } from './grid-head.js';
import type { Row } from './rows.js';
import { shortfallsOf } from './rules.js';

interface Props {
  view: ClassView;
  row: Row;
  columns: number[];
  isFirst: boolean;
  open: (place: Place) => void;
}

export function GridRow(props: Props): VNode {
  return useMemo(() => drawn(props), [props.row, props.isFirst, props.columns.join()]);
}

function drawn({ view, row, columns, isFirst, open }: Props): VNode {
  const { student, scores, points, pointsSoFar, maxPoints, final, hasUnread } = row;
  const openAt = (exercise: string): void => open({ student: student.key, exercise });
  const isNamesake = view.students.some(
    (other) => other !== student && other.name === student.name,
  );
  return (
    <tr>
      <th scope="row">
        <a href={student.page} tabIndex={isFirst ? 0 : -1} title="The page for this student">
          {student.name}
        </a>
        {isNamesake && <span class="tag">{student.id ?? student.key}</span>}
        {student.late && <span class="tag late">late</span>}
        {student.unread.length > 0 && (
          <button
            class={hasUnread ? 'tag review' : 'tag'}
            tabIndex={-1}
            onClick={() => openAt(UNREAD)}
          >
            unread work
          </button>
        )}
      </th>
      {view.hasFinal && (
        <td class="result">
          <Badge of={final} />
          {final === 'fail' && shortfallsOf(row, view.rules).map((text) => <small>{text}</small>)}
        </td>
      )}
      <td class="points">
        <b>{points ?? `${pointsSoFar}+`}</b>
        <span class="muted"> / {maxPoints}</span>
      </td>
      {columns.map((column, at) => (
        <td class={startsPart(view, columns, at) ? 'start' : undefined}>
          <Cell name={student.name} score={scores[column]} open={openAt} />
        </td>
      ))}
    </tr>
  );
}

interface CellProps {
  name: string;
  score: Row['scores'][number];
  open: (exercise: string) => void;
}

function Cell({ name, score, open }: CellProps): VNode {
  const { exercise, decision, points, maxPoints } = score;
  const verdict = score.verdict ?? 'missing';
  const usual = verdict === 'pass' ? maxPoints : 0;
  const label = [
    `${name}, ${exercise}: ${verdict}`,
    ...(decision?.verdict ? ['by you'] : []),
    ...(decision?.comment ? ['with a comment'] : []),
  ].join(', ');
  const styles = [
    'cell',
    verdict,
    decision?.verdict && 'decided',
    decision?.comment && 'commented',
  ];
  return (
    <button
      class={styles.filter(Boolean).join(' ')}
      tabIndex={-1}
      aria-label={label}
      title={label}
      onClick={() => open(exercise)}
    >
      {SIGNS[verdict]}
      {points !== null && points !== usual && <small>{points}</small>}
    </button>
  );
}
