/** How one program wants a case typed and where it puts its answer, and a case put to it that way. */
import { answerLines } from '../talking/replies.js';
import type { Run } from '../backends/run.js';
import type { Shape } from '../talking/shapes.js';
import { ABSENT, doubt, type Finding } from '../answers/finding.js';
import type { Quiz } from './quiz.js';
import type { Session, Trial } from './session.js';

export interface Typing<Case> {
  shape: Shape<Case>;
  literal?: boolean;
  /** A guess that counts only if it brings the right answers. */
  isBlind?: boolean;
}

export interface Manner<Case> extends Typing<Case> {
  /** Lines that are printed whatever the answer is. */
  boilerplate: string[];
  withPrompts?: boolean;
}

export interface Try<Case> {
  question: Case;
  run: Run;
  finding: Finding;
  came: string;
}

const LONGEST_ANSWER = 200_000;

export function ask<Case>(
  { topic, toursMenu, replyTo, isData }: Quiz<Case>,
  session: Session,
  { shape, literal }: Typing<Case>,
  question: Case,
  terms: Pick<Trial, 'expected' | 'mayRunLong'>,
): Promise<Run> {
  return session.run({
    lines: shape.lines(question),
    topic,
    toursMenu,
    replyTo,
    isData,
    literal,
    ...terms,
  });
}

export function readRun<Case>(
  rules: Quiz<Case>,
  { source }: Session,
  { shape, boilerplate, withPrompts }: Manner<Case>,
  question: Case,
  run: Run,
): Pick<Try<Case>, 'finding' | 'came'> {
  const lines = answerLines(run, { asItGoes: rules.asItGoes, withPrompts });
  const came = lines.filter((line) => !boilerplate.includes(line)).join('\n');
  const typed = run.turns.filter(({ role }) => role === 'data').length;
  const tookAll = typed >= shape.lines(question).length;
  const finding =
    came.length > LONGEST_ANSWER
      ? doubt('prints too much to read')
      : rules.read(came, question, source);
  return { finding: tookAll || finding.kind === 'right' ? finding : ABSENT, came };
}
