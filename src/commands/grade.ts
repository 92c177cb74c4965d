import { Option } from 'commander';
import { availableParallelism } from 'node:os';
import { badValue } from '../lib/errors.js';
import type { Job } from '../lib/grading/grade-class.js';
import { compile, overallVerdict } from '../lib/grading/gradebook/book.js';
import { matchDecisions } from '../lib/grading/gradebook/match.js';
import type { Result } from '../lib/grading/engine/result.js';
import { withRoster } from '../lib/grading/gradebook/sheets/roster.js';
import type { HandIn } from '../lib/grading/intake/hand-in.js';
import { isNumber, parseNumber, parseWholeBetween } from '../lib/numbers.js';
import { EXIT, type Io } from '../lib/terminal/io.js';
import { chooseBackend, SANDBOX_MODES, type SandboxMode } from './grade/choose-backend.js';
import { chooseCourse, type CourseChoice } from './grade/course.js';
import { findHandIn } from './grade/hand-in.js';
import { checkOutFolder } from './grade/out-folder.js';
import { gradeWithProgress } from './grade/progress.js';
import { findForGradescope, type Format, formatOf, FORMATS, printReport } from './grade/report.js';
import { chooseSheet, type ResultsChoice, writeResults } from './grade/results.js';
import { readVerdicts } from './grade/verdicts.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const EXIT_FOR = { pass: EXIT.done, fail: EXIT.no, review: EXIT.review };
const LONGEST_TIMEOUT = 3600;
const MOST_JOBS = 256;

interface Options extends CourseChoice, ResultsChoice {
  python?: string;
  run?: string;
  timeout: number;
  jobs?: number;
  strict?: boolean;
  verdicts?: string;
  sandbox: SandboxMode;
  format?: Format;
}

export const command: CommandSpec<Options> = {
  description:
    "Grades beginners' programs as they were handed in: pass, fail, or review where a person must " +
    "decide. A file's name gives its exercise, as in FinalProject6.py or pig_latin.py.",
  operands: {
    '<paths...>': "a program, a student's folder, a class folder of those, or a course site's zip",
  },
  options: [
    new Option('--exercise <name>', 'the exercise or its folder, whatever the files are called'),
    new Option('--assignment <file>', 'your own exercises, points and rule').conflicts('final'),
    new Option('--python <path>', 'an interpreter, or "embedded" for the one inside').conflicts(
      'run',
    ),
    new Option('--run <command>', "another language, with {} for the file: 'node {}'"),
    valueOption('--timeout <seconds>', 'the time limit of each run', parseTimeout).default(5),
    valueOption('--jobs <n>', 'runs at once (default: the cores)', (text) =>
      parseWholeBetween(text, 1, MOST_JOBS, 'a number of jobs'),
    ),
    new Option('--strict', "the output's words must be those that pyfinal prints"),
    new Option('--final', "apply the exam's rule: five of 1 to 10, and one of 11 to 14"),
    new Option('--verdicts <file>', 'your own decisions, as CSV: student, exercise, pass or fail'),
    new Option('--out <dir>', 'write a page for you, and one for each student'),
    new Option('--gradebook <file>', "the course site's sheet, to fill in under --out"),
    new Option('--column <name>', "the sheet's column for the marks, where it has several"),
    choiceOption(
      '--sandbox <mode>',
      "keep programs from this machine's files",
      SANDBOX_MODES,
    ).default('auto'),
    choiceOption('--format <format>', 'the report', FORMATS),
  ],
  examples: [
    'pyfinal grade FinalProject6.py',
    'pyfinal grade class --final',
    'pyfinal grade class --assignment unit3.yaml --format csv > marks.csv',
    'pyfinal grade submissions.zip --final --gradebook export.csv --out results',
    "pyfinal grade prime.js --run 'node {}'",
  ],

  async run(paths, options, io) {
    const format = formatOf(options.format, io);
    const course = chooseCourse(options);
    const { exercises, recognised, own, only, assignment } = course;
    const { out } = options;
    const sheet = chooseSheet(options);
    const showsPoints = options.assignment !== undefined;
    const decisions = readVerdicts(options.verdicts, course, showsPoints || out !== undefined, io);

    const find = format === 'gradescope' ? findForGradescope : findHandIn;
    const anyLanguage = options.run !== undefined;
    const found = await find(paths, { exercises: recognised, only, anyLanguage });
    const handIn = sheet === undefined ? found : withRoster(found, sheet, assignment);
    const matched = matchDecisions(decisions, handIn);
    for (const note of [...handIn.notes, ...matched.notes]) io.note(note);
    if (out !== undefined) checkOutFolder(out, paths);

    const seed = io.seed ?? 0;
    const results = await gradeAll(handIn, paths, { ...options, seed, own }, io);
    const book = compile({ handIn, results, matched, exercises, assignment, showsPoints, seed });
    io.exitCode = results.length > 0 ? EXIT_FOR[overallVerdict(book)] : EXIT.badInput;
    if (out !== undefined) await writeResults(out, book, sheet, io);
    printReport(book, format, io);
  },
};

async function gradeAll(
  { submissions }: HandIn,
  paths: string[],
  options: Options & Pick<Job, 'seed' | 'own'>,
  io: Io,
): Promise<Result[]> {
  if (submissions.length === 0) return [];
  const { python, run, sandbox, seed, own, strict = false, timeout: timeoutSeconds } = options;
  const jobs = options.jobs ?? availableParallelism();
  const backend = await chooseBackend({ python, run, sandbox, timeoutSeconds, jobs }, paths, io);
  const job = { backend, seed, own, timeoutSeconds, strict, jobs };
  return gradeWithProgress(submissions, io, job).finally(() => backend.close());
}

function parseTimeout(text: string): number {
  const seconds = isNumber(text) ? parseNumber(text).toNumber() : 0;
  if (seconds >= 0.01 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badValue(text, `is not a time limit: use 0.01 to ${LONGEST_TIMEOUT} seconds`);
}
