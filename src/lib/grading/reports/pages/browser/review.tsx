/** One piece of work at a time, over the whole page. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { UNREAD } from '../../../gradebook/decision.js';
import { Badge } from '../program.js';
import { Controls } from './controls.js';
import type { Change, Desk, Place } from './desk.js';
import { Evidence, showWhatMatters, UnreadWork } from './evidence.js';
import { isShortcut, useListener } from './keys.js';
import { isWaiting } from './piles.js';

export interface Pile {
  places: Place[];
  at: number;
  /** Then a verdict moves on to the next one that waits. */
  isReviews?: boolean;
}

interface Props {
  desk: Desk;
  pile: Pile;
  setPile: (pile?: Pile) => void;
  decide: (place: Place, change: Change) => void;
}

const STEPS: Record<string, number | undefined> = { j: 1, arrowright: 1, k: -1, arrowleft: -1 };

export function Review({ desk, pile, setPile, decide }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { places, at, isReviews } = pile;
  const place = places[at];
  const row = desk.rows[place.row];
  const score = row.scores.find(({ exercise }) => exercise === place.exercise);
  const title = desk.view.exercises.find(({ name }) => name === place.exercise)?.title;
  const left = isReviews ? places.filter((one) => isWaiting(desk.rows, one)).length : 0;

  const close = (): void => dialog.current?.close();
  const step = (by: number): void =>
    setPile({ ...pile, at: (at + by + places.length) % places.length });
  const change = (changed: Change): void => {
    decide(place, changed);
    if (!isReviews || changed.verdict === undefined) return;
    const onward = places.map((_, index) => (at + 1 + index) % places.length);
    // One unread file may hold several exercises, so it comes up again until it is closed.
    const isSameFile = (one: Place): boolean => one.row === place.row && one.exercise === UNREAD;
    const staysOn =
      score?.programs.length === 0 ? onward.find((index) => isSameFile(places[index])) : undefined;
    const next = staysOn ?? onward.find((index) => isWaiting(desk.rows, places[index]));
    if (next !== undefined) setPile({ ...pile, at: next });
    else if (left > 0 || score === undefined) close();
  };
  /** Unread work turns out to be an exercise: it is marked next, and the pile goes on from there. */
  const markAs = (exercise: string): void =>
    setPile({ ...pile, places: places.toSpliced(at, 0, { ...place, exercise }) });

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    dialog.current?.focus();
    dialog.current?.querySelectorAll('pre').forEach(showWhatMatters);
  }, [place]);
  useListener('keydown', (event) => {
    const by = STEPS[event.key.toLowerCase()];
    if (by !== undefined && isShortcut(event)) step(by);
  });

  return (
    <dialog ref={dialog} tabIndex={-1} aria-labelledby="whose" onClose={() => setPile()}>
      <header>
        <h2 id="whose" aria-live="polite">
          {row.student.name} <span class="muted">{title ?? 'Work that was not read'}</span>
        </h2>
        {score && <Badge of={score.verdict ?? 'missing'} />}
        {score?.decision?.verdict && score.graded && (
          <span class="muted">by you; the grader said {score.graded}</span>
        )}
        <nav>
          <span class="muted">
            {at + 1} of {places.length}
            {isReviews && ` · ${left} left`}
          </span>
          <button onClick={() => step(-1)}>
            Back <kbd>←</kbd>
          </button>
          <button onClick={() => step(1)}>
            Next <kbd>→</kbd>
          </button>
          <button onClick={close}>
            Close <kbd>Esc</kbd>
          </button>
        </nav>
      </header>
      {isReviews && <progress max={places.length} value={places.length - left} aria-hidden />}
      <div class="work" key={`${place.row} ${place.exercise}`}>
        {place.exercise === UNREAD || score === undefined ? (
          <UnreadWork row={row} markAs={markAs} />
        ) : (
          <Evidence work={score} student={row.student} />
        )}
        <Controls
          decision={row.decisions.get(place.exercise)}
          score={score}
          comments={desk.rows.flatMap(({ decisions }, index) =>
            index === place.row ? [] : decisions.get(place.exercise)?.comment || [],
          )}
          change={change}
        />
      </div>
    </dialog>
  );
}
