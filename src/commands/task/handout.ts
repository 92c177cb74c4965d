/** An exercise as a student gets it: on a sheet, in a handout, or as a file to start from. */
import stringWidth from 'fast-string-width';
import { type Assignment, entriesOf, type Part } from '../../lib/grading/exercise/assignment.js';
import type { Exercise } from '../../lib/grading/exercise/exercise.js';
import { escapeControls, plural } from '../../lib/text.js';

/** Also the command's JSON. */
export interface Task {
  exercise: string;
  title: string;
  /** The name to hand it in under. */
  file: string;
  points: number | null;
  statement: string;
  /** The code of its starter file. */
  starter: string;
  solution?: string;
}

export function taskOf(
  exercise: Exercise,
  brief: Pick<Task, 'statement' | 'starter'>,
  assignment?: Assignment,
): Task {
  const { name, title } = exercise;
  const entry = assignment && entriesOf(assignment).find((one) => one.exercise === exercise);
  return {
    exercise: name,
    title,
    file: fileNameOf(exercise),
    points: entry?.points ?? null,
    ...brief,
  };
}

export function fileNameOf({ name, exam }: Exercise): string {
  return `${exam ? `FinalProject${exam}` : name.replace(/[^\p{L}\p{M}\d]+/gu, '_')}.py`;
}

export function sheetOf({ title, file, points, statement }: Task): string {
  const heading = points === null ? title : `${title} (${pointsOf(points)})`;
  return paragraphs(underlined(heading, '-'), statement, `Hand it in as ${file}.`);
}

export function handoutOf(tasks: Task[], assignment?: Assignment): string {
  if (assignment === undefined) return tasks.map(sheetOf).join('\n\n\n');
  const { title, parts } = assignment;
  const sections = parts.flatMap((part) => {
    const sheets = part.entries.map(({ exercise }) => {
      const task = tasks.find((one) => one.exercise === exercise.name);
      return task ? sheetOf(task) : `${underlined(exercise.title, '-')}\n\nIts text is lost.`;
    });
    return [paragraphs(underlined(headingOf(part, parts), '='), ruleOf(part)), ...sheets];
  });
  const opening = paragraphs(underlined(title, '#'), creditOf(assignment));
  return [opening, ...sections].filter(Boolean).join('\n\n\n');
}

export function starterOf(task: Task): string {
  const docstring = escapeControls(sheetOf(task), '\n\t')
    .replaceAll('\\', '\\\\')
    .replace(/"{3,}/g, (quotes) => '\\"'.repeat(quotes.length));
  return `"""\n${docstring}\n"""\n\n${task.starter}`;
}

export function creditOf({ partial }: Assignment): string {
  const share = `${Number((partial * 100).toFixed(2))}%`;
  return partial > 0 ? `A program that fails only on edge cases earns ${share} of its points.` : '';
}

export function headingOf(part: Part, parts: Part[]): string {
  const name = part.title ?? (parts.length > 1 ? `Part ${parts.indexOf(part) + 1}` : '');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function ruleOf({ needed, entries }: Part): string {
  if (entries.length === 1) return '';
  if (needed === entries.length) return 'Do each of these.';
  const best = needed === 1 ? 'one counts' : `${needed} count`;
  return `Choose ${needed} of these ${entries.length}. If you do more, the best ${best}.`;
}

export function pointsOf(points: number): string {
  return Number.isInteger(points) ? plural(points, 'point') : `${points} points`;
}

function underlined(heading: string, mark: string): string {
  return heading && `${heading}\n${mark.repeat(stringWidth(heading))}`;
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}
