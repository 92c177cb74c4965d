import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { columnsOf } from '../../../gradebook/standing.js';
import type { ClassView } from '../view.js';
import type { Place, Row } from './desk.js';
import { GridRow } from './grid-row.js';
import { moveInTable } from './keys.js';
import { Bar } from './summary.js';

const FILTERS = {
  All: () => true,
  Waiting: ({ scores }: Row) => scores.some(({ isOpen }) => isOpen),
  Failing: ({ final }: Row) => final === 'fail',
};

interface Props {
  view: ClassView;
  rows: Row[];
  open: (place: Place) => void;
}

export function Grid({ view, rows, open }: Props): VNode {
  const [sought, setSought] = useState('');
  const [filter, setFilter] = useState<keyof typeof FILTERS>('All');
  const isSought = ({ student: { key, name, id } }: Row): boolean =>
    plain(`${name} ${key} ${id ?? ''}`).includes(plain(sought.trim()));
  const shown = [...rows.entries()].filter(([, row]) => FILTERS[filter](row) && isSought(row));
  const columns = columnsOf(rows, view.rules);
  return (
    <section class="card class">
      <div class="tools">
        <input
          id="find"
          type="search"
          placeholder="Find a student  /"
          aria-label="Find a student"
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
        <div class="choices">
          {(Object.keys(FILTERS) as (keyof typeof FILTERS)[]).map((name) => (
            <button aria-pressed={name === filter} onClick={() => setFilter(name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      <div class="scroller">
        <table onKeyDown={moveInTable}>
          <thead>
            <tr>
              <th scope="col">Student</th>
              {columns.map((column) => (
                <Heading
                  {...view.exercises[column]}
                  verdicts={rows.map((row) => row.scores[column].verdict)}
                />
              ))}
              <th scope="col" class="points">
                Points
              </th>
              {view.hasFinal && <th scope="col">Result</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map(([index, row], at) => (
              <GridRow
                key={index}
                {...{ index, row, columns, open }}
                isFirst={at === 0}
                view={view}
              />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p class="muted nobody">No student matches.</p>}
      </div>
    </section>
  );
}

interface HeadingProps {
  name: string;
  title: string;
  verdicts: (string | undefined)[];
}

function Heading({ name, title, verdicts }: HeadingProps): VNode {
  const counts = ['pass', 'review', 'fail', 'missing'].map((kind) => ({
    kind,
    count: verdicts.filter((verdict = 'missing') => verdict === kind).length,
  }));
  const tally = counts.map(({ kind, count }) => `${count} ${kind}`).join(', ');
  return (
    <th scope="col" class="exercise" title={`${title}: ${tally}`}>
      <span class="name">{name}</span>
      <Bar counts={counts} />
    </th>
  );
}

/** Without case or accents, so that "jose" finds José. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
