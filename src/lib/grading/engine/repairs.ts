/** Finds the cause of a failure by mending it: a small change to the source that makes it right. */
import type { Check } from '../core/check.js';
import { type Cause, isRight } from '../core/finding.js';
import type { Crash, Program } from '../core/run.js';
import { useTool } from '../core/tool.js';
import type { Detail } from '../wording/index.js';
import { isOverLimit } from './endings.js';
import { type Judge, Session, Stopped, type Terms } from './session.js';

/** What harness/tools/repairs proposes. */
interface Proposal extends Cause {
  source: string;
  /** Whether getting past a crash is proof enough. If not, the program must come out right. */
  isPlain: boolean;
}

interface Repair extends Omit<Proposal, 'source'> {
  program: Program;
}

type Effect = 'mends' | 'mends all but edges' | 'gets past the crash' | 'none' | 'hangs';

const MOST_REPAIRS = 8;

export async function causeByRepair(
  failure: Check,
  judge: Judge,
  session: Session,
  terms: Terms,
): Promise<Cause | undefined> {
  // Each repair that did not work would cost another time-out.
  if (failure.run?.ending.kind === 'hang' || failure.run?.ending.kind === 'memory')
    return undefined;
  let nearly: Cause | undefined;
  let partial: Cause | undefined;
  for (const { program, isPlain, ...cause } of (await repairsFor(failure, session)).slice(
    0,
    MOST_REPAIRS,
  )) {
    const runner = terms.backend.open(program);
    const mended = await Session.open(runner, program, terms);
    const effect = await effectOf(mended, session, failure, judge).finally(() => runner.close());
    if (effect === 'mends') return cause;
    if (effect === 'hangs') break;
    if (effect === 'mends all but edges') nearly ??= cause;
    if (effect === 'gets past the crash' && isPlain) partial ??= cause;
  }
  return nearly ?? partial;
}

/** For a run that was stopped inside a loop whose test can never change. */
export async function causeByLoop({ run }: Check, session: Session): Promise<Cause | undefined> {
  const { runner, program, source } = session;
  const location = run && isOverLimit(run) && 'location' in run.ending && run.ending.location;
  if (!location || location.file !== program[0].name) return undefined;
  const argument = { source, line: location.line };
  const detail = await useTool<Detail | null>(runner, 'stuck_loop', argument);
  return detail ? { code: 'stuck-loop', detail } : undefined;
}

async function repairsFor(failure: Check, session: Session): Promise<Repair[]> {
  const { program, runner, source, facts } = session;
  const [main, ...others] = program;
  const crash = crashIn(failure);
  const { error = '', message = '', location } = crash ?? {};
  const line = location?.file === main.name ? location.line : 0;
  const argument = { source: source.replace(/\r\n?/g, '\n'), error, message, line };
  const proposals = (await useTool<Proposal[]>(runner, 'repairs', argument)) ?? [];
  const edits = proposals.map(({ source: text, ...cause }): Repair => {
    return { ...cause, program: [{ ...main, bytes: new TextEncoder().encode(text) }, ...others] };
  });
  // A file called random.py is imported in place of Python's own module.
  const imported = program.filter(({ name }) => facts.imports.includes(name.replace(/\.py$/, '')));
  const renamings = imported.map((file): Repair => {
    const renamed = program.map((one) => (one === file ? { ...one, name: `my_${one.name}` } : one));
    return {
      code: 'hides-module',
      detail: { file: file.name },
      isPlain: false,
      program: renamed as Program,
    };
  });
  return [...renamings, ...edits];
}

async function effectOf(
  mended: Session,
  original: Session,
  failure: Check,
  judge: Judge,
): Promise<Effect> {
  const crash = crashIn(failure);
  const options = failure.run?.options;
  const canReplay = crash !== undefined && options !== undefined && options.source === undefined;
  if (canReplay && failure.run) {
    const run = await mended.replay(failure.run);
    if (isOverLimit(run)) return 'hangs';
    if (run.ending.kind === 'crash' && !isFurther(run.ending, crash, mended, original))
      return 'none';
  }
  try {
    for await (const { finding, isEdge, case: tried } of judge(mended)) {
      if (isRight(finding)) continue;
      // The ordinary cases come first, so it now has them all right. An edge is a second mistake.
      if (tried && isEdge && !failure.isEdge) return 'mends all but edges';
      return canReplay ? 'gets past the crash' : 'none';
    }
    return 'mends';
  } catch (error) {
    if (error instanceof Stopped) return 'hangs';
    throw error;
  }
}

function crashIn({ run, finding }: Check): Crash | undefined {
  return run?.ending.kind === 'crash' && finding.code === 'crash' ? run.ending : undefined;
}

/** Whether a crash is another one than `first`. A repair adds its lines above the faulty one. */
function isFurther(crash: Crash, first: Crash, mended: Session, original: Session): boolean {
  const linesAdded = mended.source.split('\n').length - original.source.split(/\r\n?|\n/).length;
  const isUnreadable = ({ error }: Crash): boolean => /^(Syntax|Indentation|Tab)Error$/.test(error);
  const moved = (crash.location?.line ?? 0) - linesAdded - (first.location?.line ?? 0);
  if (isUnreadable(crash)) return isUnreadable(first) && moved > 0;
  // A repair that crashes on a line that it has changed has only moved the trouble.
  const isOwnLine = !original.source.includes(crash.location?.text.trim() ?? '');
  return isUnreadable(first) || (moved !== 0 && !isOwnLine);
}
