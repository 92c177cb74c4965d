import { createInterface } from 'node:readline';
import { Interrupted } from './dialogue.js';

// A pasted example has blank lines of its own. Ending at one would leave the rest of the paste for
// the shell to run, so a blank line ends the block only if nothing follows it at once.
export const PASTE_MILLISECONDS = 100;

/** Reads lines up to an empty one, or up to Ctrl-D. */
export function readBlock(instruction: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stderr, prompt: '' });
  let block = '';
  let ending: NodeJS.Timeout | undefined;

  reader.on('line', (line) => {
    clearTimeout(ending);
    block += `${line}\n`;
    if (line.trim() !== '' || block.trim() === '') return;
    ending = setTimeout(() => reader.line === '' && reader.close(), PASTE_MILLISECONDS);
  });
  reader.on('SIGINT', () => {
    block = '';
    reader.close();
  });
  // Only now: a Ctrl-D typed before the terminal is in raw mode would be lost.
  process.stderr.write(`${instruction}\n`);
  return new Promise((resolve, reject) => {
    reader.on('close', () => (block.trim() === '' ? reject(new Interrupted()) : resolve(block)));
  });
}
