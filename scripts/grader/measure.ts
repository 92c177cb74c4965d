/** `npx tsx scripts/grader/measure.ts BATCH [FLAG...]`: the built grader's verdicts against a batch's labels. */
import { type Graded, LABELS, measureBatch } from './batch.js';

const [folder, ...flags] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Give a folder that holds right/, wrong/ and unclear/: see docs/grading.md');
  process.exit(2);
}
const found = measureBatch(folder, flags);

console.log('label    programs  pass  fail  review');
for (const label of LABELS) {
  const own = found.graded.filter((one) => one.label === label);
  const count = (verdict: string): string =>
    String(own.filter((one) => one.verdict === verdict).length);
  const cells = [
    label.padEnd(8),
    String(own.length).padStart(8),
    count('pass').padStart(5),
    count('fail').padStart(5),
    count('review').padStart(7),
  ];
  console.log(cells.join(' '));
}

function list(title: string, programs: Graded[]): void {
  console.log(`\n${title}: ${programs.length}`);
  for (const { file, reason } of programs) console.log(`  ${file}: ${reason}`);
}
list('Wrong programs that passed', found.wrongPassed);
list('Right programs that failed', found.rightFailed);
list('Unclear programs that were decided', found.unclearDecided);
list(
  `Sent to review, of ${found.fixedForm.length} outside the free-form exercises`,
  found.reviewed,
);
console.error(found.notes.trimEnd());
