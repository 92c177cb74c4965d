import type { Block } from './blocks.js';

export interface Line {
  text: string;
  /** Counted from 1. An argument or an answer to a prompt has none. */
  number?: number;
}

/** The lines of one block, exactly as they are. */
export function textsOf({ bytes }: Block): string[] {
  return bytes.toString('utf8', 0, bytes.length - 1).split('\n');
}

/** Every line, exactly as it is. */
export function* allLines(blocks: Iterable<Block>): Generator<Line, void> {
  for (const block of blocks) {
    let number = block.firstLine;
    for (const text of textsOf(block)) yield { text, number: number++ };
  }
}

/** The lines that are not blank, without the spaces at their ends. */
export function* filledLines(blocks: Iterable<Block>): Generator<Line, void> {
  for (const block of blocks) {
    const texts = textsOf(block);
    for (let index = 0; index < texts.length; index++) {
      const text = texts[index].trim();
      if (text !== '') yield { text, number: block.firstLine + index };
    }
  }
}
