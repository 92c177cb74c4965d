/** Packs a made-up class as each course site does, for the example, the tests and the benchmark. */
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import type { Site } from '../../src/lib/grading/intake/hand-in.js';

/** By path. A path that ends in a slash is a folder. */
export type Files = Record<string, string | Buffer>;

export interface Pupil {
  first: string;
  last: string;
  id: number;
  late?: boolean;
  /** Without any, they are only in the sheet. */
  files: Files;
}

export const SITES: Site[] = ['canvas', 'moodle', 'blackboard', 'brightspace'];

/** A fixed date, so that the same files give the same bytes. */
export function zipOf(files: Files): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const options = { mtime: new Date(2026, 5, 1, 12), forceDosTimestamp: true };
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith('/')) zip.addEmptyDirectory(path, options);
    else zip.addBuffer(Buffer.from(content), path, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export function usernameOf({ first, id }: Pupil): string {
  return `${first[0].toLowerCase()}${id}`;
}

export function downloadOf(site: Site, pupils: Pupil[]): Files {
  const files: Files = {};
  let upload = 880_000;
  for (const pupil of pupils) {
    const { first, last, id, late } = pupil;
    const attempt = `Final Exam_${usernameOf(pupil)}_attempt_2026-06-01-09-30-00`;
    const sortable = `${last}${first}`.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    for (const [name, content] of Object.entries(pupil.files)) {
      const path = {
        canvas: `${sortable}${late ? '_LATE' : ''}_${id}_${++upload}_${name}`,
        moodle: `${first} ${last}_${id}_assignsubmission_file/${name}`,
        blackboard: `${attempt}_${name}`,
        brightspace: `${id}-442356 - ${first} ${last} - Jun 1, 2026 930 AM - ${name}`,
      }[site];
      files[path] = content;
      if (site === 'blackboard') files[`${attempt}.txt`] = receiptOf(pupil, attempt);
    }
  }
  return files;
}

function receiptOf(pupil: Pupil, attempt: string): string {
  const files = Object.keys(pupil.files).map(
    (name) => `\tOriginal filename: ${name}\n\tFilename: ${attempt}_${name}\n\n`,
  );
  const name = `${pupil.first} ${pupil.last} (${usernameOf(pupil)})`;
  return `Name: ${name}\nAssignment: Final Exam\nCurrent Grade: Needs Grading\n\nFiles:\n${files.join('')}`;
}

/** The site's export, with the column "Final Exam" out of 100. Blackboard's and Brightspace's have another. */
export function sheetOf(site: Site, pupils: Pupil[]): string {
  const headers = {
    canvas: [
      'Student,ID,SIS User ID,SIS Login ID,Section,Final Exam (50101),Current Score',
      '    Points Possible,,,,,100.00,(read only)',
    ],
    moodle: [
      '\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"',
    ],
    blackboard: [
      '\ufeff"Last Name","First Name","Username","Quiz 1 [Total Pts: 10 Score] |409580","Final Exam [Total Pts: 100 Score] |409581","Grading Notes","Notes Format","Feedback to Learner","Feedback Format"',
    ],
    brightspace: [
      'Username,Last Name,First Name,Quiz 1 Points Grade <Numeric MaxPoints:10>,Final Exam Points Grade <Numeric MaxPoints:100 Weight:40>,End-of-Line Indicator',
    ],
  };
  const rows = pupils.map((pupil) => {
    const { first, last, id } = pupil;
    const user = usernameOf(pupil);
    return {
      canvas: `"${last}, ${first}",${id},S${id},${user},Period 1,,80.00`,
      moodle: `"Participant ${id}","${first} ${last}",Submitted,,100.00,Yes,-,`,
      blackboard: `"${last}","${first}","${user}","8.00","Needs Grading","","","","SMART_TEXT"`,
      brightspace: `#${user},${last},${first},8,,#`,
    }[site];
  });
  return [...headers[site], ...rows, ''].join(site === 'brightspace' ? '\r\n' : '\n');
}
