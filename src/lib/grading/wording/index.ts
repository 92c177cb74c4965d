/** Every finding and cause is a code with details. These tables put them into words, last of all. */
import { ANSWER_CAUSES, ANSWER_FINDINGS } from './answers.js';
import { CALCULATOR_CAUSES, CALCULATOR_FINDINGS } from './calculators.js';
import { REPAIR_CAUSES } from './causes.js';
import { CONNECT4_CAUSES, CONNECT4_FINDINGS } from './connect4.js';
import { COURSE_FINDINGS } from './course.js';
import { CHANCE_GAME_CAUSES, CHANCE_GAME_FINDINGS } from './chance-games.js';
import { ENDING_CAUSES, ENDING_FINDINGS } from './endings.js';
import { GENERAL_CAUSES, GENERAL_FINDINGS } from './general.js';
import { RPS_CAUSES, RPS_FINDINGS } from './rps.js';

/** Each completes "The program ...". */
const FINDINGS = {
  ...GENERAL_FINDINGS,
  ...ENDING_FINDINGS,
  ...CONNECT4_FINDINGS,
  ...RPS_FINDINGS,
  ...ANSWER_FINDINGS,
  ...CALCULATOR_FINDINGS,
  ...CHANCE_GAME_FINDINGS,
  ...COURSE_FINDINGS,
};

const CAUSES = {
  ...GENERAL_CAUSES,
  ...REPAIR_CAUSES,
  ...ENDING_CAUSES,
  ...CONNECT4_CAUSES,
  ...RPS_CAUSES,
  ...ANSWER_CAUSES,
  ...CALCULATOR_CAUSES,
  ...CHANCE_GAME_CAUSES,
};

export type FindingCode = keyof typeof FINDINGS;
export type CauseCode = keyof typeof CAUSES;
/** The values for the `{slots}` of a code's words. */
export type Detail = Record<string, string | number>;

export function wordFinding({ code, detail }: { code: FindingCode; detail?: Detail }): string {
  return fill(FINDINGS[code], detail);
}

export function wordCause({ code, detail }: { code: CauseCode; detail?: Detail }): string {
  return fill(CAUSES[code], detail);
}

function fill(template: string, detail: Detail = {}): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => String(detail[name] ?? slot));
}
