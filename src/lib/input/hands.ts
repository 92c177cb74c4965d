/** Hands of dice. Each is kept as one number, 36561 for 3 6 5 6 1, so that millions take little room. */
import { parseDie } from '../dice.js';
import { badValue, InputError } from '../errors.js';
import { DICE_PER_HAND } from '../exercises/yatzee.js';
import { plural } from '../text.js';
import type { Block, Note } from './blocks.js';
import { DeclaredCount, type ProblemReader, readProblem, valuesOf } from './judge-format.js';
import { TypedList } from './typed-list.js';

const [ZERO, SPACE, COMMA] = Buffer.from('0 ,');
const PLAIN_LENGTH = 2 * DICE_PER_HAND - 1;

export function diceOf(hand: number): number[] {
  return [...String(hand)].map(Number);
}

/** Arguments are dice, five to a hand. */
export function handsFromArguments(args: string[]): number[] {
  const dice = [...valuesOf(args.join(' '))].map(parseDie);
  if (dice.length === 0 || dice.length % DICE_PER_HAND !== 0) {
    throw badValue(args.join(' '), `is ${plural(dice.length, 'die', 'dice')}: give five to a hand`);
  }
  return Array.from({ length: dice.length / DICE_PER_HAND }, (_, hand) =>
    Number(dice.slice(hand * DICE_PER_HAND, (hand + 1) * DICE_PER_HAND).join('')),
  );
}

/** The judge's format: the number of hands, which may be missing, then a line for each. */
export function readHands(blocks: Iterable<Block>, note: Note): Int32Array {
  const reader = new HandReader();
  readProblem(blocks, reader, note);
  reader.count?.check(reader.hands.length);
  if (reader.count === undefined && reader.hands.length === 0) {
    throw new InputError('there are no hands: give a line of five dice for each');
  }
  return reader.hands.view();
}

class HandReader implements ProblemReader {
  readonly hands = new TypedList(Int32Array);
  count?: DeclaredCount;

  readLine(values: Iterable<string>, line?: number): void {
    const dice: string[] = [];
    for (const value of values) if (dice.push(value) > 4 * DICE_PER_HAND) break;
    if (dice.length === 1 && this.count === undefined && this.hands.length === 0) {
      this.count = new DeclaredCount(dice[0], ['hand', 'hands'], line);
      return;
    }
    const hand = dice.map(parseDie).join('');
    if (dice.length !== DICE_PER_HAND) {
      throw badValue(dice.join(' '), 'is not a hand: give five dice to a line');
    }
    this.hands.push(Number(hand));
  }

  readPlainLine(bytes: Buffer, start: number, end: number): boolean {
    while (bytes[end - 1] === SPACE) end--;
    if (end - start !== PLAIN_LENGTH) return false;
    let hand = 0;
    for (let at = start; at < end; at += 2) {
      const die = bytes[at] - ZERO;
      const isSeparated = at === start || bytes[at - 1] === SPACE || bytes[at - 1] === COMMA;
      if (die < 1 || die > 6 || !isSeparated) return false;
      hand = 10 * hand + die;
    }
    this.hands.push(hand);
    return true;
  }
}
