import { Option } from 'commander';
import { availableParallelism } from 'node:os';
import { badValue, InputError } from '../lib/errors.js';
import { type Gradebook, overallVerdict, tabulate } from '../lib/grading/gradebook.js';
import { csvReport } from '../lib/grading/reports/csv.js';
import { gradescopeReport, jsonReport } from '../lib/grading/reports/json.js';
import { junitReport } from '../lib/grading/reports/junit.js';
import { textReport } from '../lib/grading/reports/text.js';
import { withDecision } from '../lib/grading/submissions/decisions.js';
import { isNumber, parseNumber, parseWholeBetween } from '../lib/numbers.js';
import { EXIT, type Io } from '../lib/terminal/io.js';
import { chooseBackend, SANDBOX_MODES, type SandboxMode } from './grade/choose-backend.js';
import { chooseCourse, type CourseChoice } from './grade/course.js';
import { findHandIn, readDecisions } from './grade/hand-in.js';
import { gradeWithProgress } from './grade/progress.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const REPORTS = {
  json: jsonReport,
  csv: csvReport,
  junit: junitReport,
  gradescope: gradescopeReport,
};
const EXIT_FOR = { pass: EXIT.done, fail: EXIT.no, review: EXIT.review };
const LONGEST_TIMEOUT = 3600;
const MOST_JOBS = 256;

interface Options extends CourseChoice {
  python?: string;
  run?: string;
  timeout: number;
  jobs?: number;
  strict?: boolean;
  verdicts?: string;
  sandbox: SandboxMode;
  format?: 'text' | keyof typeof REPORTS;
}

export const command: CommandSpec<Options> = {
  description:
    "Grades beginners' programs as they were handed in: pass, fail, or review where a person must " +
    "decide. A file's name gives its exercise, as in FinalProject6.py or pig_latin.py.",
  operands: { '<paths...>': "a program, a student's folder, or a class folder of those" },
  options: [
    new Option('--exercise <name>', 'the exercise or its folder, whatever the files are called'),
    new Option('--assignment <file>', 'your own exercises, points and rule').conflicts('final'),
    new Option('--python <path>', 'the interpreter (default: python3, else python)').conflicts(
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
    choiceOption('--sandbox <mode>', 'run inside bubblewrap', SANDBOX_MODES).default('auto'),
    choiceOption('--format <format>', 'the report', ['text', ...Object.keys(REPORTS)]),
  ],
  examples: [
    'pyfinal grade FinalProject6.py',
    'pyfinal grade class --final',
    'pyfinal grade class --format csv > marks.csv',
    "pyfinal grade prime.js --run 'node {}'",
  ],

  async run(paths, options, io) {
    const format = formatOf(options, io);
    const { exercises, only } = chooseCourse(options);
    const handIn = await findHandIn(paths, {
      exercises,
      only,
      anyLanguage: options.run !== undefined,
    });
    const { submissions, students, notGraded } = handIn;
    handIn.notes.forEach((note) => io.note(note));
    const decisions = readDecisions(options.verdicts, handIn, io);
    const { python, run, sandbox, timeout: timeoutSeconds } = options;
    const jobs = options.jobs ?? availableParallelism();
    const backend = await chooseBackend({ python, run, sandbox, timeoutSeconds, jobs }, paths, io);
    const seed = io.seed ?? 0;

    const graded = await gradeWithProgress(submissions, io, {
      backend,
      seed,
      timeoutSeconds,
      strict: options.strict ?? false,
      jobs,
    }).finally(() => backend.close());

    const results = graded.map((result) => withDecision(result, decisions));
    const book: Gradebook = {
      ...tabulate(
        students.map(({ key }) => key),
        results,
        options.final ?? false,
      ),
      results,
      notGraded,
      seed,
    };
    io.exitCode = EXIT_FOR[overallVerdict(book)];
    if (format === 'text') {
      return io.out.write(
        textReport(book, io.out.colors, io.out.isTerminal ? io.out.columns : Infinity),
      );
    }
    for (const { file, why } of notGraded) io.note(`not graded: ${file}: ${why}`);
    io.out.write(REPORTS[format](book));
  },
};

function parseTimeout(text: string): number {
  const seconds = isNumber(text) ? parseNumber(text).toNumber() : 0;
  if (seconds >= 0.01 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badValue(text, `is not a time limit: use 0.01 to ${LONGEST_TIMEOUT} seconds`);
}

function formatOf({ format }: Options, io: Io): NonNullable<Options['format']> {
  if (!io.json) return format ?? 'text';
  if ((format ?? 'json') === 'json') return 'json';
  throw new InputError(`--json and --format ${format} ask for different reports: give one of them`);
}
