/** An exercise in which a case has one right answer: all that the marking needs to know of it. */
import type { Random } from '../../random.js';
import type { Finding } from '../answers/finding.js';
import type { Printed, Reader, Sample } from '../answers/reader.js';
import type { Case, Plan } from '../exercise/plan.js';
import type { Facts } from '../dialogue/facts.js';
import type { Shape } from '../dialogue/shapes.js';
import type { Script } from '../dialogue/speaker.js';
import type { Session } from './session.js';

/** What a built-in exercise adds to its folder, where data cannot say it. */
export interface Code extends Partial<Pick<Script, 'topic' | 'replyTo' | 'isData'>> {
  /** What `pyfinal` prints. It saves running solution.py, which a test holds to the same rule. */
  rule: (question: Case) => string;
  /** A random case, so that a program cannot know them all. */
  draw?: (random: Random) => Case;
  /** How many to draw, if not the usual few. */
  drawn?: number;
  shapes?: Shape[];
  /** For a hard answer. `shared` is what the exercise's kind of answer makes of a sample. */
  read?(sample: Sample, shared: (sample: Sample) => Finding, facts: Facts): Finding;
  givesAnswer?: (printed: Printed) => boolean;
  /** Whether each line of a case may be answered before the next is read. */
  asItGoes?: boolean;
  /** Whether a right program draws random numbers. */
  needsChance?: boolean;
  /** For what only shows across all the runs. */
  finish?(session: Session): void;
}

/** The right answers of an exercise. */
export interface Key {
  /** For its inputs, and then its edges. */
  printed: Printed[];
  /** How the solution asks for the lines of a case. */
  prompts: string[];
  answer: (question: Case) => Promise<string>;
  /** For a strict judge, where each case has one right output. */
  exactly?: (question: Case) => string;
}

/** A wrong program of the teacher's. */
export interface Mistake {
  hint(): Promise<string | undefined>;
  /** Undefined if it crashes. */
  answer(question: Case): Promise<string | undefined>;
}

export interface Quiz extends Omit<Code, 'rule' | 'shapes'> {
  plan: Plan;
  /** Two cases with different answers, on which a program's ways are found out. */
  easy: Case[];
  topic: RegExp;
  /** The labels of a labelled answer. */
  labels: string[];
  reader: Reader;
  shapes(facts: Facts): Shape[];
  /** What the solution prints. */
  answer(question: Case): Promise<string>;
  mistakes: Mistake[];
}

export type Role = 'ordinary' | 'edge' | 'optional' | 'refused';

const DRAWN_CASES = 6;
const DRAWS_PER_NEW_CASE = 50;

function isAmong(cases: Case[], question: Case): boolean {
  return cases.some((other) => other.join('\n') === question.join('\n'));
}

export function roleOf({ edges, optional, refused }: Plan, question: Case): Role {
  if (isAmong(refused, question)) return 'refused';
  if (isAmong(optional, question)) return 'optional';
  return isAmong(edges, question) ? 'edge' : 'ordinary';
}

/** The cases that must be answered, all different. There are fewer than `count` if no more exist. */
export function casesOf(
  { plan, easy, draw, drawn = DRAWN_CASES }: Quiz,
  random: Random,
  count?: number,
): Case[] {
  const edges = plan.edges.filter((edge) => !isAmong(plan.inputs, edge));
  const cases = new Map([...easy, ...edges, ...plan.inputs].map((one) => [one.join('\n'), one]));
  const wanted = count ?? cases.size + drawn;
  for (let left = wanted * DRAWS_PER_NEW_CASE; draw && cases.size < wanted && left > 0; left--) {
    const question = draw(random);
    cases.set(question.join('\n'), question);
  }
  return [...cases.values()].slice(0, wanted);
}
