/** One resubmission and one decision, against a class's first grading. `--students N` sets its size. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { downloadOf, type Pupil, sheetOf, zipOf } from '../scripts/downloads/pack.js';
import { startReview } from '../scripts/drive/review.js';
import type { Action, Status } from '../src/lib/grading/reports/pages/protocol.js';
import { pupilsOf } from './class-size.js';
import { PYFINAL, SCRATCH, type Suite } from './measure.js';

const STUDENTS = 300;
const [ZIP, SHEET, OUT] = ['submissions.zip', 'export.csv', 'out'].map((name) =>
  join(SCRATCH, name),
);

/** Gives the seconds, and checks how many students have full marks in the sheet. */
async function grade(pupils: Pupil[], fullMarks: number): Promise<number> {
  writeFileSync(ZIP, await zipOf(downloadOf('moodle', pupils)));
  writeFileSync(SHEET, sheetOf('moodle', pupils));
  const args = [PYFINAL[1], 'grade', ZIP, '--final', '--gradebook', SHEET, '--out', OUT];
  const start = performance.now();
  const { stderr } = spawnSync(PYFINAL[0], args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const seconds = secondsSince(start);
  checkSheet(fullMarks, String(stderr));
  return seconds;
}

/** Passes the first student's failing program. Gives the time to the answer, and to the new sheet. */
async function decide(address: string, fullMarks: number): Promise<number[]> {
  const ask = async (path: string, action?: Action): Promise<Status> => {
    const headers = { Origin: new URL(address).origin };
    const request = action && { method: 'POST', headers, body: JSON.stringify(action) };
    return (await fetch(new URL(path, address), request)).json() as Promise<Status>;
  };
  const { view, revision } = await ask('status');
  const [work] = (view?.students ?? []).flatMap(({ key, works }) =>
    works.filter(({ graded }) => graded === 'fail').map((one) => ({ ...one, student: key })),
  );
  const start = performance.now();
  const action: Action = { kind: 'decide', work, before: {}, entry: { verdict: 'pass' } };
  const { refusal } = await ask(`action?revision=${revision}`, action);
  const answered = secondsSince(start);
  while ((await ask(`status?revision=${revision}`)).isBehind && refusal === undefined)
    await sleep(20);
  const written = secondsSince(start);
  checkSheet(fullMarks, refusal);
  return [answered, written];
}

function checkSheet(fullMarks: number, said = ''): void {
  const rows = readFileSync(join(OUT, 'gradebook.csv'), 'utf8').match(/Submitted,100,/g) ?? [];
  if (rows.length !== fullMarks) throw new Error(`${rows.length} got full marks: ${said}`);
}

function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}

export const run: Suite = async ({ students }) => {
  const size = Number(students ?? STUDENTS);
  const pupils = pupilsOf(size);
  const first = await grade(pupils, size);
  pupils[0].files['prime.py'] = 'input("Number: ")\nprint("prime")\n';
  const again = await grade(pupils, size - 1);
  const review = await startReview(OUT);
  const [answered, written] = await decide(review.address, size).finally(() => review.stop());
  const times = {
    [`grading ${size} students`]: first,
    'grading again after one resubmission': again,
    'saving one decision': answered,
    'and writing the sheet, the pages and the zip': written,
  };
  for (const [what, seconds] of Object.entries(times))
    console.log(`${what}: ${seconds.toFixed(2)} s, ${(seconds / first).toFixed(3)} of the first`);
};
