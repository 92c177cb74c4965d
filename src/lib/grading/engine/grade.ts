/** Has a judge check one program, and sums the checks up as its grade. */
import { listOf, plural, quote } from '../../text.js';
import type { Check } from '../core/check.js';
import {
  type Cause,
  doubt,
  type Finding,
  isRight,
  remark,
  RIGHT,
  worstOf,
} from '../core/finding.js';
import { type Grade, type Transcript, ungraded } from '../core/result.js';
import type { Program } from '../core/run.js';
import { withDifferences } from './differences.js';
import { caseResultOf, mostTelling, placeOf, transcriptOf } from './evidence.js';
import { causeByLoop, causeByRepair } from './repairs.js';
import { type Judge, Session, Stopped, type Terms } from './session.js';

const MOST_SAMPLES = 12;
const PLAIN_SAMPLES = 2;
const FILES_NAMED = 5;

export async function gradeProgram(program: Program, judge: Judge, terms: Terms): Promise<Grade> {
  const runner = terms.backend.open(program);
  try {
    const session = await Session.open(runner, program, terms);
    const grade = await sumUp(judge, session, terms);
    // A slice of a long output would hold all of it in memory, and a copy does not.
    return structuredClone({ ...grade, python: runner.python });
  } finally {
    await runner.close();
  }
}

export async function checksOf(judge: Judge, session: Session): Promise<Check[]> {
  const checks: Check[] = [];
  try {
    for await (const check of judge(session)) checks.push(check);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    checks.push(error.check);
  }
  return checks;
}

async function sumUp(judge: Judge, session: Session, terms: Terms): Promise<Grade> {
  const checks = await checksOf(judge, session);
  // A check with no run can count against a program, but cannot pass it.
  const counted = checks.filter(
    ({ run, finding, question }) =>
      question === undefined && (run !== undefined || !isRight(finding)),
  );
  if (counted.length === 0) return ungraded(doubt('unchecked'));
  const verdict = worstOf(counted.map(({ finding }) => finding.verdict));
  const common = { verdict, cases: counted.map(caseResultOf), remarks: remarksIn(checks) };
  if (verdict === 'pass') {
    const finding = { ...RIGHT, detail: { cases: plural(counted.length, 'case') } };
    const checked = [...new Set(checks.flatMap(({ name }) => name ?? []))];
    return withDifferences(
      { ...common, finding, samples: samplesOf(counted), checked },
      checks,
      session,
    );
  }
  const shown = mostTelling(counted.filter(({ finding }) => finding.verdict === verdict));
  terms.onShown?.(shown);
  const cause = verdict === 'fail' ? await causeOf(shown, judge, session, terms) : undefined;
  return {
    ...common,
    finding: { ...shown.finding, cause },
    evidence: shown.run && transcriptOf(shown, shown.run),
    where: await placeOf(shown, session),
    samples: samplesOf(counted.filter(({ run }) => run !== shown.run)),
    checked: [],
  };
}

/** A teacher's hint comes first. Then a repair, which is surer than answers like a usual mistake's. */
async function causeOf(
  failure: Check,
  judge: Judge,
  session: Session,
  terms: Terms,
): Promise<Cause | undefined> {
  const known = (await failure.findCause?.()) ?? failure.finding.cause;
  if (known?.code === 'hint') return known;
  const mended = await causeByRepair(failure, judge, session, terms);
  return mended ?? (await causeByLoop(failure, session)) ?? known;
}

/** Those that the judge chose, or else a few plain runs. A run with any fault is shown by that. */
function samplesOf(checks: Check[]): Transcript[] {
  const chosen = checks.filter(({ sample }) => sample !== undefined).slice(0, MOST_SAMPLES);
  const passed = checks.filter(({ finding }) => isRight(finding));
  const plain = (passed.length > 0 ? passed : checks).slice(0, PLAIN_SAMPLES);
  return (chosen.length > 0 ? chosen : plain).flatMap((check) => {
    const { run, sample } = check;
    const fault = checks.find((other) => other.run === run && !isRight(other.finding));
    return run ? transcriptOf({ ...(fault ?? check), sample }, run) : [];
  });
}

function remarksIn(checks: Check[]): Finding[] {
  const runs = checks.flatMap(({ run }) => run ?? []);
  const written = [...new Set(runs.flatMap(({ files }) => Object.keys(files)))];
  const names = written.slice(0, FILES_NAMED).map((name) => quote(name));
  const remarks = [
    ...checks.map(({ finding }) => finding).filter((one) => isRight(one) && one.code !== 'right'),
    ...(runs.some(({ leftProcesses }) => leftProcesses) ? [remark('leaves-processes')] : []),
    ...(names.length > 0 ? [remark('writes-files', { names: listOf(names, 'and') })] : []),
  ];
  return [...new Map(remarks.map((one) => [JSON.stringify([one.code, one.detail]), one])).values()];
}
