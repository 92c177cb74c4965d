/** `npx tsx scripts/grader/measure.ts FOLDER... [-- FLAG...]`: the built grader's verdicts against labels. */
import { basename } from 'node:path';
import { gradeLabelled, VERDICT_FOR } from './labelled.js';

const args = process.argv.slice(2);
const split = args.includes('--') ? args.indexOf('--') : args.length;
const graded = args.slice(0, split).flatMap((folder) =>
  gradeLabelled(folder, args.slice(split + 1)).map((one) => ({
    ...one,
    name: `${basename(folder)}/${one.name}`,
  })),
);

for (const { name, label, verdict, reason } of graded) {
  if (verdict !== VERDICT_FOR[label]) console.log(`${name}: ${verdict}: ${reason}`);
}
for (const label of Object.keys(VERDICT_FOR)) {
  const counts = Object.values(VERDICT_FOR).map((verdict) => {
    const alike = graded.filter((one) => one.label === label && one.verdict === verdict);
    return `${alike.length} ${verdict}`;
  });
  console.log(`${label}: ${counts.join(', ')}`);
}
