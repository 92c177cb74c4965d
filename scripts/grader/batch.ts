/**
 * A batch is a folder of labelled programs: `LABEL/ANY-NAME/EXERCISE.py`, where the label is `right`,
 * `wrong`, or `unclear` for a program that only a person can judge.
 */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { BINARY, plainEnvironment } from '../drive/binary.js';

export const LABELS = ['right', 'wrong', 'unclear'] as const;
/** The exercises for which `review` is an ordinary verdict. */
const FREE_FORM = ['username', 'rps', 'deal', 'connect4'];

export interface Graded {
  label: string;
  file: string;
  exercise: string;
  verdict: string;
  reason: string;
}

export interface Measurement {
  graded: Graded[];
  wrongPassed: Graded[];
  rightFailed: Graded[];
  unclearDecided: Graded[];
  /** The programs outside the free-form exercises, and those of them that went to review. */
  fixedForm: Graded[];
  reviewed: Graded[];
  /** What the grader said on standard error: the files that it did not grade. */
  notes: string;
}

export function measureBatch(folder: string, flags: string[] = []): Measurement {
  const labels = LABELS.filter((label) => existsSync(`${folder}/${label}`));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [BINARY, 'grade', '--json', ...labels, ...flags],
    {
      cwd: folder,
      env: plainEnvironment(),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  if (!stdout) throw new Error(`nothing was graded in ${folder}: ${stderr}`);
  const graded = stdout
    .trimEnd()
    .split('\n')
    .map((line): Graded => {
      const { file, exercise, verdict, reason } = JSON.parse(line) as Graded;
      return { label: file.split(sep)[0], file, exercise, verdict, reason };
    });
  const fixedForm = graded.filter(({ exercise }) => !FREE_FORM.includes(exercise));
  return {
    graded,
    wrongPassed: graded.filter(({ label, verdict }) => label === 'wrong' && verdict === 'pass'),
    rightFailed: graded.filter(({ label, verdict }) => label === 'right' && verdict === 'fail'),
    unclearDecided: graded.filter(
      ({ label, verdict }) => label === 'unclear' && verdict !== 'review',
    ),
    fixedForm,
    reviewed: fixedForm.filter(({ verdict }) => verdict === 'review'),
    notes: stderr,
  };
}
