import { parseDie } from '../dice.js';
import { badValue } from '../errors.js';

export const DICE_PER_HAND = 5;

export type HandName =
  | 'pair'
  | 'two-pairs'
  | 'three'
  | 'four'
  | 'yatzee'
  | 'full-house'
  | 'small-straight'
  | 'big-straight'
  | 'none';

/** The name of a hand of five dice. */
export function nameHand(dice: readonly number[]): HandName {
  if (dice.length !== DICE_PER_HAND) throw badValue(dice.join(' '), 'is not a hand: use five dice');
  const faces = dice.map(parseDie).sort();
  const [most, second] = [...new Set(faces)]
    .map((face) => faces.filter((other) => other === face).length)
    .sort((a, b) => b - a);

  if (most === 5) return 'yatzee';
  if (most === 4) return 'four';
  if (most === 3) return second === 2 ? 'full-house' : 'three';
  if (most === 2) return second === 2 ? 'two-pairs' : 'pair';
  if (faces.join('') === '12345') return 'small-straight';
  if (faces.join('') === '23456') return 'big-straight';
  return 'none';
}
