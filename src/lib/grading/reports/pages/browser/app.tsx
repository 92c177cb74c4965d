import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PageData } from '../protocol.js';
import { Alike } from './alike.js';
import { useDesk } from './desk.js';
import { Grid } from './grid.js';
import { isShortcut, isUndo, useListener } from './keys.js';
import { Mistakes } from './mistakes.js';
import { indexIn, isWaiting, type Pile, reviewsOf } from './piles.js';
import { Questions, RepliesGiven } from './questions.js';
import { Review } from './review.js';
import { seenAt } from './rows.js';
import { StatusBar } from './status-bar.js';
import { NextStep, Notes, Results } from './summary.js';

export function App({ data }: { data: PageData }): VNode {
  const desk = useDesk(data);
  const { view, rows, status } = desk;
  const reviews = useMemo(() => reviewsOf(view), [view]);
  const waiting = reviews.filter((place) => isWaiting(rows, place));
  const [opened, setPile] = useState<Pile>();
  // A new grading may have taken the work away.
  const pile = opened && seenAt(rows, opened.places[opened.at]) && opened;

  const startReviews = (): void => {
    const at = waiting.length > 0 ? indexIn(reviews, waiting[0]) : 0;
    if (reviews.length > 0) setPile({ places: reviews, at, isReviews: true });
  };
  /** In a review, it also goes back to the work that the decision was about. */
  const undo = async (): Promise<void> => {
    const last = status?.last;
    if (last === undefined || !(await desk.send({ kind: 'undo', step: last.id }))) return;
    desk.tell({ text: `Took back ${last.text}.`, isError: false });
    if (pile === undefined || last.place === undefined) return;
    const at = indexIn(pile.places, last.place);
    setPile(at === -1 ? { places: [last.place], at: 0 } : { ...pile, at });
  };

  useListener('keydown', (event) => {
    if (pile !== undefined) return;
    if (isUndo(event)) void undo();
    else if (!isShortcut(event)) return;
    else if (event.key.toLowerCase() === 'r') startReviews();
    else if (event.key === '/') document.getElementById('find')?.focus();
    else return;
    event.preventDefault();
  });
  useLayoutEffect(() => void document.body.classList.toggle('reviewing', !!pile), [pile]);

  return (
    <>
      <header class="top">
        <div>
          <h1>{view.title}</h1>
          <p class="muted">{view.about}</p>
        </div>
        <p class="uploads">
          {status?.uploads.map((name) => (
            <a class="button" href={name} download title="To upload to your course site">
              ↓ {name}
            </a>
          ))}
        </p>
      </header>
      <main>
        <Questions desk={desk} open={setPile} />
        <div class="summary">
          <NextStep
            hasQuestions={view.questions.length > 0}
            total={reviews.length}
            left={waiting.length}
            start={startReviews}
          />
          <Results desk={desk} />
        </div>
        <Grid desk={desk} reviews={reviews} open={setPile} />
        <aside>
          <Notes notes={status?.notes ?? view.notes} notGraded={view.notGraded} />
          <Mistakes desk={desk} open={setPile} />
          <RepliesGiven desk={desk} />
        </aside>
        <Alike {...view.alike} />
      </main>
      {pile ? (
        <Review desk={desk} pile={pile} setPile={setPile} undo={undo} />
      ) : (
        <StatusBar desk={desk} undo={() => void undo()} />
      )}
    </>
  );
}
