/** Where programs differ from the teacher's solution in something that the task may leave open. */
import type { VNode } from 'preact';
import { plural } from '../../../../text.js';
import type { Reply } from '../../../gradebook/ledger.js';
import type { Question } from '../../../gradebook/questions.js';
import { ActButton } from './act-button.js';
import type { Desk } from './desk.js';
import type { Pile } from './piles.js';

const ANSWERS_SHOWN = 4;

interface Props {
  desk: Desk;
  open: (pile: Pile) => void;
}

export function Questions({ desk, open }: Props): VNode | null {
  const { questions } = desk.view;
  if (questions.length === 0) return null;
  return (
    <section class="card questions review">
      <h2>{plural(questions.length, 'question')} for you</h2>
      <p class="muted">
        These programs are right on your own cases, but differ from your solution elsewhere. One
        reply settles all who wait on it.
      </p>
      <ol>
        {questions.map((question) => (
          <OneQuestion key={`${question.exercise} ${question.id}`} {...{ desk, open, question }} />
        ))}
      </ol>
    </section>
  );
}

function OneQuestion({ desk, open, question }: Props & { question: Question }): VNode {
  const { exercise, id, isCase, text, input, expected, answers, count } = question;
  const send = (reply: Reply) => () => desk.send({ kind: 'reply', exercise, id, reply });
  const others = answers.length - ANSWERS_SHOWN;
  const places = desk.view.students
    .filter(({ works }) => works.some((one) => one.exercise === exercise && one.question === text))
    .map(({ key }) => ({ student: key, exercise }));
  return (
    <li>
      <h3>{exercise}</h3>
      <dl>
        <Fact label="input" text={input} />
        <Fact label="your solution" text={expected} tone="pass" />
        {answers.slice(0, ANSWERS_SHOWN).map(({ answer, count }) => (
          <Fact label={plural(count, 'program')} text={answer} tone="review" />
        ))}
        {others > 0 && <Fact label="and" text={plural(others, 'other answer')} />}
      </dl>
      <div class="reply">
        {places.length > 0 && (
          <button class="quiet" onClick={() => open({ places, at: 0 })}>
            See the work
          </button>
        )}
        <p>{isCase ? 'Does this case count?' : text}</p>
        {desk.status && (
          <>
            <ActButton desk={desk} act={send('counts')}>
              It counts: {count} {count === 1 ? 'fails' : 'fail'}
            </ActButton>
            <ActButton desk={desk} act={send('does not count')}>
              It does not
            </ActButton>
          </>
        )}
      </div>
    </li>
  );
}

function Fact({ label, text, tone = 'missing' }: Record<string, string>): VNode {
  return (
    <div class={tone}>
      <dt>{label}</dt>
      <dd>{text || '(nothing)'}</dd>
    </div>
  );
}

export function RepliesGiven({ desk }: { desk: Desk }): VNode | null {
  const given = Object.entries(desk.view.replies).flatMap(([exercise, replies]) =>
    Object.entries(replies).map(([id, reply]) => ({ exercise, id, reply })),
  );
  if (given.length === 0) return null;
  return (
    <details class="card notes">
      <summary>{plural(given.length, 'reply', 'replies')} to questions</summary>
      <ul>
        {given.map(({ exercise, id, reply }) => (
          <li>
            {exercise}: <code>{id}</code> {reply}.{' '}
            {desk.status && (
              <ActButton
                desk={desk}
                class="quiet"
                act={() => desk.send({ kind: 'reply', exercise, id })}
              >
                Ask again
              </ActButton>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
