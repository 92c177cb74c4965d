/** The list of commands. A command's own code is loaded only when it runs. */
import type { CommandSpec } from './shared/command.js';

export const GROUPS = ['Questions and answers', 'Games', 'Grading', 'Set-up'] as const;
const [QUESTIONS, GAMES, GRADING] = GROUPS;

export interface Listing {
  name: string;
  group: (typeof GROUPS)[number];
  /** At most 20 characters, so that the help fits two commands on a line. */
  summary: string;
  load(): Promise<{ command: CommandSpec<never> }>;
  /** The exercise's number in the final exam. */
  exam?: number;
  alias?: string;
}

// prettier-ignore
export const COMMANDS: readonly Listing[] = [
  { name: 'age', group: QUESTIONS, summary: 'now and in 2035', load: () => import('./age.js') },
  { name: 'username', group: QUESTIONS, summary: 'is it available?', load: () => import('./username.js') },
  { name: '8ball', group: QUESTIONS, summary: 'ask the Magic 8 Ball', load: () => import('./8ball.js') },
  { name: 'dmv', group: QUESTIONS, summary: "a driver's licence", load: () => import('./dmv.js') },
  { name: 'pig-latin', exam: 2, alias: 'pyg-latin', group: QUESTIONS, summary: 'translate words', load: () => import('./pig-latin.js') },
  { name: 'feet-to-yards', exam: 3, alias: 'converter', group: QUESTIONS, summary: 'convert lengths', load: () => import('./feet-to-yards.js') },
  { name: 'reverse', exam: 4, group: QUESTIONS, summary: 'text backwards', load: () => import('./reverse.js') },
  { name: 'factorial', exam: 5, group: QUESTIONS, summary: 'every digit of n!', load: () => import('./factorial.js') },
  { name: 'prime', exam: 6, group: QUESTIONS, summary: 'is it prime?', load: () => import('./prime.js') },
  { name: 'dedupe', exam: 7, alias: 'duplicates', group: QUESTIONS, summary: 'remove duplicates', load: () => import('./dedupe.js') },
  { name: 'fibonacci', exam: 8, group: QUESTIONS, summary: '1, 1, 2, 3, 5, ...', load: () => import('./fibonacci.js') },
  { name: 'average', exam: 9, group: QUESTIONS, summary: 'mean, median, mode', load: () => import('./average.js') },
  { name: 'letters', exam: 10, group: QUESTIONS, summary: 'count the letters', load: () => import('./letters.js') },
  { name: 'mastermind', exam: 13, group: QUESTIONS, summary: 'hints, or --play', load: () => import('./mastermind.js') },
  { name: 'yatzee', exam: 14, alias: 'yahtzee', group: QUESTIONS, summary: 'name hands of dice', load: () => import('./yatzee.js') },

  { name: 'deal', group: GAMES, summary: "Let's Make a Deal", load: () => import('./deal.js') },
  { name: 'guess', group: GAMES, summary: 'hot or cold, 1 to 50', load: () => import('./guess.js') },
  { name: 'connect4', exam: 11, group: GAMES, summary: 'four in a line', load: () => import('./connect4.js') },
  { name: 'rps', exam: 12, group: GAMES, summary: 'Rock Paper Scissors', load: () => import('./rps.js') },

  { name: 'grade', group: GRADING, summary: "a class's programs", load: () => import('./grade.js') },
  { name: 'cases', group: GRADING, summary: 'for your own judge', load: () => import('./cases.js') },

  { name: 'completion', group: 'Set-up', summary: 'for bash, zsh, fish', load: () => import('./completion.js') },
];

/** What a command answers to besides its name: an alias, and its number in the exam. */
export function otherNames({ alias, exam }: Listing): string[] {
  return [alias, exam].flatMap((name) => (name === undefined ? [] : String(name)));
}
