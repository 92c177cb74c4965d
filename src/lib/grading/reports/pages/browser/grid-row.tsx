import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { UNREAD } from '../../../gradebook/decision.js';
import { Badge, SIGNS } from '../program.js';
import type { ClassView } from '../view.js';
import type { Place, Row } from './desk.js';

interface Props {
  view: ClassView;
  index: number;
  row: Row;
  columns: number[];
  isFirst: boolean;
  open: (place: Place) => void;
}

export function GridRow(props: Props): VNode {
  return useMemo(() => drawn(props), [props.row, props.isFirst, props.columns.join()]);
}

function drawn({ view, index, row, columns, isFirst, open }: Props): VNode {
  const { student, scores, points, pointsSoFar, maxPoints, final, hasUnread } = row;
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
        {student.late && <span class="tag">late</span>}
        {hasUnread && (
          <button
            class="tag review"
            tabIndex={-1}
            onClick={() => open({ row: index, exercise: UNREAD })}
          >
            unread work
          </button>
        )}
      </th>
      {columns.map((column) => (
        <Cell
          name={student.name}
          score={scores[column]}
          open={(exercise) => open({ row: index, exercise })}
        />
      ))}
      <td class="points">
        <b>{points ?? `${pointsSoFar}+`}</b>
        <span class="muted"> / {maxPoints}</span>
      </td>
      {view.hasFinal && (
        <td>
          <Badge of={final} />
        </td>
      )}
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
  const isPartial = points !== null && points > 0 && points < maxPoints;
  const label = `${name}, ${exercise}: ${verdict}${decision?.verdict ? ', by you' : ''}`;
  return (
    <td>
      <button
        class={`cell ${verdict}${decision?.verdict ? ' decided' : ''}`}
        tabIndex={-1}
        aria-label={label}
        title={label}
        onClick={() => open(exercise)}
      >
        {SIGNS[verdict]}
        {isPartial && <small>{points}</small>}
      </button>
    </td>
  );
}
