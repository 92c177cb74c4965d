import { readdirSync, statSync } from 'node:fs';
import { COMMANDS, GROUPS } from '../commands/index.js';
import { badValue } from '../lib/errors.js';
import { EXERCISE_LIST } from '../lib/exercise-list.js';
import type { MenuGroup, Prompter } from '../lib/terminal/dialogue.js';
import type { Io } from '../lib/terminal/io.js';
import { escapeControls } from '../lib/text.js';

const [QUESTIONS, GAMES] = GROUPS;
const NAME_WIDTH = 18;

/** A command line, or the questions that lead to one. */
type Action = string[] | ((prompter: Prompter) => Promise<string[]>);

/** Shows what there is to do, and gives the command line of what is picked. */
export async function pickCommand(io: Io): Promise<string[]> {
  const entriesOf = (group: string): MenuGroup<Action>['entries'] =>
    COMMANDS.filter((listing) => listing.group === group && listing.name !== 'mastermind').map(
      ({ name, summary }) => entry(name, summary, [name]),
    );
  const homework = [
    entry('read a task', 'or get a starter or the solution', readTask),
    entry('check my program', 'is it right?', checkProgram),
  ];
  const mastermind = entry('mastermind', 'break a code', pickMastermind);
  const prompter = await io.prompter();
  const action = await prompter.pickFromMenu<Action>('What would you like to do?', [
    { title: 'Homework', entries: homework },
    { title: GAMES, entries: [...entriesOf(GAMES), mastermind] },
    { title: QUESTIONS, entries: entriesOf(QUESTIONS) },
  ]);
  return Array.isArray(action) ? action : action(prompter);
}

async function readTask(prompter: Prompter): Promise<string[]> {
  const name = await pickExercise(prompter, 'Which exercise?');
  const entries = [
    entry('statement', 'what to write, with a sample run', ['task', name]),
    entry('starter', 'a file to start from, in this folder', ['task', name, '--out', '.']),
    entry('solution', 'the model answer', ['task', name, '--solution']),
  ];
  return prompter.pickFromMenu('Which part?', [{ title: name, entries }]);
}

async function checkProgram(prompter: Prompter): Promise<string[]> {
  const nearby = readdirSync('.').filter((name) => /\.py$/i.test(name));
  const entries = [
    ...nearby.map((name) => ({ label: escapeControls(name), value: name })),
    { label: 'another file', value: '' },
  ];
  const question = { prompt: 'Type its path, or drag the file here:', parse: parseFile };
  const picked =
    nearby.length > 0 &&
    (await prompter.pickFromMenu('Which program?', [{ title: 'In this folder', entries }]));
  const file = picked || (await prompter.ask(question));
  const { exerciseOfFile } = await import('../commands/grade/exercise-of-file.js');
  const exercise =
    exerciseOfFile(file) ?? (await pickExercise(prompter, 'Which exercise is it for?'));
  return ['grade', file.replace(/^-/, './-'), '--exercise', exercise];
}

/** A terminal quotes a dragged file, or escapes its spaces, and PowerShell puts `&` before it. */
function parseFile(typed: string): string {
  const readings = [
    typed,
    typed.replace(/^(?:& )?(['"])(.*)\1$/, '$2'),
    typed.replace(/\\(.)/g, '$1'),
  ];
  const file = readings.find(isFile);
  if (file === undefined) throw badValue(typed, 'is not a file: give the path of your program');
  return file;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function pickExercise(prompter: Prompter, question: string): Promise<string> {
  const entries = EXERCISE_LIST.map(({ name, exam }) =>
    entry(name, exam ? `project ${exam}` : '', name),
  );
  return prompter.pickFromMenu(question, [{ title: 'Exercises', entries }]);
}

function pickMastermind(prompter: Prompter): Promise<string[]> {
  const entries = [
    entry('play', 'you break its code', ['mastermind', '--play']),
    entry('solve', 'it breaks your code', ['mastermind', '--solve']),
    entry('hints', 'for a secret and guesses that you give', ['mastermind']),
  ];
  return prompter.pickFromMenu('Which way?', [{ title: 'Mastermind', entries }]);
}

function entry<T>(name: string, summary: string, value: T): { label: string; value: T } {
  return { label: `${name.padEnd(NAME_WIDTH)}${summary}`.trimEnd(), value };
}
