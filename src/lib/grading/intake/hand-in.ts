/** Who handed in what: all that the rest of the grader knows of folders, zips and course sites. */
import type { Program } from '../core/run.js';
import type { Exercise } from '../exercise/exercise.js';

export type Site = 'canvas' | 'moodle' | 'blackboard' | 'brightspace';

export interface Wanted {
  /** Those that a file's name may give. */
  exercises: readonly Exercise[];
  /** The exercise of every program, whatever it is called. */
  only?: Exercise;
  anyLanguage: boolean;
  /** Everything is one student's, however it is laid out. */
  oneStudent?: boolean;
}

export interface Student {
  /** Unique. For a student's folder it is the folder's name. */
  key: string;
  name: string;
  /** What the course site knows them by. */
  id: string | null;
  /** The site that gave that id. It means nothing in another's sheet. */
  site?: Site;
  late: boolean;
  /** Other keys that a verdicts file may have for them, such as the name of Moodle's folder. */
  formerKeys: string[];
  unread: Unread[];
  /** The folder that Moodle takes their feedback files from. */
  feedbackFolder?: string;
}

export interface NotGraded {
  file: string;
  why: string;
}

/** Work that may be a program, but was not read. It is among the files that are not graded too. */
export interface Unread extends NotGraded {
  /** Where the name tells it. Otherwise it could be any exercise. */
  exercise?: Exercise;
  /** In bytes. */
  size: number;
  /** It changes with the file's content. */
  fingerprint: string;
}

export interface Submission {
  /** The student's key. */
  student: string;
  /** As it is shown. Inside a zip it is no path that can be opened. */
  file: string;
  exercise: Exercise;
  /** Or why it cannot be read. */
  program: Program | string;
  /** Only if it cannot be read. It changes with the file's content. */
  fingerprint?: string;
  /** For a notebook: what stands for its main file in a digest. */
  identity?: string;
  /** The name that Canvas takes this program back under, unless it came in a zip or a notebook. */
  feedbackFile?: string;
}

export interface HandIn {
  site?: Site;
  /** Also those who handed in nothing that can be graded. */
  students: Student[];
  submissions: Submission[];
  notGraded: NotGraded[];
  /** What was assumed about whose files are whose, for the teacher to see. */
  notes: string[];
}
