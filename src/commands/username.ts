import { Option } from 'commander';
import { badValue, InputError } from '../lib/errors.js';
import {
  freeVariant,
  LONGEST_NAME,
  SHORTEST_NAME,
  usernameChecker,
  type UsernameVerdict,
  USERS,
} from '../lib/exercises/username.js';
import { readNames } from '../lib/input/names.js';
import type { Io } from '../lib/terminal/io.js';
import { hasControls } from '../lib/text.js';
import type { CommandSpec } from './shared/command.js';
import { answerEach, filled } from './shared/items.js';

interface Options {
  list?: boolean;
  users?: string;
  column?: string;
}

const PROMPT = 'Choose a username:';

const VERDICTS: Record<UsernameVerdict, string> = {
  available: 'is available.',
  'too-short': `is too short: use at least ${SHORTEST_NAME} characters.`,
  'too-long': `is too long: use at most ${LONGEST_NAME} characters.`,
  taken: 'is already taken.',
};

export const command: CommandSpec<Options> = {
  description:
    'Checks a new name for a membership system: it needs 4 to 20 characters, and must differ ' +
    "from every user's, ignoring case. Exits 1 if a name is refused.",
  operands: { '[names...]': 'the names to check' },
  options: [
    new Option('--list', 'print the users'),
    new Option('--users <file>', "use a file's lines as the users"),
    new Option('--column <name>', 'use one column of that file, by name or position'),
  ],
  examples: ['pyfinal username marigold abc ADMIN', 'pyfinal username --list'],

  run(args, options, io) {
    const users = readUsers(options, io);
    if (options.list) return list(users, args, io);
    const check = usernameChecker(users);
    if (args.length === 0 && !io.isPiped) return askUntilAvailable(check, io);
    return answerEach(args, io, {
      prompt: PROMPT,
      parse: parseName,
      answer(name) {
        const verdict = check(name);
        if (verdict !== 'available') io.answerNo();
        print(name, verdict, io);
      },
    });
  },
};

function readUsers({ users, column }: Options, io: Io): readonly string[] {
  if (users !== undefined) return readNames(users, column, io.note);
  if (column !== undefined) throw new InputError('--column picks from a table: add --users FILE');
  return USERS;
}

function list(users: readonly string[], args: string[], io: Io): void {
  if (args.length > 0) throw new InputError('--list takes no names: use one or the other');
  for (const name of users) {
    if (io.json) io.out.json({ name, verdict: 'taken' });
    else io.out.userText(`${name}\n`);
  }
}

async function askUntilAvailable(check: (name: string) => UsernameVerdict, io: Io): Promise<void> {
  const prompter = await io.prompter();
  let suggestion: string | undefined;
  for (;;) {
    const name = await prompter.ask({ prompt: PROMPT, parse: filled(parseName), suggestion });
    const verdict = check(name);
    print(name, verdict, io);
    if (verdict === 'available') return;
    suggestion = verdict === 'taken' ? freeVariant(name, check) : undefined;
    if (suggestion !== undefined) io.err.line(`${suggestion} is free: press Enter to take it.`);
    io.flush();
  }
}

function parseName(text: string): string {
  if (hasControls(text)) throw badValue(text, 'has a control character: use visible ones only');
  return text;
}

function print(name: string, verdict: UsernameVerdict, io: Io): void {
  io.answer(`${name} ${VERDICTS[verdict]}`, { name, verdict });
}
