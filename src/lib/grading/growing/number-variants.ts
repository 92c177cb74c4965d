/** Other numbers for a slot. */
import { pick } from '../../random.js';
import type { Context, Slot } from './profile.js';
import { type Numeral, partsOf, type Value } from './values.js';

function placesOf({ numbers }: Slot): number {
  return Math.max(...numbers.map((n) => String(n).split('.')[1]?.length ?? 0));
}

/** With no more decimals than the examples have. */
export function withNumber(numeral: Numeral, value: number, { profile }: Context): Value {
  return { ...numeral, value: Number(value.toFixed(placesOf(profile.slotOf(numeral)))) + 0 };
}

export function usualNumbers(numeral: Numeral, { profile, whole }: Context): number[] {
  const { value } = numeral;
  const slot = profile.slotOf(numeral);
  const step = 10 ** -placesOf(slot);
  const others = partsOf(whole).flatMap((one) =>
    one.kind === 'number' && one !== numeral ? one.value : [],
  );
  const around = [value, ...profile.numbers, ...others].flatMap((n) => [n, n - step, n + step]);
  const multiples = profile.numbers
    .filter((n) => n > 1 && n < value)
    .map((n) => value - (value % n));
  const most = Math.max(...slot.numbers);
  return [
    ...new Set([0, 1, 2, -1, -value, 2 * most, ...around, ...multiples, slot.domain.most]),
  ].filter(Number.isFinite);
}

export function randomNumber(numeral: Numeral, { profile, random }: Context): number {
  const slot = profile.slotOf(numeral);
  const [least, most] = [Math.min(...slot.numbers), Math.max(...slot.numbers)];
  const spread = Math.max(most - least, 5);
  const [low, high] = pick(
    [
      [least, most],
      [least, most],
      [least > 0 ? Math.max(least - spread, 1) : least - spread * Number(least < 0), most],
      [most, most + 3 * spread],
    ],
    random,
  );
  const scale = 10 ** Math.min(placesOf(slot), 2);
  return random.between(Math.floor(low * scale), Math.ceil(Math.max(low, high) * scale)) / scale;
}
