import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ClassView } from '../view.js';
import { type Change, Desk, type Place } from './desk.js';
import { Grid } from './grid.js';
import { isShortcut, useListener } from './keys.js';
import { Mistakes } from './mistakes.js';
import { indexIn, isWaiting, reviewsOf } from './piles.js';
import { type Pile, Review } from './review.js';
import { NextStep, Notes, Results } from './summary.js';

export function App({ view }: { view: ClassView }): VNode {
  const desk = useMemo(() => new Desk(view), [view]);
  const reviews = useMemo(() => reviewsOf(view), [view]);
  const [, setDrawings] = useState(0);
  const redraw = (): void => setDrawings((count) => count + 1);
  const [pile, setPile] = useState<Pile>();
  const waiting = reviews.filter((place) => isWaiting(desk.rows, place));

  /** A review opens among the reviews, and any other cell among its column. */
  const open = useCallback(
    (place: Place): void => {
      const isReviews = indexIn(reviews, place) !== -1;
      const places = isReviews ? reviews : view.students.map((_, row) => ({ ...place, row }));
      setPile({ places, at: indexIn(places, place), isReviews });
    },
    [view, reviews],
  );
  const startReviews = (): void => {
    if (reviews.length > 0) open(waiting[0] ?? reviews[0]);
  };
  const decide = (place: Place, change: Change): void => {
    desk.decide(place, change);
    redraw();
  };
  const save = (): void => {
    download('verdicts.csv', desk.save());
    redraw();
  };

  useListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (key === 's' && (event.ctrlKey || event.metaKey)) save();
    else if (pile !== undefined || !isShortcut(event)) return;
    else if (key === 's') save();
    else if (key === 'r') startReviews();
    else if (key === '/') document.getElementById('find')?.focus();
    else return;
    event.preventDefault();
  });
  useListener('storage', () => {
    desk.recall();
    redraw();
  });
  useListener('beforeunload', (event) => {
    if (desk.unsaved > 0 && !desk.isKept) event.preventDefault();
  });
  useLayoutEffect(() => void document.body.classList.toggle('reviewing', !!pile), [pile]);

  return (
    <>
      <header class="top">
        <div>
          <h1>{view.title}</h1>
          <p class="muted">{view.about}</p>
        </div>
        <button class={desk.unsaved > 0 ? 'primary' : ''} onClick={save}>
          Save verdicts{desk.unsaved > 0 && ` (${desk.unsaved} new)`} <kbd>S</kbd>
        </button>
      </header>
      <main>
        <div class="summary">
          <NextStep desk={desk} total={reviews.length} left={waiting.length} start={startReviews} />
          <Results desk={desk} />
        </div>
        <Grid view={view} rows={desk.rows} open={open} />
        <aside>
          <Mistakes rows={desk.rows} open={(places) => setPile({ places, at: 0 })} />
          <Notes view={view} />
        </aside>
      </main>
      {pile && <Review desk={desk} pile={pile} setPile={setPile} decide={decide} />}
    </>
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
