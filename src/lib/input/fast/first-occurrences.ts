import { foldCase } from '../../unicode.js';
import { LINE_FEED } from '../encoding.js';
import { isInk } from '../lines.js';
import { TextSet } from './text-set.js';

/** Does for millions of items what the rule `dedupe` does for a few. */
export class FirstOccurrences {
  removed = 0;
  private seen = new TextSet();

  constructor(private readonly ignoreCase = false) {}

  /** Starts on another list. The count of removed items goes on. */
  forget(): void {
    this.seen = new TextSet();
  }

  isFirst(item: string): boolean {
    const sizeBefore = this.seen.size;
    return this.count(this.seen.add(this.ignoreCase ? foldCase(item) : item) === sizeBefore);
  }

  /** The lines that are new. Unless `exactly`, their ends are trimmed and blank ones dropped. */
  newLines(bytes: Buffer, exactly = false): Buffer {
    const kept = Buffer.allocUnsafe(bytes.length);
    let length = 0;
    for (let start = 0, end = 0; start < bytes.length; start = ++end) {
      while (bytes[end] !== LINE_FEED) end++;
      const isTrim = exactly || (start < end && isInk(bytes[start]) && isInk(bytes[end - 1]));
      if (isTrim && !this.ignoreCase) {
        const sizeBefore = this.seen.size;
        if (!this.count(this.seen.addBytes(bytes, start, end) === sizeBefore)) continue;
        for (let at = start; at <= end; at++) kept[length++] = bytes[at];
      } else {
        const line = bytes.toString('utf8', start, end);
        const item = exactly ? line : line.trim();
        if ((exactly || item !== '') && this.isFirst(item))
          length += kept.write(`${item}\n`, length);
      }
    }
    return kept.subarray(0, length);
  }

  private count(isFirst: boolean): boolean {
    if (!isFirst) this.removed++;
    return isFirst;
  }
}
