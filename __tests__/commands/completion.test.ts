/** Each script in its real shell, with a real Tab key. */
import { describe, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { KEYS, PseudoTerminal } from '../../scripts/drive/terminal.js';
import { COMMANDS } from '../../src/commands/index.js';
import { scratchFolder } from '../support/binary.js';
import { needs } from '../support/needs.js';
import { run } from '../support/run.js';
import { refuses } from '../support/tables.js';

const home = scratchFolder();

// In each shell, `pyfinal` only shows the words that it is called with.
const SHELLS = {
  bash: {
    setUp: `PS1='ready '; pyfinal() { echo "<$*>"; }`,
    start: `bash --rcfile ${home}/bash -i`,
  },
  zsh: {
    setUp: `PS1='ready '; autoload compinit; compinit -u; pyfinal() { echo "<$*>"; }`,
    start: `cp ${home}/zsh ${home}/.zshrc; zsh -d -i`,
  },
  fish: {
    setUp: 'function fish_prompt; echo "ready "; end; function pyfinal; echo "<$argv>"; end',
    start: `fish --no-config --private -C 'source ${home}/fish' -i`,
  },
};

const COMPLETIONS = [
  ['facto', 'factorial'],
  ['--seed 1 ded', '--seed 1 dedupe'],
  ['average --hist', 'average --histogram'],
  ['converter --decim', 'converter --decimals'],
  ['prime --jso', 'prime --json'],
  ['average --comma tho', 'average --comma thousands'],
  ['deal --choice=ke', 'deal --choice=keep'],
  ['username --users examples/yat', 'username --users examples/yatzee.txt'],
  ['task fibo', 'task fibonacci'],
  ['task --assignment assignments/fi', 'task --assignment assignments/final.yaml'],
  ['completion zs', 'completion zsh'],
];

describe.each(Object.keys(SHELLS))('%s', (shell) => {
  needs(shell)('completes commands, flags, choices and paths', async () => {
    const { setUp, start } = SHELLS[shell];
    writeFileSync(`${home}/${shell}`, `${setUp}\n${(await run(['completion', shell])).stdout}`);
    const env = { HOME: home, ZDOTDIR: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const terminal = new PseudoTerminal(start, { env });
    await terminal.waitFor('ready');
    for (const [typed, completed] of COMPLETIONS) {
      terminal.type(`pyfinal ${typed}\t`);
      await terminal.waitFor(`pyfinal ${completed}`);
      terminal.type(KEYS.enter);
      await terminal.waitFor(`<${completed}`);
    }
    terminal.type(`exit${KEYS.enter}`);
    expect(await terminal.finished()).toBe(0);
  });

  test('names every command and every flag that the help does', async () => {
    const { stdout: script } = await run(['completion', shell]);
    for (const { name } of COMMANDS) {
      const flags = (await run([name, '--help'])).stdout.match(/(?<=^ {2}(-\w, )?--)[\w-]+/gm);
      for (const word of [name, ...flags]) expect(script).toContain(word);
    }
  });
});

refuses([
  ['completion tcsh', '', 'bash, zsh or fish'],
  ['completion', '', 'shell'],
]);
