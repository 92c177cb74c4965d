/** The open questions as text, each with what to write in exercise.yaml for either reply. */
import { join } from 'node:path';
import { escapeControls, plural, shorten } from '../../text.js';
import { PLAN_FILE } from '../exercise/exercise.js';
import type { Gradebook } from '../gradebook/book.js';

const MOST_ANSWERS = 3;
const ANSWER_LENGTH = 80;

export function questionBlocks({ questions, exercises }: Gradebook): string[][] {
  return questions.map(({ exercise, id, isCase, text, answers }) => {
    const folder = exercises.find(({ name }) => name === exercise)?.folder ?? exercise;
    const others = answers.slice(0, MOST_ANSWERS).map(({ answer, count }) => {
      const shown = shorten(answer.split('\n').join(' / '), ANSWER_LENGTH);
      return `  ${plural(count, 'program')}: ${shown}`;
    });
    const replies = isCase
      ? [`  if it counts, add to edges: ${id}`, `  if it does not, add to ignore: ${id}`]
      : [
          `  if it counts:   replies: { ${id}: counts }`,
          `  if it does not: replies: { ${id}: does not count }`,
        ];
    const lines = [text, ...others, `  Reply in ${join(folder, PLAN_FILE)}:`, ...replies];
    return lines.map((line) => escapeControls(line));
  });
}
