import { Option } from 'commander';
import { badValue } from '../lib/errors.js';
import { alikeAmong } from '../lib/grading/gradebook/alike.js';
import { compile, type Gradebook, overallVerdict } from '../lib/grading/gradebook/book.js';
import { matchDecisions } from '../lib/grading/gradebook/match.js';
import { withRoster } from '../lib/grading/gradebook/sheets/roster.js';
import { writeFolder } from '../lib/grading/results/regrade.js';
import { readGrading } from '../lib/grading/results/saved-grading.js';
import { compareChanged } from '../lib/grading/results/saved-likenesses.js';
import { isNumber, parseNumber, parseWholeBetween } from '../lib/numbers.js';
import { EXIT } from '../lib/terminal/io.js';
import { SANDBOX_MODES } from './grade/choose-backend.js';
import { chooseCourse, type CourseChoice } from './grade/course.js';
import { findHandIn } from './grade/hand-in.js';
import { aboutOut, checkOutFolder, chooseSheet } from './grade/out-folder.js';
import { type OutChoice, tellNextStep } from './grade/out-folder.js';
import { findForGradescope, type Format, formatOf, FORMATS, printReport } from './grade/report.js';
import { type RunChoice, runClass } from './grade/run-class.js';
import { readVerdicts } from './grade/verdicts.js';
import { choiceOption, type CommandSpec, valueOption } from './shared/command.js';

const EXIT_FOR = { pass: EXIT.done, fail: EXIT.no, review: EXIT.review };
const LONGEST_TIMEOUT = 3600;
const MOST_JOBS = 256;

interface Options extends CourseChoice, RunChoice, OutChoice {
  verdicts?: string;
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
    new Option('--out <dir>', 'keep the results there, with a page for each student'),
    new Option('--gradebook <file>', "the course site's sheet, to fill in under --out"),
    new Option('--column <name>', "the sheet's column for the marks, where it has several"),
    new Option('--replace-marks', 'overwrite marks that you typed into the sheet'),
    new Option('--rerun', 'run every program, though --out has its result'),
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
    const sheet = chooseSheet(options, io);
    const showsPoints = options.assignment !== undefined;
    const rows = readVerdicts(options.verdicts, course, showsPoints || out !== undefined, io);

    const find = format === 'gradescope' ? findForGradescope : findHandIn;
    const anyLanguage = options.run !== undefined;
    const found = await find(paths, { exercises: recognised, only, anyLanguage });
    const handIn = sheet === undefined ? found : withRoster(found, sheet, assignment);
    for (const note of handIn.notes) io.note(note);
    const replacesMarks = options.replaceMarks;
    const regrade = { paths, handIn, exercises, assignment, rows, sheet, replacesMarks };
    if (out !== undefined) await checkOutFolder(out, regrade);

    const seed = io.seed ?? 0;
    const { submissions } = handIn;
    const earlier = out === undefined || options.rerun ? undefined : readGrading(out);
    const run = await runClass(submissions, paths, { ...options, seed, own, earlier }, io);
    const copying =
      out === undefined
        ? { alike: format === 'json' ? alikeAmong(submissions) : [] }
        : compareChanged(submissions, earlier?.likenesses);
    const grading = { ...run, ...copying, handIn, exercises, assignment, showsPoints, seed };
    const { book, notes }: { book: Gradebook; notes: string[] } =
      out === undefined
        ? { book: compile({ ...grading, matched: matchDecisions(rows, handIn) }), notes: [] }
        : await aboutOut(writeFolder(out, regrade, grading));
    for (const note of [...notes, ...book.notes]) io.note(note);
    io.exitCode = run.results.length > 0 ? EXIT_FOR[overallVerdict(book)] : EXIT.badInput;
    printReport(book, format, io);
    if (out !== undefined) tellNextStep(out, book, io);
  },
};

function parseTimeout(text: string): number {
  const seconds = isNumber(text) ? parseNumber(text).toNumber() : 0;
  if (seconds >= 0.01 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badValue(text, `is not a time limit: use 0.01 to ${LONGEST_TIMEOUT} seconds`);
}
