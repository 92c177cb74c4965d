/** Grades in this process, on the embedded Python, which is far cheaper than a start of the binary. */
import { afterAll } from '@jest/globals';
import { builtInExercises, parseExercise } from '../../src/lib/grading/disk/exercises.js';
import { gradeProgram } from '../../src/lib/grading/engine/grade.js';
import { prepareJudges } from '../../src/lib/grading/judges/prepare.js';
import { embeddedBackend } from '../../src/lib/grading/runners/embedded/backend.js';

export function graderFor({ timeoutSeconds = 5, jobs = 1 } = {}) {
  const backend = embeddedBackend({ timeoutSeconds, jobs });
  afterAll(() => backend.close());
  const runs = new WeakMap();
  const recording = {
    ...backend,
    open: (program) => recorded(backend.open(program), runsOf(program)),
  };
  const terms = { backend: recording, seed: 0, timeoutSeconds, strict: false };
  const judges = new Map();

  /** `exercise` may be a built-in's name or a folder. `program` is a text, texts by name, or files. */
  async function grade(exercise, program) {
    if (!judges.has(exercise)) {
      const found = exercise.plan ? exercise : parseExercise(exercise, builtInExercises());
      judges.set(exercise, prepareJudges([found], terms));
    }
    const [judge] = (await judges.get(exercise)).values();
    return gradeProgram(filesOf(program), judge, terms);
  }

  /** Every run that was made of these files, with its options. */
  function runsOf(program) {
    if (!runs.has(program)) runs.set(program, []);
    return runs.get(program);
  }
  return { backend, grade, runsOf };
}

function recorded(runner, runs) {
  async function run(speaker, options) {
    const result = await runner.run(speaker, options);
    runs.push({ ...result, options });
    return result;
  }
  return { ...runner, run };
}

function filesOf(program) {
  if (Array.isArray(program)) return program;
  const texts = typeof program === 'string' ? { 'main.py': program } : program;
  return Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
}
