/** The terminal's prompts. This module is slow to load, so only code that prompts loads it. */
import { ExitPromptError } from '@inquirer/core';
import { input, select, Separator } from '@inquirer/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';
import type { Colors } from 'picocolors/types.js';
import { InputError } from '../errors.js';
import { escapeControls } from '../text.js';
import { readBlock } from './block-prompt.js';
import { choose } from './choice-prompt.js';
import { Interrupted, type MenuGroup, type Prompter, type Question } from './dialogue.js';

const MENU_MARGIN_ROWS = 4;

export function terminalPrompter(colors: Colors): Prompter {
  const context = { output: process.stderr };
  // Inquirer would decide on colour by itself, and by the wrong stream.
  const theme = {
    prefix: { idle: colors.cyan('?'), done: colors.green('›') },
    validationFailureMode: 'clear' as const,
    style: {
      message: (text: string) => colors.bold(text),
      answer: (text: string) => colors.cyan(escapeControls(text)),
      defaultAnswer: (text: string) => colors.dim(`(${text})`),
      error: (text: string) =>
        colors.red(wrapAnsi(`! ${text}`, process.stderr.columns || Infinity)),
      highlight: (text: string) => colors.cyan(text),
      keysHelpTip: () => colors.dim('↑ ↓ to move, Enter to start'),
    },
  };

  async function ask<T>(question: Question<T>): Promise<T> {
    const { prompt: message, choices, suggestion } = question;
    let accepted!: T;
    const validate = (answer: string): true | string => {
      try {
        accepted = question.parse(answer.trim());
        return true;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    };
    await (choices === undefined
      ? input({ message, validate, theme, default: suggestion }, context)
      : choose({ message, validate, theme, choices, suggestion, colors }, context));
    return accepted;
  }

  async function pause(message: string): Promise<void> {
    await input({ message, theme }, { ...context, clearPromptOnDone: true });
  }

  function pickFromMenu<T>(message: string, groups: MenuGroup<T>[]): Promise<T> {
    const choices = groups.flatMap(({ title, entries }) => [
      new Separator(colors.bold(title)),
      ...entries.map(({ label, value }) => ({ name: label, short: label.split('  ')[0], value })),
    ]);
    const pageSize = Math.max((process.stderr.rows || 24) - MENU_MARGIN_ROWS, 1);
    return select({ message, choices, pageSize, theme, loop: false }, context);
  }

  return {
    ask: (question) => interruptible(ask(question)),
    pause: (prompt) => interruptible(pause(prompt)),
    pickFromMenu: (prompt, groups) => interruptible(pickFromMenu(prompt, groups)),
    readBlock: (instruction) => readBlock(`${theme.prefix.idle} ${colors.bold(instruction)}`),
  };
}

async function interruptible<T>(prompt: Promise<T>): Promise<T> {
  try {
    return await prompt;
  } catch (error) {
    throw error instanceof ExitPromptError ? new Interrupted() : error;
  }
}
