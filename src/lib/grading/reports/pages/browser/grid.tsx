import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { columnsOf } from '../../../gradebook/standing.js';
import type { Place } from '../protocol.js';
import type { Desk } from './desk.js';
import { GridHead } from './grid-head.js';
import { GridRow } from './grid-row.js';
import { moveInTable } from './keys.js';
import { type Pile, pileAround, pileOf } from './piles.js';
import type { Row } from './rows.js';

/** With more columns than this, their names stand on end. */
const MOST_WIDE_COLUMNS = 7;

const FILTERS: Record<string, (row: Row, hasFinal: boolean) => boolean> = {
  All: () => true,
  Waiting: ({ scores }) => scores.some(({ isOpen }) => isOpen),
  // With no assignment there is no rule to fail, so it means a program that fails.
  Failing: ({ final, scores }, hasFinal) =>
    hasFinal ? final === 'fail' : scores.some(({ verdict }) => verdict === 'fail'),
  Late: ({ student }) => student.late,
};

interface Props {
  desk: Desk;
  reviews: Place[];
  open: (pile: Pile) => void;
}

export function Grid({ desk, reviews, open }: Props): VNode {
  const [view, rows] = [desk.view, [...desk.rows.values()]];
  const [sought, setSought] = useState('');
  const [filter, setFilter] = useState('All');
  const among = (name: string): Row[] => rows.filter((row) => FILTERS[name](row, view.hasFinal));
  const shown = search(among(filter), sought);
  const columns = columnsOf(rows, view.rules);
  // Rows are not drawn again when the filter changes, so they reach it through this.
  const opener = useRef<(place: Place) => void>(undefined);
  opener.current = (place) => open(pileAround(place, reviews, shown));

  const openMatch = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || sought.trim() === '' || shown.length === 0) return;
    event.preventDefault();
    open(pileOf(shown[0]));
  };
  return (
    <section class="card class">
      <div class="tools">
        <input
          id="find"
          type="search"
          placeholder="Find a student  /"
          aria-label="Find a student"
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
          onKeyDown={openMatch}
        />
        <div class="choices">
          {Object.keys(FILTERS)
            .filter((name) => name !== 'Late' || among(name).length > 0)
            .map((name) => (
              <button aria-pressed={name === filter} onClick={() => setFilter(name)}>
                {name} <small>{among(name).length}</small>
              </button>
            ))}
        </div>
      </div>
      <div class="scroller">
        <table class={columns.length > MOST_WIDE_COLUMNS ? 'dense' : ''} onKeyDown={moveInTable}>
          <GridHead view={view} rows={rows} columns={columns} />
          <tbody>
            {shown.map((row, at) => (
              <GridRow
                key={row.student.key}
                {...{ view, row, columns }}
                isFirst={at === 0}
                open={(place) => opener.current?.(place)}
              />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p class="muted nobody">No student matches.</p>}
      </div>
    </section>
  );
}

/** The words may come in any order, as in "Lee, Ann". Whole words rank first: Ann before Joanna. */
function search(rows: Row[], text: string): Row[] {
  const sought = wordsOf(text);
  if (sought.length === 0) return rows;
  const own = ({ student: { key, name, id } }: Row): string[] =>
    wordsOf(`${name} ${key} ${id ?? ''}`);
  const whole = (row: Row): number => sought.filter((word) => own(row).includes(word)).length;
  return rows
    .filter((row) => sought.every((word) => own(row).some((one) => one.includes(word))))
    .sort((a, b) => whole(b) - whole(a));
}

/** Without case or accents, so that "jose" finds José. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
