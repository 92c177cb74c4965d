import { Argument, Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { COMMANDS, type Listing, otherNames } from '../commands/index.js';
import { EXERCISE_LIST } from '../lib/exercise-list.js';
import { noteFileNames } from '../lib/input/files.js';
import { parseWholeBetween } from '../lib/numbers.js';
import { Io, type Settings } from '../lib/terminal/io.js';
import { Progress } from '../lib/terminal/progress.js';
import type { Streams } from '../lib/terminal/streams.js';
import { examplesHelp, mainHelp } from './help.js';
import { Subcommand } from './usage.js';

interface SharedFlags {
  json?: boolean;
  seed?: string;
  color: boolean;
  input: boolean;
}

/** The commander program. Each command is a name only, until it is called and gets its flags. */
export class Program {
  readonly root = new Command('pyfinal');
  /** "pyfinal", and "pyfinal prime" once the command is known. */
  commandName = this.root.name();
  private openIo?: Io;
  private progress?: Progress;
  private seed?: number;

  constructor(private readonly streams: Streams) {
    this.root
      .option('--json', 'print JSON, one object per line')
      .option('--seed <n>', 'fix all chance, so that a run repeats')
      .option('--no-color', 'never use colour')
      .option('--no-input', 'never prompt')
      .version(packageJson.version)
      .helpCommand(false)
      .exitOverride()
      .configureHelp({ formatHelp: () => mainHelp(this.io.out) })
      .configureOutput({
        writeOut: (text) => this.io.out.write(text),
        writeErr: () => {},
        getOutHelpWidth: () => streams.stdout.columns(),
        getOutHasColors: () => this.io.out.colors.isColorSupported,
      })
      .hook('preSubcommand', (_, command) => this.prepare(command));
  }

  /** Made at first use, which is after the shared flags have been read. */
  get io(): Io {
    return (this.openIo ??= new Io(this.streams, this.settings(), this.progress));
  }

  async run(args: string[]): Promise<void> {
    const { stderr, env } = this.streams;
    if (stderr.isTerminal() && env.TERM !== 'dumb') {
      this.progress = new Progress(await this.streams.loadProgressBar());
    }
    const commandLine = await this.withCommand(args);
    this.addCommands(this.root.parseOptions(commandLine).operands[0]);
    await this.root.parseAsync(commandLine, { from: 'user' });
  }

  /** An exercise needs no other command, and making them all would slow its start. */
  private addCommands(word: string | undefined): void {
    const exercise = COMMANDS.find((listing) => isExercise(listing) && answersTo(listing, word));
    for (const listing of exercise ? [exercise] : COMMANDS) {
      const command = new Subcommand(listing.name).copyInheritedSettings(this.root);
      command.configureHelp({ showGlobalOptions: true, minWidthToWrap: 12 });
      this.root.addCommand(command.summary(listing.summary).aliases(otherNames(listing)));
    }
  }

  /** Gives a command its arguments, flags, help and action. */
  private async define(command: Command): Promise<void> {
    const listing = COMMANDS.find(({ name }) => name === command.name()) as Listing;
    const { command: spec } = await listing.load();
    command.description(spec.description).addHelpText('after', examplesHelp(spec.examples));
    for (const [name, meaning] of Object.entries(spec.operands ?? {})) {
      const operand = new Argument(name, meaning);
      operand.argChoices = spec.operandChoices?.slice();
      command.addArgument(operand);
    }
    for (const option of spec.options ?? []) command.addOption(option);
    const loadProgram = (): Promise<Command> => this.defineAllBut(command);
    // An exercise that takes any number of arguments takes them from standard input too.
    const readsInput =
      isExercise(listing) && command.registeredArguments.some(({ variadic }) => variadic);
    command.action(() => {
      if (readsInput) noteFileNames(command.args, this.io.note);
      return spec.run(command.args, command.opts<never>(), this.io, loadProgram);
    });
  }

  private async defineAllBut(running: Command): Promise<Command> {
    for (const command of this.root.commands) if (command !== running) await this.define(command);
    return this.root;
  }

  private prepare(command: Command): Promise<void> {
    this.commandName = `${this.root.name()} ${command.name()}`;
    this.openIo = undefined;
    // Read here and not as commander meets it, so that its error can name the command.
    const { seed } = this.root.opts<SharedFlags>();
    if (seed !== undefined)
      this.seed = parseWholeBetween(seed, 0, Number.MAX_SAFE_INTEGER, 'a seed');
    return this.define(command);
  }

  /** Without a command, a terminal gets the menu and anything else the help. */
  private async withCommand(args: string[]): Promise<string[]> {
    const { operands, unknown } = this.root.parseOptions(args);
    if (operands[0] === 'help') return this.helpFor(operands[1]);
    if (operands.length > 0 || unknown.length > 0) return args;
    if (!this.io.canPrompt || !this.io.out.isTerminal) return ['--help'];
    const { pickCommand } = await import('./menu.js');
    return [...(await pickCommand(this.io)), ...args];
  }

  /** Commander answers `--help` after any word, so a word that is no command goes without it. */
  private helpFor(word = 'help'): string[] {
    if (word === 'help') return ['--help'];
    const isCommand = COMMANDS.some((each) => answersTo(each, word));
    return isCommand ? [word, '--help'] : [word];
  }

  private settings(): Settings {
    const { json = false, color, input } = this.root.opts<SharedFlags>();
    return { name: this.commandName, json, seed: this.seed, color, prompts: input };
  }
}

function isExercise({ name }: Listing): boolean {
  return EXERCISE_LIST.some((exercise) => exercise.name === name);
}

function answersTo(listing: Listing, word: string | undefined): boolean {
  return [listing.name, ...otherNames(listing)].some((name) => name === word);
}
