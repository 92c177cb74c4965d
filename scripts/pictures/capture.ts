/** `npm run pictures`: captures docs/pictures from real runs of the binary, in a pseudo-terminal. */
import { writeFileSync } from 'node:fs';
import { KEYS, PseudoTerminal } from '../drive/terminal.js';
import { screenToSvg } from './svg.js';

interface Scene {
  commandLine: string;
  columns: number;
  /** Each prompt in turn, with the keys to type before Enter. */
  answers?: [prompt: string, keys?: string][];
  /** The picture ends above the first line that starts like this. */
  cutAt?: string;
  /** The run is captured while it waits at this prompt, and shown from the last line that starts `from`. */
  waiting?: { prompt: string; from: string };
}

const ROLL: [string] = ['Press Enter to roll'];

const SCENES: Record<string, Scene> = {
  connect4: {
    commandLine: 'pyfinal connect4 --seed 1 --moves 55446365',
    columns: 44,
    answers: [['Your column', '4']],
    waiting: { prompt: '? Your column', from: 'The AI (O) plays' },
  },
  grade: {
    commandLine: 'pyfinal grade examples/class --final',
    columns: 80,
    cutAt: '== For review',
  },
  'deal-keep': {
    commandLine: 'pyfinal deal --seed 42',
    columns: 42,
    answers: [ROLL, ['Keep the cash']],
  },
  'deal-big': {
    commandLine: 'pyfinal deal --seed 42',
    columns: 42,
    answers: [
      ROLL,
      ['Keep the cash', KEYS.right],
      ['Which door', '2'],
      ['Press Enter when'],
      ['Press Enter to open'],
      ['Press Enter to see'],
    ],
  },
};

async function capture({
  commandLine,
  columns,
  answers = [],
  cutAt,
  waiting,
}: Scene): Promise<string> {
  const terminal = new PseudoTerminal(`echo '$ ${commandLine}'; ${commandLine}`, { columns });
  for (const [prompt, keys] of answers) await terminal.answer(prompt, keys);
  if (waiting) await terminal.waitFor(waiting.from).then(() => terminal.waitFor(waiting.prompt));
  else await terminal.finished();

  const lines = terminal.screen().split('\n');
  const from = waiting ? lines.findLastIndex((line) => line.startsWith(waiting.from)) : 0;
  const to = cutAt ? lines.findIndex((line) => line.startsWith(cutAt)) - 1 : lines.length;
  const picture = screenToSvg(terminal.buffer, columns, { from, to });
  if (waiting) terminal.type(KEYS.ctrlC);
  await terminal.finished();
  return picture;
}

for (const [name, scene] of Object.entries(SCENES)) {
  writeFileSync(`docs/pictures/${name}.svg`, await capture(scene));
}
