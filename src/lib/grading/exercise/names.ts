/** Finds an exercise by what a person calls it. */
import type { Exercise } from './exercise.js';

/** The exercise that "pig_latin", "FinalProject(2)" or "2" names, whatever the case and punctuation. */
export function findExercise(text: string, exercises: readonly Exercise[]): Exercise | undefined {
  const plain = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, '');
  const number = /^(?:final[\W_]*project)?[\W_]*(\d+)\W*$/i.exec(text)?.[1];
  return (
    exercises.find(({ exam }) => number !== undefined && exam === Number(number)) ??
    exercises.find(({ name }) => plain(name) === plain(text)) ??
    exercises.find(({ aliases }) => aliases.map(plain).includes(plain(text)))
  );
}
