/** The verdict, the points and the comment. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Place } from '../protocol.js';
import { ActButton } from './act-button.js';
import type { Desk } from './desk.js';
import type { Form } from './form.js';
import { type Choice, useFormKeys } from './form-keys.js';
import { scoreAt } from './rows.js';

const COMMENTS_OFFERED = 3;
const VERDICTS: Choice[] = [
  { verdict: 'pass', key: 'p', label: '✓ Pass' },
  { verdict: 'fail', key: 'f', label: '✗ Fail' },
];
const FOR_UNREAD: Choice[] = [{ verdict: 'ignore', key: 'n', label: 'Nothing more to mark' }];

interface Props {
  desk: Desk;
  place: Place;
  form: Form;
}

export function Controls(props: Props): VNode | null {
  if (props.desk.status !== undefined) return <Fields {...props} />;
  return props.form.comment ? (
    <footer class="said">Your comment: {props.form.comment}</footer>
  ) : null;
}

function Fields({ desk, place, form }: Props): VNode {
  const points = useRef<HTMLInputElement>(null);
  const comment = useRef<HTMLTextAreaElement>(null);
  const score = scoreAt(desk.rows, place);
  const decided = desk.rows.get(place.student)?.decisions.get(place.exercise)?.verdict;
  const choices = score === undefined ? FOR_UNREAD : VERDICTS;
  const others = [...desk.rows.values()].flatMap(
    ({ decisions }) => decisions.get(place.exercise)?.comment ?? [],
  );
  const offered = [...new Set(others)].filter((text) => text !== form.comment);
  useFormKeys(form, choices, { points, comment }, desk.isSending);
  const discard = (): void => {
    form.discard();
    desk.tell(undefined);
  };

  return (
    <footer>
      <label class="comment">
        <span class="muted">Comment</span>
        <textarea
          ref={comment}
          rows={2}
          value={form.comment}
          readOnly={desk.isSending}
          placeholder="For the student: just start typing. Esc leaves this box."
          onFocus={() => form.pick(undefined)}
          onInput={({ currentTarget }) => form.type({ comment: currentTarget.value })}
        />
      </label>
      {score !== undefined && (
        <label class="points">
          <span class="muted">Points, of {score.maxPoints}</span>
          <input
            ref={points}
            inputMode="decimal"
            value={form.points}
            readOnly={desk.isSending}
            placeholder={String(score.points ?? '')}
            onInput={({ currentTarget }) => form.type({ points: currentTarget.value })}
          />
        </label>
      )}
      <div class="verdicts">
        {choices.map(({ verdict, key, label }) => (
          <ActButton
            desk={desk}
            class={`verdict ${verdict}${form.picked === verdict ? ' picked' : ''}`}
            aria-pressed={decided === verdict}
            act={() => form.save({ verdict })}
          >
            {label} <kbd>{form.picked === verdict ? 'Enter' : `${key.toUpperCase()} ↵`}</kbd>
          </ActButton>
        ))}
      </div>
      <div class="more">
        <div class="earlier">
          {offered.slice(-COMMENTS_OFFERED).map((text) => (
            <button
              class="tag"
              title="Use this comment"
              onClick={() => form.type({ comment: text })}
            >
              {text}
            </button>
          ))}
        </div>
        {form.isUnsaved && (
          <>
            <button class="quiet" onClick={discard}>
              Discard
            </button>
            <ActButton desk={desk} class="quiet" act={() => form.save()}>
              Save, and leave the verdict <kbd>Ctrl+↵</kbd>
            </ActButton>
          </>
        )}
        {decided && !form.isUnsaved && (
          <ActButton desk={desk} class="quiet" act={() => form.save({ verdict: null })}>
            Withdraw my verdict
          </ActButton>
        )}
      </div>
    </footer>
  );
}
