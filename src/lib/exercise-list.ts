/** The exercises, for the commands and the grader alike. Each has a folder in exercises/. */

export interface Listed {
  name: string;
  /** Its number in the final exam. */
  exam?: number;
  /** The exam's own name for it. */
  alias?: string;
}

/** In the order of a report's columns. */
export const EXERCISE_LIST: readonly Listed[] = [
  { name: 'pig-latin', exam: 2, alias: 'pyg-latin' },
  { name: 'feet-to-yards', exam: 3, alias: 'converter' },
  { name: 'reverse', exam: 4 },
  { name: 'factorial', exam: 5 },
  { name: 'prime', exam: 6 },
  { name: 'dedupe', exam: 7, alias: 'duplicates' },
  { name: 'fibonacci', exam: 8 },
  { name: 'average', exam: 9 },
  { name: 'letters', exam: 10 },
  { name: 'connect4', exam: 11 },
  { name: 'rps', exam: 12 },
  { name: 'mastermind', exam: 13 },
  { name: 'yatzee', exam: 14, alias: 'yahtzee' },
  { name: 'age' },
  { name: 'username' },
  { name: '8ball' },
  { name: 'dmv' },
  { name: 'deal' },
  { name: 'guess' },
];
