/** Compares each file that the solution writes with the program's. */
import { doubt, isRight, wrong } from '../core/finding.js';
import type { Run } from '../core/run.js';
import { type Compared, compareLines } from './compare-lines.js';
import { linesOf } from './printed-lines.js';
import { NO_WORDING } from './vocabulary.js';

/** A run to show, with a file's text after its output, and without the files that were asked for. */
export interface ComparedFile extends Compared {
  run: Run;
}

/** Undefined if they are all right. A file is read by programs, so no word of it is free. */
export function compareFiles(model: Run, run: Run): ComparedFile | undefined {
  const compared = Object.entries(model.files).map(([name, text]): ComparedFile => {
    const shown = withoutFilesOf(model, run);
    const expected = text.trimEnd();
    if (!Object.hasOwn(run.files, name))
      return { finding: wrong('missing-file', { name }), expected, run: shown };
    const [wanted, given] = [text, run.files[name]].map((one) => linesOf(one));
    const { finding } = compareLines(wanted, given, NO_WORDING, new Set());
    if (isRight(finding)) return { finding, expected, run: shown };
    const heading = `${run.closing.replace(/[^\n]$/, '$&\n')}(${name} now holds:)\n`;
    const start = run.turns.reduce(
      (sum, { said, prompt }) => sum + said.length + prompt.length,
      heading.length,
    );
    const output = { start, end: start + run.files[name].trimEnd().length };
    const isManner = ['other-spaces', 'other-decimals'].includes(finding.code);
    const found = isManner ? doubt(finding.code, finding.detail) : wrong('wrong-file', { name });
    return {
      finding: { ...found, output },
      expected,
      run: { ...shown, closing: heading + run.files[name], options: undefined },
    };
  });
  return (
    compared.find(({ finding }) => finding.verdict === 'fail') ??
    compared.find(({ finding }) => !isRight(finding))
  );
}

/** Otherwise the report would remark that it writes files. */
export function withoutFilesOf(model: Run, run: Run): Run {
  const others = Object.entries(run.files).filter(([name]) => !Object.hasOwn(model.files, name));
  return { ...run, files: Object.fromEntries(others) };
}
