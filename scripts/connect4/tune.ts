/**
 * `npx tsx scripts/connect4/tune.ts FOLDER` makes src/lib/connect4/weights.ts. Each round's labelled
 * positions are kept in FOLDER, so a run can be resumed. Empty it after a change to how they are made.
 */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { seededRandom } from '../../src/lib/random.js';
import { Fitter } from './fit.js';
import { type Example, Labeller } from './labels.js';
import { selfPlayer } from './self-play.js';

const TARGET = fileURLToPath(new URL('../../src/lib/connect4/weights.ts', import.meta.url));

/** The weights start at zero. Cheap games bring them close, and solved ones finish the job. */
const STAGES = [
  { rounds: 5, games: 1500, depth: 2, solverNodes: 0 },
  { rounds: 4, games: 2500, depth: 4, solverNodes: 0 },
  { rounds: 5, games: 1200, depth: 5, solverNodes: 80_000 },
];
const ROUNDS = STAGES.flatMap((stage) => Array.from({ length: stage.rounds }, () => stage));
/** Far from the seeds of the benchmark's games. */
const FIRST_SEED = 1_000_000;

function keptIn(file: string, make: () => Example[]): Example[] {
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, JSON.stringify(make()));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Example[];
}

function summary(examples: Example[]): string {
  const solved = examples.filter(({ isSolved }) => isSolved);
  const early = solved.filter(({ moves }) => moves.length <= 28);
  return `${examples.length} positions, ${solved.length} solved, ${early.length} of those at plies 20 to 28`;
}

const folder = process.argv.at(2);
if (folder === undefined) {
  console.error(
    'Name a folder for the labelled positions: npx tsx scripts/connect4/tune.ts FOLDER',
  );
  process.exit(2);
}
mkdirSync(folder, { recursive: true });

const fitter = new Fitter();
const fittingRandom = seededRandom(FIRST_SEED);
ROUNDS.forEach(({ games, depth, solverNodes }, index) => {
  const round = index + 1;
  const examples = keptIn(join(folder, `round-${round}.json`), () => {
    const playGame = selfPlayer(fitter.weights(), depth, seededRandom(FIRST_SEED + round));
    const labeller = new Labeller(solverNodes);
    return Array.from({ length: games }, () => labeller.label(playGame())).flat();
  });
  for (const example of examples) fitter.add(example);
  fitter.fit(fittingRandom);
  console.log(`Round ${round} of ${ROUNDS.length}: ${summary(examples)}`);
});

const source = `// Made by scripts/connect4/tune.ts. Do not edit.
import type { Weights } from './tuned-evaluation.js';

export const WEIGHTS: Weights = ${JSON.stringify(fitter.weights())};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
