/** How alike the programs of one exercise are, beyond what the class has in common. */
import {
  type Fingerprint,
  fingerprintsOf,
  type LineRange,
  type SourceFile,
} from './fingerprints.js';

export interface Likeness {
  /** Two places among the programs, the lower first. */
  places: [number, number];
  /** Roughly, how many rare tokens they share, less a part of those that they do not. */
  evidence: number;
  /** For each of the two programs and each of its files, the lines that the other has too. */
  sharedLines: [LineRange[][], LineRange[][]];
}

/** How much a piece that the other program lacks counts against. It is small, as only a part may be copied. */
const COST_OF_DIFFERENCE = 0.4;
/** This much is taken off for each exercise, so that chance does not add up over many. */
const EVIDENCE_BY_CHANCE = 10;
/** A small class cannot show how rare a piece is, so it counts as this large. */
const SMALLEST_CLASS = 40;

export function likenessesAmong(programs: { student: string; files: SourceFile[] }[]): Likeness[] {
  const prints = programs.map(({ files }) => fingerprintsOf(files));
  const hashes = prints.map((own) => [...new Set(own.map(({ hash }) => hash))]);
  const owners = new Map<number, number[]>();
  for (const [place, own] of hashes.entries()) {
    for (const hash of own) {
      if (owners.has(hash)) owners.get(hash)?.push(place);
      else owners.set(hash, [place]);
    }
  }
  const weightOf = (hash: number): number => rarity(owners.get(hash)?.length ?? 0, programs.length);
  // New wording is the first thing that a copier adds, so only structure counts as a difference.
  const sizes = hashes.map((own) => sumOf(own.filter(isStructure).map(weightOf)));

  const linesIn = (one: number, other: number): LineRange[][] => {
    const shared = new Set(hashes[other].filter((hash) => weightOf(hash) > 0));
    return programs[one].files.map((_, index) =>
      rangesOf(prints[one].filter(({ hash, file }) => file === index && shared.has(hash))),
    );
  };

  const found: Likeness[] = [];
  for (const [place, own] of hashes.entries()) {
    const structure = new Float64Array(place);
    const wording = new Float64Array(place);
    for (const hash of own) {
      const weight = weightOf(hash);
      const sums = isStructure(hash) ? structure : wording;
      if (weight === 0) continue;
      for (const other of owners.get(hash) ?? []) if (other < place) sums[other] += weight;
    }
    for (let other = 0; other < place; other++) {
      const difference = (sizes[place] + sizes[other]) / 2 - structure[other];
      const shared = structure[other] + wording[other];
      const evidence = shared - COST_OF_DIFFERENCE * difference - EVIDENCE_BY_CHANCE;
      if (evidence <= 0 || programs[other].student === programs[place].student) continue;
      found.push({
        places: [other, place],
        evidence,
        sharedLines: [linesIn(other, place), linesIn(place, other)],
      });
    }
  }
  return found;
}

/** About 1 for a piece that two of 40 have. What most have counts for nothing: it was given, or is the usual way. */
function rarity(owners: number, programs: number): number {
  if (owners > 2 && owners > programs / 2) return 0;
  return Math.log(Math.max(programs, SMALLEST_CLASS) / Math.max(owners, 2)) / 3;
}

function isStructure(hash: number): boolean {
  return hash >= 0;
}

function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

function rangesOf(prints: Fingerprint[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const [first, last] of prints.map(({ lines }) => lines).sort(([a], [b]) => a - b)) {
    const previous = ranges.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else ranges.push([first, last]);
  }
  return ranges;
}
