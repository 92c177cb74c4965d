import { rollDice } from '../dice.js';
import { parseWholeBetween } from '../numbers.js';
import { pick, type Random, shuffled } from '../random.js';

export const DOORS: readonly number[] = [1, 2, 3];
export const DOLLARS_PER_PIP = 100;

// Percentages of the quick cash, so that the arithmetic stays in whole dollars.
export const LOW = [0, 5, 15, 25];
export const MEDIUM = [125, 150, 175, 200];
export const BIG = [1000, 1500, 2000, 2500];

export interface Deal {
  dice: number[];
  quickCash: number;
  /** The dollars behind doors 1, 2 and 3. */
  doors: number[];
}

/** Rolls the dice and fills the doors. All chance is here, so no choice can change it. */
export function setUpDeal(random: Random): Deal {
  const dice = rollDice(2, random);
  const quickCash = (dice[0] + dice[1]) * DOLLARS_PER_PIP;
  const prizes = [LOW, MEDIUM, BIG].map((percents) => (quickCash * pick(percents, random)) / 100);
  return { dice, quickCash, doors: shuffled(prizes, random) };
}

/** The doors in the order they open: the poorer of the two others, the player's, the last. */
export function openingOrder({ doors }: Deal, picked: number): number[] {
  const others = DOORS.filter((door) => door !== picked);
  const [poorer, richer] = others.sort((a, b) => doors[a - 1] - doors[b - 1]);
  return [poorer, picked, richer];
}

export function parseDoor(text: string): number {
  return parseWholeBetween(text, 1, DOORS.length, 'a door');
}
