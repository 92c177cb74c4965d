import { COMMANDS, GROUPS } from '../commands/index.js';
import type { Io } from '../lib/terminal/io.js';

const [QUESTIONS, GAMES] = GROUPS;
const NAME_WIDTH = 15;

const MASTERMIND_GAMES = [
  entry(['mastermind', '--play'], 'break a code'),
  entry(['mastermind', '--solve'], 'it breaks your code'),
];

/** Shows the exercises, and gives the command line of the one that is picked. */
export async function pickCommand(io: Io): Promise<string[]> {
  const entriesOf = (group: string): Entry[] =>
    COMMANDS.filter((listing) => listing.group === group).map(({ name, summary }) =>
      entry([name], summary),
    );
  const prompter = await io.prompter();
  return prompter.pickFromMenu('Which exercise?', [
    { title: GAMES, entries: [...entriesOf(GAMES), ...MASTERMIND_GAMES] },
    { title: QUESTIONS, entries: entriesOf(QUESTIONS) },
  ]);
}

interface Entry {
  label: string;
  value: string[];
}

function entry(commandLine: string[], summary: string): Entry {
  return { label: `${commandLine[0].padEnd(NAME_WIDTH)}${summary}`, value: commandLine };
}
