/**
 * A row of choices, picked with the arrow keys or typed. Inquirer's own `select` would not do: it
 * takes a mistyped answer for whichever choice is marked, where this one gives the reason and asks again.
 */
import { createPrompt, isEnterKey, useKeypress, useState } from '@inquirer/core';
import type { Colors } from 'picocolors/types.js';

interface Config {
  message: string;
  choices: readonly string[];
  suggestion?: string;
  validate(answer: string): true | string;
  colors: Colors;
  theme: {
    prefix: Record<'idle' | 'done', string>;
    style: Record<'message' | 'answer' | 'error', (text: string) => string>;
  };
}

const ARROW_STEPS: Record<string, number | undefined> = { left: -1, up: -1, right: 1, down: 1 };

export const choose = createPrompt<string, Config>((config, done) => {
  const { choices, colors } = config;
  const { prefix, style } = config.theme;
  const [marked, setMarked] = useState(Math.max(choices.indexOf(config.suggestion ?? ''), 0));
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState('');
  const [answer, setAnswer] = useState<string>();

  useKeypress((key, readline) => {
    const step = ARROW_STEPS[key.name];
    if (isEnterKey(key)) {
      const given = typed.trim() || choices[marked];
      const verdict = config.validate(given);
      setTyped('');
      if (verdict !== true) return setComplaint(verdict);
      setAnswer(given);
      done(given);
    } else if (step !== undefined) {
      readline.clearLine(0);
      setTyped('');
      setMarked((marked + step + choices.length) % choices.length);
    } else {
      setTyped(readline.line);
      setComplaint('');
    }
  });

  const question = style.message(config.message);
  if (answer !== undefined) return `${prefix.done} ${question} ${style.answer(answer)}`;

  const current = typed.trim().toLowerCase() || choices[marked];
  const row = choices
    .map((choice) => (choice === current ? colors.cyan(`[${choice}]`) : ` ${choice} `))
    .join('');
  const below = complaint ? style.error(complaint) : colors.dim('  ← → or type, then Enter');
  return [`${prefix.idle} ${question} ${typed}`, ` ${row}\n${below}`];
});
