/** Comparing a class takes seconds, so an exercise is compared again only if one of its programs changed. */
import { likenessesAmong } from '../copying/likeness.js';
import { alikeAmong } from '../gradebook/alike.js';
import type { Submission } from '../intake/hand-in.js';
import { hashOf } from './files.js';
import { hashOfGrader } from './result-keys.js';
import type { SavedGrading } from './saved-grading.js';

export function compareChanged(
  submissions: Submission[],
  saved: SavedGrading['likenesses'] = {},
): Pick<SavedGrading, 'alike' | 'likenesses'> {
  const likenesses: typeof saved = {};
  const alike = alikeAmong(submissions, (programs) => {
    const texts = programs.map(({ student, files }) => [student, files]);
    const key = hashOf(JSON.stringify([hashOfGrader(), texts]));
    return (likenesses[key] = saved[key] ?? likenessesAmong(programs));
  });
  return { alike, likenesses };
}
