import { reversedLines, reverseLong } from '../lib/input/fast/reversed-lines.js';
import { allLines } from '../lib/input/lines.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';

export const command: CommandSpec<object> = {
  description: 'Prints each argument or line backwards. Accents, flags and emoji stay whole.',
  operands: { '[texts...]': 'texts, each reversed on its own' },
  examples: ['pyfinal reverse Python', 'pyfinal reverse < poem.txt'],

  async run(args, _, io) {
    if (args.length > 0) {
      for (const text of args) print(text, io);
    } else if (!io.isPiped) {
      const prompter = await io.prompter();
      print(await prompter.ask({ prompt: 'Text to reverse:', parse: (text) => text }), io);
    } else if (io.json) {
      for (const { text } of allLines(io.blocks())) print(text, io);
    } else {
      for (const { bytes } of io.blocks()) io.out.userText(reversedLines(bytes));
    }
  },
};

function print(input: string, io: Io): void {
  const output = reverseLong(input);
  if (io.json) io.out.json({ input, output });
  else io.out.userText(`${output}\n`);
}
