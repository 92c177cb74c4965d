/** The built binary in a real pseudo-terminal, with an emulator for its screen. For tests and pictures. */
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type IBuffer, type Terminal } from '@xterm/headless';
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARY, plainEnvironment, ROOT } from './binary.js';

export const KEYS = {
  enter: '\r',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  ctrlC: '\x03',
  ctrlD: '\x04',
};

const PATIENCE_MILLISECONDS = 60_000;

const running = new Set<PseudoTerminal>();

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
}

export class PseudoTerminal {
  /** All that the program has written, with its escape sequences. */
  raw = '';
  private readonly emulator: Terminal;
  private readonly child: IPty;
  private exitCode?: number;

  /** Runs a bash script from the repository's root, where `pyfinal` is the built binary. */
  constructor(script: string, { columns = 80, rows = 24, env }: TerminalOptions = {}) {
    const size = { cols: columns, rows };
    const define = `pyfinal() { "${process.execPath}" "${BINARY}" "$@"; }`;
    this.emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
    this.child = spawn('bash', ['-c', `${define}\n${script}`], {
      ...size,
      cwd: ROOT,
      env: { ...plainEnvironment(), TERM: 'xterm-256color', ...env },
    });
    this.child.onData((data) => {
      this.raw += data;
      this.emulator.write(data);
    });
    running.add(this);
    this.child.onExit(({ exitCode, signal }) => {
      this.exitCode = signal ? 128 + signal : exitCode;
      running.delete(this);
    });
  }

  /** Ends the programs that a failed test left running: they would keep this process alive. */
  static killAll(): void {
    for (const terminal of running) terminal.kill();
  }

  get buffer(): IBuffer {
    return this.emulator.buffer.active;
  }

  /** What a person would see, with all that has scrolled away. */
  screen(): string {
    const rows = Array.from({ length: this.buffer.length }, (_, row) => this.rowText(row));
    return rows.join('\n').trimEnd();
  }

  type(keys: string): void {
    this.child.write(keys);
  }

  async waitFor(text: string): Promise<void> {
    await this.until(() => this.screen().includes(text), text);
  }

  /** Waits for a prompt to be open, types the keys and Enter, and waits for the screen to change. */
  async answer(prompt: string, keys = ''): Promise<void> {
    const isOpen = (): boolean =>
      this.screen()
        .split('\n')
        .some((row) => row.startsWith(`? ${prompt}`));
    await this.until(isOpen, `? ${prompt}`);
    if (keys !== '') await this.typeAndSee(keys);
    await this.typeAndSee(KEYS.enter);
  }

  /** Waits for the end, and gives the exit code. A program that does not end is killed. */
  async finished(): Promise<number> {
    await this.until(() => this.exitCode !== undefined, 'the end of the program');
    await new Promise<void>((resolve) => this.emulator.write('', resolve));
    return this.exitCode as number;
  }

  private async typeAndSee(keys: string): Promise<void> {
    const before = this.screen();
    this.type(keys);
    await this.until(() => this.screen() !== before, `an effect of ${JSON.stringify(keys)}`);
  }

  /** The script leads a process group, which holds all that it started. */
  private kill(): void {
    if (running.delete(this)) process.kill(-this.child.pid, 'SIGKILL');
  }

  private rowText(row: number): string {
    return this.buffer.getLine(row)?.translateToString(true).trimEnd() ?? '';
  }

  private async until(isReady: () => boolean, what: string): Promise<void> {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    while (!isReady()) {
      if (Date.now() > deadline) {
        this.kill();
        throw new Error(`The screen never showed ${what}:\n${this.screen()}`);
      }
      await sleep(10);
    }
  }
}
