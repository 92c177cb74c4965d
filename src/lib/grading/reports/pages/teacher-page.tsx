/** index.html. It carries the class as JSON, and the script in browser/ draws it. */
import { plural } from '../../../text.js';
import type { Gradebook, Row } from '../../gradebook/book.js';
import type { Question } from '../../gradebook/questions.js';
import { pythonLine } from '../summary.js';
import { alikeView } from './alike-view.js';
import { built, documentOf } from './document.js';
import { programView, visible } from './program-view.js';
import type { PageData, Status } from './protocol.js';
import type { ClassView, StudentView } from './view.js';

/** The page to read and to keep. `pages` are the students' own, in the order of the rows. */
export function teacherPage(book: Gradebook, pages: string[]): string {
  return pageOf(classView(book, pages));
}

/** The page that `pyfinal review` serves, on which the teacher decides. */
export function livePage({ view, ...status }: Status): string {
  return pageOf({ ...(view as ClassView), status });
}

function pageOf(data: PageData): string {
  // Inside a script element only "<" can end the text, and JSON can do without it.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const isServed = data.status !== undefined;
  return documentOf(
    { title: data.title, style: built('teacher.css'), script: built('main.js'), isServed },
    <>
      <div id="page" />
      <noscript>This page needs JavaScript. The students' pages, in feedback/, do not.</noscript>
      <script type="application/json" id="data" dangerouslySetInnerHTML={{ __html: json }} />
    </>,
  );
}

export function titleOf({ assignment, exercises }: Gradebook): string {
  return assignment?.title ?? (exercises.length === 1 ? exercises[0].title : 'Python exercises');
}

export function classView(book: Gradebook, pages: string[]): ClassView {
  const { assignment, exercises, rows, rules, unused, notes, notGraded, seed } = book;
  const programs = rows.flatMap(({ scores }) => scores.flatMap((score) => score.programs));
  const counts = `${plural(rows.length, 'student')}, ${plural(programs.length, 'program')}`;
  return {
    title: titleOf(book),
    about: [`${counts}, seed ${seed}.`, ...pythonLine(book)].join(' '),
    hasFinal: assignment !== undefined,
    rules,
    exercises: exercises.map(({ name, title }) => ({ name, title })),
    students: rows.map((row, index) => studentView(row, pages[index])),
    questions: book.questions.map(questionView),
    replies: book.replies,
    unused,
    alike: alikeView(book),
    notes: notes.map(visible),
    notGraded: notGraded.map(({ file, why }) => ({ file: visible(file), why: visible(why) })),
  };
}

function questionView(question: Question): Question {
  const { text, input, expected, answers } = question;
  return {
    ...question,
    text: visible(text),
    input: visible(input).trimEnd(),
    expected: visible(expected).trimEnd(),
    answers: answers.map(({ answer, count }) => ({ answer: visible(answer), count })),
  };
}

function studentView({ student, scores, decisions, unreadDigest }: Row, page: string): StudentView {
  const { key, name, id, late, unread } = student;
  return {
    key,
    name: visible(name),
    id,
    late,
    page: page.split('/').map(encodeURIComponent).join('/'),
    works: scores.map(({ exercise, maxPoints, digest, graded, credit, programs }) => {
      const work = { exercise, maxPoints, digest, graded, credit };
      const question = programs.find((program) => program.question)?.question;
      return {
        ...work,
        question: question && visible(question),
        programs: programs.map(programView),
      };
    }),
    unread: unread.map(({ file, why, exercise }) => {
      return { file: visible(file), why: visible(why), exercise: exercise?.name };
    }),
    unreadDigest,
    decisions: [...decisions.values()],
  };
}
