/** Whether a call gave what the solution's gave. See harness/tools/batch/returned.py. */
import type { Content } from '../engine/batch.js';

/** As `math.isclose` has it, and as near to zero as the sum 0.1 + 0.2 - 0.3. */
const [RELATIVE, ABSOLUTE] = [1e-9, 1e-12];

export function isSameContent(wanted: Content, given: Content): boolean {
  if (!Array.isArray(wanted) || !Array.isArray(given)) return wanted === given;
  if (wanted[0] !== given[0]) return false;
  if (wanted[0] === 'number') return isClose(String(wanted[1]), String(given[1]));
  // Where the solution's class has no text of its own, the student's may.
  if (wanted[0] === 'object' && wanted[2] === null) return wanted[1] === given[1];
  return (
    wanted.length === given.length && wanted.every((part, at) => isSameContent(part, given[at]))
  );
}

function isClose(wanted: string, given: string): boolean {
  const isWhole = (number: string): boolean => /^-?(\d+|0x\w+)$/.test(number);
  if (wanted === given || (isWhole(wanted) && isWhole(given))) return wanted === given;
  const [a, b] = [Number(wanted), Number(given)];
  return Math.abs(a - b) <= Math.max(RELATIVE * Math.abs(a), ABSOLUTE) && Number.isFinite(a);
}
