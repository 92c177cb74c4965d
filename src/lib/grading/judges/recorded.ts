/** A teacher's exercise without its secrets: only the ordinary cases, and what the solution made of them. */
import { parse } from 'yaml';
import type { Backend } from '../core/run.js';
import { gradeProgram } from '../engine/grade.js';
import { Models, type Recording } from '../engine/models.js';
import type { Judge } from '../engine/session.js';
import { type Exercise, exerciseFrom, PLAN_FILE, solutionOf } from '../exercise/exercise.js';
import { prepareJudge } from './prepare.js';

/** Plain JSON. */
export interface RecordedExercise {
  name: string;
  settings: Exercise['settings'];
  /** exercise.yaml and data/, by name. */
  texts: Record<string, string>;
  recording: Recording;
}

const SECRET_KEYS = ['edges', 'optional', 'refused', 'ignore', 'checks'];
const TERMS = { seed: 0, timeoutSeconds: 5 };

export async function recordExercise(
  exercise: Exercise,
  backend: Backend,
): Promise<RecordedExercise> {
  const { name, settings, files } = exercise;
  const keys = Object.entries(parse(files[PLAN_FILE].text, { schema: 'failsafe' }) as object);
  const plan = {
    ...Object.fromEntries(keys.filter(([key]) => !SECRET_KEYS.includes(key))),
    grow: 'no',
  };
  const data = Object.entries(files).filter(([file]) => file.startsWith('data/'));
  const texts = {
    ...Object.fromEntries(data.map(([file, { text }]) => [file, text])),
    [PLAN_FILE]: JSON.stringify(plan),
  };

  const models = new Models(backend);
  const { text } = solutionOf(exercise);
  const { judge, key, own } = await prepareJudge(
    exerciseOf({ name, settings, texts }, text),
    models,
  );
  const answers = new Set(key?.examples.map((one) => key.reader.keyOf(one) ?? one.text));
  if (answers.size === 1 && !own?.hasChance && exercise.plan.edges.length > 0) {
    const cause =
      'all of inputs have one answer, and a page holds no edges: add a case with another';
    throw exercise.fault(['inputs'], cause);
  }
  // Grading the solution asks for all that grading any program will.
  const program = { name: 'solution.py', bytes: new TextEncoder().encode(text) };
  await gradeProgram([program], judge, { ...TERMS, backend: await backend.forModels() });
  const recording = JSON.parse(
    JSON.stringify(await models.recording(), withoutSource),
  ) as Recording;
  return { name, settings, texts, recording: withoutUnseenWords(recording) };
}

/** The words of the solution's strings are recorded, and one that no case shows could give an edge away. */
function withoutUnseenWords(recording: Recording): Recording {
  const holdsWords = ([key]: [string, unknown]): boolean => key.endsWith(',"words"]');
  const entries = Object.entries(recording);
  const shown = JSON.stringify(entries.filter((entry) => !holdsWords(entry))).toLowerCase();
  const seen = entries
    .filter(holdsWords)
    .map(
      ([key, words]) => [key, (words as string[]).filter((word) => shown.includes(word))] as const,
    );
  return { ...recording, ...Object.fromEntries(seen) };
}

export async function judgeOfRecording(recorded: RecordedExercise): Promise<Judge> {
  const models = new Models(undefined, recorded.recording);
  return (await prepareJudge(exerciseOf(recorded, ''), models)).judge;
}

function exerciseOf(
  { name, settings, texts }: Omit<RecordedExercise, 'recording'>,
  solution: string,
): Exercise {
  const all = Object.entries({ ...texts, 'solution.py': solution });
  const files = Object.fromEntries(
    all.map(([file, text]) => [file, { file: `${name}/${file}`, text }]),
  );
  return { ...exerciseFrom(name, files), settings };
}

/** A run that raises names its line of the solution. All that is needed of that is the `raise`. */
function withoutSource(key: string, value: unknown): unknown {
  if (key === 'variables' || key === 'options') return undefined;
  if (key !== 'location' || value === undefined) return value;
  const { text } = value as { text: string };
  return { file: '', line: 1, text: /\b(raise|assert)\b/.exec(text)?.[0] ?? '' };
}
