import { Option } from 'commander';
import { pigLatin, pigLatinText, WORD_END } from '../lib/exercises/pig-latin.js';
import { changeInPieces } from '../lib/input/long-lines.js';
import { allLines } from '../lib/input/lines.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';
import { answerEach, emptyInput, joined } from './shared/items.js';

interface Translation {
  input: string;
  output: string;
}

export const command: CommandSpec<{ text?: boolean }> = {
  description: 'Moves the first letter of each word to its end and adds "ay", all in lower case.',
  operands: { '[words...]': 'words, of letters only' },
  options: [new Option('--text', 'translate running text, and keep all between its words')],
  examples: ['pyfinal pig-latin Python', 'pyfinal pig-latin --text "Hello, big world!"'],

  run(args, { text }, io) {
    if (text && args.length === 0 && io.isPiped) return translatePipedText(io);
    return answerEach(joined(args), io, {
      prompt: text ? 'Enter some text:' : 'Enter a word:',
      parse: text ? translateText : translateWords,
      answer: (translation) => print(translation, io),
    });
  },
};

function translateWords(input: string): Translation {
  const translate = (words: string): string => words.replace(/\s+/g, ' ').replace(/\S+/g, pigLatin);
  return { input, output: changeInPieces(input, /(?<=\S)\s/, translate) };
}

function translateText(input: string): Translation {
  return { input, output: changeInPieces(input, WORD_END, pigLatinText) };
}

/** Blank lines and indents are between the words too, so they stay. */
function translatePipedText(io: Io): void {
  let isEmpty = true;
  for (const { text } of allLines(io.blocks())) {
    isEmpty = false;
    print(translateText(text), io);
  }
  if (isEmpty) throw emptyInput();
}

function print(translation: Translation, io: Io): void {
  if (io.json) io.out.json(translation);
  else io.out.userText(`${translation.output}\n`);
}
