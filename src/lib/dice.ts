import { parseWholeBetween } from './numbers.js';
import type { Random } from './random.js';

const SIDES = 6;

export function parseDie(value: string | number): number {
  return parseWholeBetween(value, 1, SIDES, 'a die');
}

export function rollDice(count: number, random: Random): number[] {
  return Array.from({ length: count }, () => random.between(1, SIDES));
}
