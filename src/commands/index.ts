/** The list of commands. A command's own code is loaded only when it runs. */
import { EXERCISE_LIST, type Listed } from '../lib/exercise-list.js';
import type { CommandSpec } from './shared/command.js';

export const GROUPS = ['Questions and answers', 'Games', 'Grading', 'Set-up'] as const;
const [QUESTIONS, GAMES, GRADING] = GROUPS;

export interface Listing extends Listed {
  group: (typeof GROUPS)[number];
  /** At most 20 characters, so that the help fits two commands on a line. */
  summary: string;
  load(): Promise<{ command: CommandSpec<never> }>;
}

// prettier-ignore
const LISTINGS: readonly Listing[] = [
  { name: 'age', group: QUESTIONS, summary: 'now and in 2035', load: () => import('./age.js') },
  { name: 'username', group: QUESTIONS, summary: 'is it available?', load: () => import('./username.js') },
  { name: '8ball', group: QUESTIONS, summary: 'ask the Magic 8 Ball', load: () => import('./8ball.js') },
  { name: 'dmv', group: QUESTIONS, summary: "a driver's licence", load: () => import('./dmv.js') },
  { name: 'pig-latin', group: QUESTIONS, summary: 'translate words', load: () => import('./pig-latin.js') },
  { name: 'feet-to-yards', group: QUESTIONS, summary: 'convert lengths', load: () => import('./feet-to-yards.js') },
  { name: 'reverse', group: QUESTIONS, summary: 'text backwards', load: () => import('./reverse.js') },
  { name: 'factorial', group: QUESTIONS, summary: 'every digit of n!', load: () => import('./factorial.js') },
  { name: 'prime', group: QUESTIONS, summary: 'is it prime?', load: () => import('./prime.js') },
  { name: 'dedupe', group: QUESTIONS, summary: 'remove duplicates', load: () => import('./dedupe.js') },
  { name: 'fibonacci', group: QUESTIONS, summary: '1, 1, 2, 3, 5, ...', load: () => import('./fibonacci.js') },
  { name: 'average', group: QUESTIONS, summary: 'mean, median, mode', load: () => import('./average.js') },
  { name: 'letters', group: QUESTIONS, summary: 'count the letters', load: () => import('./letters.js') },
  { name: 'mastermind', group: QUESTIONS, summary: 'hints, or --play', load: () => import('./mastermind.js') },
  { name: 'yatzee', group: QUESTIONS, summary: 'name hands of dice', load: () => import('./yatzee.js') },

  { name: 'deal', group: GAMES, summary: "Let's Make a Deal", load: () => import('./deal.js') },
  { name: 'guess', group: GAMES, summary: 'hot or cold, 1 to 50', load: () => import('./guess.js') },
  { name: 'connect4', group: GAMES, summary: 'four in a line', load: () => import('./connect4.js') },
  { name: 'rps', group: GAMES, summary: 'Rock Paper Scissors', load: () => import('./rps.js') },

  { name: 'task', group: GRADING, summary: 'what to write', load: () => import('./task.js') },
  { name: 'grade', group: GRADING, summary: "a class's programs", load: () => import('./grade.js') },
  { name: 'review', group: GRADING, summary: 'decide and comment', load: () => import('./review.js') },
  { name: 'cases', group: GRADING, summary: 'grown, or for a judge', load: () => import('./cases.js') },

  { name: 'completion', group: 'Set-up', summary: 'for bash, zsh, fish', load: () => import('./completion.js') },
];

/** What a command answers to besides its name: an alias, and its number in the exam. */
export function otherNames({ alias, exam }: Listing): string[] {
  return [alias, exam].flatMap((name) => (name === undefined ? [] : String(name)));
}

export const COMMANDS: readonly Listing[] = LISTINGS.map((listing) => ({
  ...EXERCISE_LIST.find(({ name }) => name === listing.name),
  ...listing,
}));
