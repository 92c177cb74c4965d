/**
 * A program must answer `ordinary` and `edge` cases, and may earn partial credit if it fails only
 * on edges. It may refuse an `optional` case, and must give no answer for a `refused` one.
 */
export const ROLES = ['ordinary', 'edge', 'optional', 'refused'] as const;
export type Role = (typeof ROLES)[number];

/** One input to try a program on. */
export interface Case {
  role: Role;
  /** The lines that solution.py reads. */
  stdin: string[];
}

/** The same for two cases with the same input, whatever their roles. */
export function inputKey({ stdin }: Case): string {
  return stdin.join('\n');
}
