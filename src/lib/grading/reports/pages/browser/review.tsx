/** One piece of work at a time, over the whole page. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UNREAD } from '../../../gradebook/decision.js';
import { Badge } from '../program.js';
import { Controls } from './controls.js';
import type { Desk } from './desk.js';
import { Evidence, showWhatMatters, UnreadWork } from './evidence.js';
import { useForm } from './form.js';
import { isShortcut, isTyping, isUndo, useListener } from './keys.js';
import { isWaiting, nextWaiting, type Pile } from './piles.js';
import { type Row, scoreAt } from './rows.js';
import { shortfallsOf } from './rules.js';
import { StatusBar } from './status-bar.js';

interface Props {
  desk: Desk;
  pile: Pile;
  setPile: (pile?: Pile) => void;
  undo: () => Promise<void>;
}

const STEPS: Record<string, number | undefined> = { ArrowRight: 1, ArrowLeft: -1 };
const UNSAVED = 'What you typed is not saved yet: save it or discard it first.';

export function Review({ desk, pile, setPile, undo }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { places, at, isReviews } = pile;
  const place = places[at];
  const row = desk.rows.get(place.student) as Row;
  const score = scoreAt(desk.rows, place);
  const left = places.filter((one) => isWaiting(desk.rows, one)).length;
  const [isFinished, setFinished] = useState(false);

  const form = useForm(desk, place, (entry) => {
    if (!isReviews || !entry.verdict) return;
    const next = nextWaiting(pile, desk.rows);
    if (next !== undefined) setPile({ ...pile, at: next });
    else setFinished(true);
  });
  const leaving = (leave: () => unknown) => (): void => {
    if (form.isUnsaved) return desk.tell({ text: UNSAVED, isError: true });
    if (desk.isSending) return;
    desk.tell(undefined);
    leave();
  };
  const step = (by: number): (() => void) =>
    leaving(() => setPile({ ...pile, at: (at + by + places.length) % places.length }));
  const close = leaving(() => dialog.current?.close());
  const takeBack = leaving(() => undo().then(form.discard));
  /** Unread work turns out to be an exercise: it is marked next, and the pile goes on from there. */
  const markAs = (exercise: string): void =>
    leaving(() => setPile({ ...pile, places: places.toSpliced(at, 0, { ...place, exercise }) }))();

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    dialog.current?.focus();
    dialog.current?.querySelectorAll('pre').forEach(showWhatMatters);
  }, [place]);
  useListener('keydown', (event) => {
    const by = STEPS[event.key];
    if (event.isComposing) return;
    if (isUndo(event)) takeBack();
    else if (by !== undefined && isShortcut(event)) step(by)();
    else if (event.key !== 'Escape') return;
    else if (isTyping() || form.picked) {
      form.pick(undefined);
      dialog.current?.focus();
    } else close();
    event.preventDefault();
  });

  return (
    <dialog ref={dialog} tabIndex={-1} aria-labelledby="whose" onClose={() => setPile()}>
      <header>
        <Heading desk={desk} row={row} exercise={place.exercise} />
        <nav>
          <span class="muted">
            {at + 1} of {places.length}
            {isReviews && ` · ${left} left`}
          </span>
          <button onClick={step(-1)}>
            Back <kbd>←</kbd>
          </button>
          <button onClick={step(1)}>
            Next <kbd>→</kbd>
          </button>
          <button class={isFinished && left === 0 ? 'primary' : ''} onClick={close}>
            {isFinished && left === 0 ? 'All settled: close' : 'Close'} <kbd>Esc</kbd>
          </button>
        </nav>
      </header>
      {isReviews && <progress max={places.length} value={places.length - left} aria-hidden />}
      <div class="work" key={`${place.student} ${place.exercise}`}>
        {place.exercise === UNREAD || score === undefined ? (
          <UnreadWork row={row} markAs={markAs} />
        ) : (
          <Evidence work={score} student={row.student} />
        )}
        <Controls desk={desk} place={place} form={form} />
      </div>
      <StatusBar desk={desk} undo={takeBack} />
    </dialog>
  );
}

function Heading({ desk, row, exercise }: { desk: Desk; row: Row; exercise: string }): VNode {
  const { view } = desk;
  const score = row.scores.find((one) => one.exercise === exercise);
  const title = view.exercises.find(({ name }) => name === exercise)?.title;
  const total = `${row.pointsSoFar} of ${row.maxPoints}${row.points === null ? ' so far' : ''}`;
  const result = view.hasFinal ? [row.final, ...shortfallsOf(row, view.rules)] : [];
  return (
    <div class="whose">
      <h2 id="whose" aria-live="polite">
        {row.student.name} <span class="muted">{title ?? 'Work that was not read'}</span>
      </h2>
      {score && <Badge of={score.verdict ?? 'missing'} />}
      {score?.decision?.verdict && score.graded && (
        <span class="muted">by you; the grader said {score.graded}</span>
      )}
      {row.student.late && <span class="tag late">late</span>}
      <p class="muted">In all: {[total, ...result].join(' · ')}</p>
    </div>
  );
}
