/** A small set as the bits of a number. `bits &= bits - 1` drops its lowest member. */

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}

export function hasSeveral(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function listBits(bits: number): number[] {
  return bits === 0 ? [] : [lowestBit(bits), ...listBits(bits & (bits - 1))];
}
