/** The page that goes back to one student. It has no script, and names nobody else. */
import { basename } from 'node:path';
import type { VNode } from 'preact';
import { plural } from '../../../text.js';
import type { Gradebook, Row } from '../../gradebook/book.js';
import { UNREAD } from '../../gradebook/decision.js';
import { outcomesIn } from '../../gradebook/outcomes.js';
import { isAllNeeded } from '../../gradebook/standing.js';
import { pointsLine } from '../summary.js';
import { built, documentOf } from './document.js';
import { programView, visible } from './program-view.js';
import { Badge, Findings, SideBySide } from './program.js';
import { titleOf } from './teacher-page.js';

type Score = Row['scores'][number];

export function studentPage(book: Gradebook, row: Row): string {
  const { assignment, exercises, rules } = book;
  const required = rules.filter(isAllNeeded).flatMap((rule) => rule.exercises);
  const shown = row.scores
    .map((score, column) => ({ score, title: exercises[column].title }))
    .filter(({ score }) => score.verdict ?? score.decision ?? required.includes(score.exercise));
  const [title, name] = [titleOf(book), visible(row.student.name)];
  return documentOf(
    { title: `${title}: ${name}`, style: built('student.css') },
    <>
      <header class="top">
        <div>
          <h1>{name}</h1>
          <p class="muted">{title}</p>
        </div>
        <p class="total">
          <b>{pointsLine(row)}</b> {assignment && <Badge of={row.final} />}
        </p>
      </header>
      <main>
        <nav class="card">
          {shown.map(({ score, title }, index) => (
            <a href={`#part-${index + 1}`}>
              <Heading score={score} title={title} />
            </a>
          ))}
          {assignment && <Rules book={book} />}
        </nav>
        <UnreadNote row={row} />
        {shown.map(({ score, title }, index) => (
          <section class="card work" id={`part-${index + 1}`}>
            <h2>
              <Heading score={score} title={title} />
            </h2>
            <Work row={row} score={score} />
          </section>
        ))}
      </main>
    </>,
  );
}

function Heading({ score, title }: { score: Score; title: string }): VNode {
  const { verdict = 'missing', points, maxPoints, isCounted } = score;
  return (
    <>
      <span class="title">{title}</span> <Badge of={verdict} />{' '}
      <span class="muted worth">
        {maxPoints === 0 ? 'no points' : `${points ?? '?'} of ${plural(maxPoints, 'point')}`}
        {!!points && !isCounted && ', not counted'}
      </span>
    </>
  );
}

function Rules({ book: { rules, exercises } }: { book: Gradebook }): VNode[] {
  return rules.map((rule) => {
    const asked = exercises.filter(({ name }) => rule.exercises.includes(name));
    const all = rule.title ?? asked.map(({ title }) => title).join(' · ');
    const needed = isAllNeeded(rule) ? 'Needed to pass' : `Your best ${rule.needed} of these`;
    return <p class="muted">{`${needed}: ${all}`}</p>;
  });
}

function Work({ row, score }: { row: Row; score: Score }): VNode {
  return (
    <>
      <Comment text={score.decision?.comment} />
      {score.verdict === 'review' && <p class="muted">Your teacher has yet to decide this one.</p>}
      {score.programs.length === 0 && <p class="muted">No program for this exercise was found.</p>}
      {outcomesIn(row, score)
        // Where the teacher only agrees, the grader's words say more.
        .map((one, copy) =>
          one.verdict === score.programs[copy].verdict ? score.programs[copy] : one,
        )
        .map(programView)
        .map((program) => (
          <>
            <Findings program={program} />
            <SideBySide program={program} />
          </>
        ))}
    </>
  );
}

function UnreadNote({ row: { student, decisions } }: { row: Row }): VNode | null {
  if (student.unread.length === 0) return null;
  return (
    <section class="card work">
      <h2>Files that the grader did not read</h2>
      <Comment text={decisions.get(UNREAD)?.comment} />
      <ul class="unread">
        {student.unread.map(({ file }) => (
          <li>
            <code>{visible(basename(file))}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Comment({ text }: { text?: string }): VNode | null {
  if (text === undefined) return null;
  return (
    <blockquote>
      <b>Your teacher's comment</b>
      <p>{visible(text)}</p>
    </blockquote>
  );
}
