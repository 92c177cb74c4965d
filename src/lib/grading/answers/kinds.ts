import type { KINDS } from '../exercise/plan.js';
import { labelled } from './labelled.js';
import { list } from './list.js';
import { number } from './number.js';
import type { Kind } from './reader.js';
import { text } from './text.js';
import { yesNo } from './yes-no.js';

/** By the `answer` of an exercise.yaml. */
export const KIND_OF: Record<Exclude<(typeof KINDS)[number], 'lines'>, Kind> = {
  number,
  text,
  'yes-no': yesNo,
  list,
  labelled,
};
