/** `npx tsx scripts/mastermind/find-strategy.ts` finds the optimal tree: see docs/mastermind.md. */
import { writeFileSync } from 'node:fs';
import { CODE_TEXTS, codeOf } from '../../src/lib/mastermind/codes.js';
import { growTree, scoreTree } from '../../src/lib/mastermind/tree.js';
import { ScoutedPlanner } from './scouted-planner.js';

/** The search skips unlikely guesses, so it is Tanaka's proof (1996) that shows none was better. */
const OPTIMUM = { total: 26_274, most: 7 };
/** All first guesses are alike. */
const OPENING = codeOf('0123');
const DATA_FILE = new URL('../../src/lib/mastermind/strategy-data.ts', import.meta.url);

function dataModule(guesses: string[]): string {
  const lines = guesses.join(' ').replace(/((?:\d+ ){19}\d+) /g, '$1\n');
  return [
    '// Made by scripts/mastermind/find-strategy.ts: do not edit.',
    '',
    "/** The optimal strategy's guesses, in the order that `growTree` asks for them. */",
    `export const STRATEGY = \`\n${lines}\n\`;\n`,
  ].join('\n');
}

const planner = new ScoutedPlanner();
const guesses: string[] = [];
const tree = growTree((position) => {
  const guess = position.played.length === 0 ? OPENING : planner.plan(position).guess;
  guesses.push(CODE_TEXTS[guess]);
  return guess;
});

const { total, most } = scoreTree(tree);
const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
console.log(`${total} guesses in all, at most ${most}, found in ${seconds} s of CPU time`);
if (total > OPTIMUM.total || most > OPTIMUM.most) {
  console.error(`Not written: the optimum is ${OPTIMUM.total}, at most ${OPTIMUM.most}`);
  process.exitCode = 1;
} else {
  writeFileSync(DATA_FILE, dataModule(guesses));
}
