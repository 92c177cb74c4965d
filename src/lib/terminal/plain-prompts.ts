/** Prompts for a terminal that cannot move its cursor: a question is printed, and a line is read. */
import { createInterface, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../errors.js';
import { parseWholeBetween } from '../numbers.js';
import { escapeControls } from '../text.js';
import { PASTE_MILLISECONDS } from './block-prompt.js';
import { Interrupted, type MenuGroup, type Prompter, type Question } from './dialogue.js';

/** One reader serves all prompts, so that a line that is typed ahead is not lost between two. */
class Keyboard {
  private readonly reader: Interface = createInterface({ input: process.stdin, terminal: false });
  private readonly lines: AsyncIterator<string, undefined> = this.reader[Symbol.asyncIterator]();
  private coming?: Promise<IteratorResult<string, undefined>>;

  /** The next line. It is undefined after Ctrl-D, or if none comes within `milliseconds`. */
  async line(prompt: string, milliseconds?: number): Promise<string | undefined> {
    let interrupt!: () => void;
    const interrupted = new Promise<never>((_, reject) => {
      interrupt = () => reject(new Interrupted());
    });
    process.once('SIGINT', interrupt);
    process.stdin.resume();
    process.stderr.write(prompt);
    try {
      const timeUp = milliseconds === undefined ? [] : [sleep<undefined>(milliseconds)];
      const next = await Promise.race([
        (this.coming ??= this.lines.next()),
        interrupted,
        ...timeUp,
      ]);
      if (next) this.coming = undefined;
      return next?.value;
    } finally {
      process.off('SIGINT', interrupt);
      process.stdin.pause();
    }
  }
}

let keyboard: Keyboard | undefined;

export function plainPrompter(): Prompter {
  const keys = (keyboard ??= new Keyboard());
  const say = (text: string): void => void process.stderr.write(`${text}\n`);

  async function answerTo(prompt: string): Promise<string> {
    try {
      const answer = await keys.line(`? ${prompt} `);
      if (answer === undefined) throw new Interrupted();
      return answer.trim();
    } catch (error) {
      say('');
      throw error;
    }
  }

  async function ask<T>(question: Question<T>): Promise<T> {
    const { prompt, choices, suggestion } = question;
    const offers = [choices && `[${choices.join(', ')}]`, suggestion && `(${suggestion})`];
    for (;;) {
      const answer = await answerTo([prompt, ...offers].filter(Boolean).join(' '));
      try {
        return question.parse(answer || (suggestion ?? ''));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        say(`! ${escapeControls(error.message)}`);
      }
    }
  }

  function pickFromMenu<T>(prompt: string, groups: MenuGroup<T>[]): Promise<T> {
    const values: T[] = [];
    for (const { title, entries } of groups) {
      say(title);
      for (const { label, value } of entries)
        say(`${String(values.push(value)).padStart(3)} ${label}`);
    }
    const parse = (text: string): T =>
      values[parseWholeBetween(text, 1, values.length, 'on the menu') - 1];
    return ask({ prompt: `${prompt} Type its number:`, parse });
  }

  async function readBlock(instruction: string): Promise<string> {
    let block = '';
    let line = await keys.line(`? ${instruction}\n`);
    while (line !== undefined) {
      block += `${line}\n`;
      const mayBeOver = line.trim() === '' && block.trim() !== '';
      line = await keys.line('', mayBeOver ? PASTE_MILLISECONDS : undefined);
    }
    if (block.trim() === '') throw new Interrupted();
    return block;
  }

  return { ask, pickFromMenu, readBlock, pause: async (prompt) => void (await answerTo(prompt)) };
}
