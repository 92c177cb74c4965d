import { InputError } from '../../lib/errors.js';
import {
  concerns,
  type Decision,
  parseDecisions,
} from '../../lib/grading/submissions/decisions.js';
import { findSubmissions, PATH_LENGTH } from '../../lib/grading/submissions/find.js';
import type { HandIn, Wanted } from '../../lib/grading/submissions/hand-in.js';
import { readTextFile } from '../../lib/input/files.js';
import { filledLines } from '../../lib/input/lines.js';
import type { Io } from '../../lib/terminal/io.js';
import { quote } from '../../lib/text.js';

export async function findHandIn(paths: string[], wanted: Wanted): Promise<HandIn> {
  const handIn = await findSubmissions(paths, wanted);
  if (handIn.submissions.some(({ program }) => typeof program !== 'string')) return handIn;
  for (const { file, program } of handIn.submissions) {
    throw new InputError(`cannot read ${quote(file, PATH_LENGTH)}: ${String(program)}`);
  }
  const { notGraded } = handIn;
  const skipped = notGraded.find(({ why }) => why.includes('--exercise')) ?? notGraded.at(0);
  const place = quote(skipped?.file ?? paths[0], PATH_LENGTH);
  const why = skipped?.why ?? 'it has no files: give a program, or a folder of them';
  const others = notGraded.length > 1 ? ` (one of ${notGraded.length} files)` : '';
  throw new InputError(`nothing to grade: ${place}${others}: ${why}`);
}

export function readDecisions(
  path: string | undefined,
  { submissions }: HandIn,
  io: Io,
): Decision[] {
  if (path === undefined) return [];
  const decisions = parseDecisions(filledLines(readTextFile(path, io.note)));
  for (const decision of decisions) {
    if (submissions.some(({ student, exercise }) => concerns(decision, student, exercise.name)))
      continue;
    io.note(
      `--verdicts: ${quote(decision.student)} has no ${decision.exercise} here, so that row is not used`,
    );
  }
  return decisions;
}
