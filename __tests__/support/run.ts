/** Runs the program in this process, on made-up streams. */
import { main } from '../../src/cli.js';
import { InputError } from '../../src/lib/errors.js';
import { Interrupted } from '../../src/lib/terminal/dialogue.js';

export interface RunOptions {
  /** Piped input: text, bytes, or the chunks that it arrives in. */
  stdin?: string | Buffer | Iterable<Buffer>;
  /** Makes the streams a terminal, where these are typed. After the last comes Ctrl-C. */
  typed?: string[];
  env?: Record<string, string>;
  columns?: number;
}

export interface RunResult {
  stdout: string;
  /** With `typed`, it also holds a line for each prompt: `? question answer`, `! reason`. */
  stderr: string;
  code: number;
}

/** A command line that is a string is split at its spaces. */
export async function run(
  commandLine: string | string[],
  { stdin = '', typed, env = { NO_COLOR: '1' }, columns = 80 }: RunOptions = {},
): Promise<RunResult> {
  const args = Array.isArray(commandLine) ? commandLine : commandLine.split(' ').filter(Boolean);
  const isWhole = typeof stdin === 'string' || Buffer.isBuffer(stdin);
  const chunks = (isWhole ? [Buffer.from(stdin)] : stdin)[Symbol.iterator]();
  const isTerminal = () => typed !== undefined;
  const written = { stdout: '', stderr: '' };
  const sink = (name) => ({
    isTerminal,
    columns: () => columns,
    write: (bytes) => (written[name] += bytes.toString()),
  });
  const prompter = scriptedPrompter([...(typed ?? [])], (line) => (written.stderr += `${line}\n`));
  const code = await main(args, {
    stdin: { isTerminal, read: () => chunks.next().value },
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    env,
    loadPrompter: async () => prompter,
    loadProgressBar: async () => ({ draw() {}, erase() {} }),
  });
  return { ...written, code };
}

export function jsonLines(stdout: string) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function scriptedPrompter(answers: string[], show: (line: string) => void) {
  function type(prompt) {
    const answer = answers.shift();
    if (answer === undefined) throw new Interrupted();
    show(`? ${prompt} ${answer}`.trimEnd());
    return answer;
  }
  return {
    async ask({ prompt, parse, choices, suggestion }) {
      for (;;) {
        try {
          return parse(type(prompt).trim() || (suggestion ?? choices?.[0] ?? ''));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          show(`! ${error.message}`);
        }
      }
    },
    pause: async (prompt) => show(`? ${prompt}`),
    readBlock: async (instruction) => type(instruction),
    async pickFromMenu(prompt, groups) {
      const wanted = type(prompt);
      return groups.flatMap(({ entries }) => entries).find(({ label }) => label.includes(wanted))
        .value;
    },
  };
}
