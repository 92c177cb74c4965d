/** What the pages show, as plain data: the teacher's page carries it to the browser as JSON. */
import type { Decision } from '../../gradebook/decision.js';
import type { Replies } from '../../gradebook/ledger.js';
import type { Question } from '../../gradebook/questions.js';
import type { Rule, Work } from '../../gradebook/standing.js';
import type { Verdict } from '../../core/finding.js';
import type { ScreenLine } from '../../core/result.js';
import type { AlikeView } from './alike-view.js';

export interface RunView {
  caption: string;
  lines: ScreenLine[];
  /** What its marked lines mean, if it has any. */
  meaning?: string;
}

export interface FileView {
  name: string;
  text: string;
  /** The line that the finding points to, and why. */
  mark?: { line: number; meaning: string };
}

export interface ProgramView {
  /** Its own, and then its modules'. */
  files: FileView[];
  verdict: Verdict;
  /** "The program gives a wrong answer." */
  sentence: string;
  /** The input, what was expected, and so on. */
  facts: [label: string, text: string][];
  /** What it has in common with others that fail alike. */
  mistake?: string;
  checked: string[];
  remarks: string[];
  runs: RunView[];
}

export interface WorkView extends Work {
  programs: ProgramView[];
  /** The text of the question that it waits on. */
  question?: string;
}

export interface StudentView {
  key: string;
  name: string;
  id: string | null;
  late: boolean;
  /** Their own page, relative to the teacher's. */
  page: string;
  works: WorkView[];
  unread: { file: string; why: string; exercise?: string }[];
  unreadDigest: string;
  decisions: Decision[];
}

export interface ClassView {
  title: string;
  about: string;
  hasFinal: boolean;
  rules: Rule[];
  exercises: { name: string; title: string }[];
  students: StudentView[];
  questions: Question[];
  replies: Replies;
  /** Decisions that hold for nothing here. With them, the page has all that a lost state had. */
  unused: Decision[];
  alike: AlikeView;
  notes: string[];
  notGraded: { file: string; why: string }[];
}
