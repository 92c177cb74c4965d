import { InputError } from '../errors.js';
import type { Line } from '../input/lines.js';
import { escapeControls, quote, shorten } from '../text.js';
import { type Dialogue, InputEnded, type Question } from './dialogue.js';
import type { Output } from './output.js';

const ECHO_LENGTH = 200;

/** Takes one answer per line as the lines arrive, so that another program can play. */
export class PipedDialogue implements Dialogue {
  constructor(
    private readonly answers: Iterator<Line, void>,
    private readonly transcript: Output,
    readonly tell: (text: string) => void,
    private readonly reportWrongAnswer: (error: InputError) => void,
  ) {}

  ask<T>(question: Question<T>): Promise<T> {
    for (;;) {
      const { text, number } = this.nextAnswer(question.prompt);
      try {
        return Promise.resolve(question.parse(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        error.line = number;
        this.reportWrongAnswer(error);
      }
    }
  }

  async pause(): Promise<void> {}

  private nextAnswer(prompt: string): Line {
    let echo = '';
    this.transcript.write(`${prompt} `);
    try {
      const next = this.answers.next();
      if (next.done) {
        throw new InputEnded(
          `the input ended before the game did: ${quote(prompt, 80)} needs an answer`,
        );
      }
      echo = escapeControls(shorten(next.value.text, ECHO_LENGTH));
      return next.value;
    } finally {
      this.transcript.line(echo);
    }
  }
}
