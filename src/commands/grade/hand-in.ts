import { InputError } from '../../lib/errors.js';
import { findSubmissions, PATH_LENGTH } from '../../lib/grading/intake/find.js';
import type { HandIn, Wanted } from '../../lib/grading/intake/hand-in.js';
import { quote } from '../../lib/text.js';

export async function findHandIn(paths: string[], wanted: Wanted): Promise<HandIn> {
  const handIn = await findSubmissions(paths, wanted);
  if (handIn.submissions.some(({ program }) => typeof program !== 'string')) return handIn;
  for (const { file, program } of handIn.submissions) {
    throw new InputError(`cannot read ${quote(file, PATH_LENGTH)}: ${program as string}`);
  }
  const { notGraded } = handIn;
  const skipped = notGraded.find(({ why }) => why.includes('--exercise')) ?? notGraded.at(0);
  const place = quote(skipped?.file ?? paths[0], PATH_LENGTH);
  const why = skipped?.why ?? 'it has no files: give a program, or a folder of them';
  const others = notGraded.length > 1 ? ` (one of ${notGraded.length} files)` : '';
  throw new InputError(`nothing to grade: ${place}${others}: ${why}`);
}
