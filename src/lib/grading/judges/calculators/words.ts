import { pick, type Random } from '../../../random.js';

/** A made-up word of four to nine letters: no program has seen it, and it is no palindrome. */
export function drawWord(random: Random): string {
  const syllable = (): string => pick([...'bdfgklmnprstvz'], random) + pick([...'aeiou'], random);
  const syllables = Array.from({ length: random.between(2, 4) }, syllable);
  return syllables.join('') + pick(['', 'x', 'h'], random);
}
