import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Place, Row } from './desk.js';
import { mistakesOf } from './piles.js';

const SHOWN_AT_FIRST = 6;

interface Props {
  rows: Row[];
  open: (places: Place[]) => void;
}

export function Mistakes({ rows, open }: Props): VNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const mistakes = mistakesOf(rows);
  return (
    <section class="card mistakes">
      <h2>Commonest mistakes</h2>
      {mistakes.length === 0 && <p class="muted">The grader found none.</p>}
      <ol>
        {mistakes.slice(0, shown).map(({ exercise, text, places }) => (
          <li>
            <button onClick={() => open(places)}>
              <b class="fail">{places.length}</b>
              <span>
                <small>{exercise}</small> {text}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {mistakes.length > shown && (
        <button class="quiet" onClick={() => setShown(Infinity)}>
          Show all {mistakes.length}
        </button>
      )}
    </section>
  );
}
