/** What an assignment may change about an exercise. */
import * as z from 'zod';
import { DEFAULT_TARGET_YEAR } from '../../exercises/age.js';
import { type BoardSize, formatSize, parseSize, STANDARD_SIZE } from '../../exercises/connect4.js';
import { DEFAULT_EXPIRY_YEAR } from '../../exercises/dmv.js';
import { DEFAULT_TERMS } from '../../exercises/fibonacci.js';
import { HIGHEST } from '../../exercises/guess.js';

export interface Settings {
  year: number;
  expires: number;
  highest: number;
  terms: number;
  board: BoardSize;
}

export const DEFAULT_SETTINGS: Settings = {
  year: DEFAULT_TARGET_YEAR,
  expires: DEFAULT_EXPIRY_YEAR,
  highest: HIGHEST,
  terms: DEFAULT_TERMS,
  board: STANDARD_SIZE,
};

const BOARD_FORM = 'must be COLUMNSxROWS, from 4x4 to 9x8';

/** The keys of an assignment's entry, to spread into its schema. */
export const SETTINGS = {
  year: z.int().min(2005).max(2999).optional(),
  expires: z.int().min(2002).max(2999).optional(),
  highest: z.int().min(10).max(1000).optional(),
  terms: z.int().min(6).max(1000).optional(),
  board: z
    .string(BOARD_FORM)
    .transform((text, context) => {
      try {
        return parseSize(text);
      } catch {
        context.addIssue(BOARD_FORM);
        return z.NEVER;
      }
    })
    .optional(),
};

export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Settings)[];

function valuesOf({ board, ...numbers }: Settings): Record<string, string | number | undefined> {
  return { ...numbers, ...board, board: formatSize(board) };
}

/** Fills in a statement's `{{highest}}`. */
export function fillStatement(text: string, settings: Settings): string {
  const values = valuesOf(settings);
  return text.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => String(values[name] ?? slot));
}

/** Rewrites a program's `HIGHEST = 50`, if that setting was changed. */
export function fillProgram(source: string, settings: Settings): string {
  const [values, defaults] = [valuesOf(settings), valuesOf(DEFAULT_SETTINGS)];
  return source.replace(/^([A-Z]+) = \d+/gm, (line, constant: string) => {
    const name = constant.toLowerCase();
    return values[name] === defaults[name] ? line : `${constant} = ${values[name]}`;
  });
}
