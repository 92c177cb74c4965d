/** `npx tsx scripts/rps/train.ts FOLDER` makes src/lib/rps/weights.ts: see docs/rps.md. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { GAME_FILES, readGames } from './games.js';
import { seededRandom } from '../../src/lib/random.js';
import { train } from './training.js';

const TARGET = fileURLToPath(new URL('../../src/lib/rps/weights.ts', import.meta.url));

const folder = process.argv.at(2);
if (folder === undefined || !GAME_FILES.every((file) => existsSync(join(folder, file)))) {
  console.error(`Give the folder that holds ${GAME_FILES.join(' and ')}`);
  process.exit(2);
}

const games = GAME_FILES.flatMap((file) => readGames(folder, file));
const { mixer, neurons } = train(games, seededRandom(1));

const list = (row: ArrayLike<number>): string =>
  `[${Array.from(row, (weight) => Math.round(weight * 1000)).join(', ')}]`;

const source = `// Made by scripts/rps/train.ts from ${games.length} people's games, recorded by Erik Brockbank and Edward Vul
// (Cognitive Psychology 151, 2024; CC0). Do not edit.
import type { HabitWeights } from './habits.js';

export function trainedWeights(): HabitWeights {
  const thousandths = (row: number[]): number[] => row.map((weight) => weight / 1000);
  return {
    mixer: thousandths(${list(mixer)}),
    neurons: [${neurons.map(list).join(', ')}].map(thousandths),
  };
}
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
console.log(`Trained on ${games.length} games.`);
