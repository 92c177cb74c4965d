import { reverseText } from '../../exercises/reverse.js';
import { characters } from '../../unicode.js';
import { LINE_FEED } from '../encoding.js';

const BATCH_LENGTH = 64 * 1024;

/** Whole lines of UTF-8, each as the rule `reverseText` would give it. */
export function reversedLines(bytes: Buffer): Buffer {
  const reversed = Buffer.allocUnsafe(bytes.length);
  for (let start = 0, end = 0; start < bytes.length; start = ++end) {
    let allBits = 0;
    for (; bytes[end] !== LINE_FEED; end++) allBits |= bytes[end];
    // In ASCII, and only there, every byte is a character of its own.
    if (allBits < 0x80) {
      for (let from = end - 1, to = start; from >= start;) reversed[to++] = bytes[from--];
    } else reversed.write(reverseLong(bytes.toString('utf8', start, end)), start);
    reversed[end] = LINE_FEED;
  }
  return reversed;
}

/** Reverses a batch at a time: a list of all characters of a huge line would not fit in memory. */
export function reverseLong(text: string): string {
  if (text.length <= BATCH_LENGTH) return reverseText(text);
  const batches: string[] = [];
  let batch: string[] = [];
  for (const character of characters(text)) {
    if (batch.push(character) < BATCH_LENGTH) continue;
    batches.push(batch.reverse().join(''));
    batch = [];
  }
  return batch.reverse().join('') + batches.reverse().join('');
}
