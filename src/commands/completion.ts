import { parseKeyword } from '../lib/input/keywords.js';
import { bashScript } from './completion/bash.js';
import { fishScript } from './completion/fish.js';
import { outline } from './completion/outline.js';
import { zshScript } from './completion/zsh.js';
import type { CommandSpec } from './shared/command.js';

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };
const SHELLS = Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[];

export const command: CommandSpec<object> = {
  description: 'Prints a script with which a shell completes commands, flags and their choices.',
  operands: { '<shell>': 'the shell' },
  operandChoices: SHELLS,
  examples: [
    'source <(pyfinal completion bash)',
    'source <(pyfinal completion zsh)',
    'pyfinal completion fish | source',
  ],

  async run([name], _, io, loadProgram) {
    const shell = parseKeyword(name, SHELLS);
    const script = SCRIPTS[shell](outline(await loadProgram()));
    io.answer(script, { shell, script });
  },
};
