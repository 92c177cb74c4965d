/** Which students' work is alike. It is a reason to look, and changes no mark. */
import type { LineRange, SourceFile } from './fingerprints.js';
import { type Likeness, likenessesAmong } from './likeness.js';

export interface ClassProgram {
  student: string;
  exercise: string;
  files: SourceFile[];
}

export interface AlikePair {
  students: [string, string];
  /** One for each exercise in which they are alike, the most alike first. */
  matches: Match[];
}

export interface Match {
  exercise: string;
  /** In the order of the students. */
  sides: [Side, Side];
}

export interface Side {
  /** The program's place in the list that was compared. */
  place: number;
  /** For each of its files, the lines that the other program has too. */
  lines: LineRange[][];
}

interface Found extends Likeness {
  exercise: string;
}

/** Summed over the exercises. bench/copying.ts shows what it finds and what it lets pass. */
const EVIDENCE_TO_LIST = 10;

/** The most alike pair comes first. */
export function findAlike(programs: ClassProgram[], compare = likenessesAmong): AlikePair[] {
  const byPair = new Map<string, Found[]>();
  for (const exercise of new Set(programs.map((program) => program.exercise))) {
    const members = programs
      .map((program, place) => ({ ...program, place }))
      .filter((program) => program.exercise === exercise)
      .sort((a, b) => Number(a.student > b.student) - Number(a.student < b.student));
    for (const likeness of compare(members)) {
      const [a, b] = likeness.places.map((index) => members[index]);
      const key = JSON.stringify([a.student, b.student]);
      const found: Found = { ...likeness, exercise, places: [a.place, b.place] };
      byPair.set(key, [...(byPair.get(key) ?? []), found]);
    }
  }
  return [...byPair.values()]
    .map(strongestOfEachExercise)
    .filter((found) => evidenceOf(found) >= EVIDENCE_TO_LIST)
    .sort((a, b) => evidenceOf(b) - evidenceOf(a))
    .map((found) => {
      const [a, b] = found[0].places;
      return { students: [programs[a].student, programs[b].student], matches: found.map(matchOf) };
    });
}

/** The other students who have a program like the one at this place. */
export function alikeTo(pairs: AlikePair[], place: number): string[] {
  return pairs.flatMap(({ students, matches }) =>
    students.filter((_, side) => matches.some(({ sides }) => sides[1 - side].place === place)),
  );
}

/** A student may have handed in several files for one exercise. */
function strongestOfEachExercise(found: Found[]): Found[] {
  return found
    .toSorted((a, b) => b.evidence - a.evidence)
    .filter((one, at, all) => all.findIndex(({ exercise }) => exercise === one.exercise) === at);
}

function evidenceOf(found: Found[]): number {
  return found.reduce((sum, { evidence }) => sum + evidence, 0);
}

function matchOf({ exercise, places, sharedLines: lines }: Found): Match {
  return {
    exercise,
    sides: [
      { place: places[0], lines: lines[0] },
      { place: places[1], lines: lines[1] },
    ],
  };
}
