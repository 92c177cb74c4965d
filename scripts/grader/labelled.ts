/**
 * Grades labelled programs with the built binary. They are filed as `EXERCISE/LABEL-what-it-does.py`
 * or `.ipynb`, or as a folder of that name with `EXERCISE.py` and its modules in it.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { BINARY, plainEnvironment } from '../drive/binary.js';

/** `unclear` is for a program that only a person can judge. */
export const VERDICT_FOR: Record<string, string> = {
  right: 'pass',
  wrong: 'fail',
  unclear: 'review',
};

export interface Graded {
  name: string;
  label: string;
  verdict: string;
  reason: string;
}

export function programsIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => name.split('-')[0] in VERDICT_FOR);
}

/** `folder` holds one exercise's programs, and has its name: a built-in's, or an example's. */
export function gradeLabelled(
  folder: string,
  flags: string[],
  names = programsIn(folder),
): Graded[] {
  const own = join(BINARY, '../../examples/exercises', basename(folder));
  const room = mkdtempSync(join(tmpdir(), 'labelled-'));
  try {
    for (const [index, name] of names.entries()) {
      const file = /\.(py|ipynb)$/.test(name) ? basename(folder) + extname(name) : '';
      cpSync(join(folder, name), join(room, String(index), file), { recursive: true });
    }
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [BINARY, 'grade', room, '--json', ...(existsSync(own) ? ['--exercise', own] : []), ...flags],
      {
        env: plainEnvironment(),
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      },
    );
    if (!stdout) throw new Error(`nothing was graded in ${folder}: ${stderr}`);
    return stdout
      .trimEnd()
      .split('\n')
      .map((line) => {
        const { student, verdict, reason } = JSON.parse(line) as Graded & { student: string };
        const name = names[Number(student)] ?? names[0];
        return { name, label: name.split('-')[0], verdict, reason };
      });
  } finally {
    rmSync(room, { recursive: true });
  }
}
