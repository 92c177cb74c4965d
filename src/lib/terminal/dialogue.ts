/** Asking and telling. A game is written once against `Dialogue`, and plays in a terminal or a pipe. */
import { InputError } from '../errors.js';

export interface Question<T> {
  prompt: string;
  /** Gets the trimmed answer. It throws an InputError to have the question asked again. */
  parse(answer: string): T;
  /** Answers that a terminal offers for the arrow keys. Any other can still be typed. */
  choices?: readonly string[];
  /** The choice to start on, or for a question without choices what Enter alone answers. */
  suggestion?: string;
}

export interface Dialogue {
  /** Narrates a line, or several. */
  tell(text: string): void;
  ask<T>(question: Question<T>): Promise<T>;
  /** Waits for Enter, where there is someone to keep in suspense. */
  pause(prompt: string): Promise<void>;
}

export interface MenuGroup<T> {
  title: string;
  entries: { label: string; value: T }[];
}

/** What a terminal can ask of a person. */
export interface Prompter extends Pick<Dialogue, 'ask' | 'pause'> {
  /** Takes several lines, typed or pasted. */
  readBlock(instruction: string): Promise<string>;
  pickFromMenu<T>(prompt: string, groups: MenuGroup<T>[]): Promise<T>;
}

/** Piped answers ran out. A game with no end of its own catches this. */
export class InputEnded extends InputError {}

/** Ctrl-C or Ctrl-D at a prompt. */
export class Interrupted extends Error {}
