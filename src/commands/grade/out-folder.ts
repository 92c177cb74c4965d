/** The folder of `--out`. */
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError, systemReason } from '../../lib/errors.js';
import type { OutFiles } from '../../lib/grading/reports/out-files.js';
import { quote } from '../../lib/text.js';

const PATH_LENGTH = 200;
/** Files are written here and then moved, so that an interrupted run leaves the old ones whole. */
const STAGING = '.pyfinal-unfinished';

/** Finds out now, and not after the whole class has run, whether the folder can be used. */
export function checkOutFolder(out: string, paths: string[]): void {
  const around = paths.find((path) =>
    join(realPath(out), sep).startsWith(join(realPath(path), sep)),
  );
  if (around !== undefined) {
    const place = `${quote(out, PATH_LENGTH)} is in ${quote(around, PATH_LENGTH)}`;
    throw new InputError(
      `--out: ${place}, where it would pass for a student's work: put it outside`,
    );
  }
  writeOutFolder(out, new Map());
}

export function writeOutFolder(out: string, files: OutFiles): void {
  const staging = join(out, STAGING);
  const staged = (index: number): string => join(staging, String(index));
  let target = out;
  try {
    mkdirSync(staging, { recursive: true });
    [...files.values()].forEach((content, index) => writeFileSync(staged(index), content));
    for (const [index, name] of [...files.keys()].entries()) {
      target = join(out, name);
      mkdirSync(dirname(target), { recursive: true });
      renameSync(staged(index), target);
    }
  } catch (error) {
    // Windows lets nothing replace a file that Excel has open.
    const cure = target === out ? '' : ': close it if it is open, and run this again';
    const cause = `cannot write ${quote(target, PATH_LENGTH)}: ${systemReason(error)}${cure}`;
    throw new InputError(`--out: ${cause}`);
  } finally {
    if (existsSync(staging)) rmSync(staging, { recursive: true });
  }
}

/** Through any links, as far as the path exists. */
function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}
