import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../../text.js';
import { ActButton } from './act-button.js';
import type { Desk } from './desk.js';
import { useUnsavedWarning } from './keys.js';
import { type Mistake, mistakesOf, type Pile } from './piles.js';
import { seenAt } from './rows.js';

const SHOWN_AT_FIRST = 5;

interface Props {
  desk: Desk;
  open: (pile: Pile) => void;
}

export function Mistakes({ desk, open }: Props): VNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const mistakes = mistakesOf(desk.rows);
  return (
    <section class="card mistakes">
      <h2>Commonest mistakes</h2>
      {mistakes.length === 0 && <p class="muted">The grader found none.</p>}
      {mistakes.slice(0, shown).map((mistake) => (
        <OneMistake key={`${mistake.exercise} ${mistake.text}`} {...{ desk, open, mistake }} />
      ))}
      {mistakes.length > shown && (
        <button class="quiet" onClick={() => setShown(Infinity)}>
          Show all {mistakes.length}
        </button>
      )}
    </section>
  );
}

function OneMistake({ desk, open, mistake }: Props & { mistake: Mistake }): VNode {
  const { exercise, text, places } = mistake;
  const [comment, setComment] = useState('');
  useUnsavedWarning(comment !== '');
  const send = async (): Promise<void> => {
    const works = places.flatMap((place) => seenAt(desk.rows, place) ?? []);
    if (await desk.send({ kind: 'comment', works, comment })) setComment('');
  };
  return (
    <details>
      <summary>
        <b class="fail">{places.length}</b>
        <span>
          <small>{exercise}</small> {text}
        </span>
      </summary>
      <p class="names">
        {places.map(({ student }, at) => (
          <button class="tag" onClick={() => open({ places, at })}>
            {desk.rows.get(student)?.student.name}
          </button>
        ))}
      </p>
      {desk.status && (
        <>
          <textarea
            rows={2}
            aria-label="A comment for all who made this mistake"
            placeholder="A comment for all of them"
            value={comment}
            onInput={({ currentTarget }) => setComment(currentTarget.value)}
          />
          <ActButton desk={desk} act={send} disabled={comment.trim() === ''}>
            Give it to {plural(places.length, 'student')}
          </ActButton>
        </>
      )}
    </details>
  );
}
