/** A program of chance gets the solution's draws, and must make the same of them. */
import type { Case } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt, type Finding, wrong } from '../core/finding.js';
import type { Draw } from '../core/run.js';
import { areEqual } from '../dialogue/text.js';
import type { Session } from '../engine/session.js';
import type { Examined, Form } from './form.js';
import { isRightInSubstance } from './questions.js';

/** In all, however few cases the teacher has. */
const RUNS = 12;
/** Among so few values, programs may well differ in which one means what. */
const FEW_VALUES = 4;

export function withSeeds(cases: Case[]): Case[] {
  const seeds = Array.from({ length: Math.ceil(RUNS / cases.length) }, (_, seed) => seed);
  return seeds.flatMap((seed) => cases.map((one) => ({ ...one, seed })));
}

/** Only a sum of many-sided draws, or a range that is one off, is sure enough to fail. */
export async function examineByChance(
  form: Form,
  session: Session,
  cases: Case[],
): Promise<Examined> {
  const examined = await form.examine(session, cases);
  const isAllRight = ({ checks }: Examined): boolean =>
    checks.every(({ finding }) => isRightInSubstance(finding));
  const answers = new Map<Case | undefined, { draws: Draw[]; text: string }>();
  for (const tried of cases) {
    const { run, text } = await form.answer(tried);
    answers.set(tried, { draws: run.draws, text });
  }
  const drawsOf = (check: Check): Draw[][] => [
    answers.get(check.case)?.draws ?? [],
    check.run?.draws ?? [],
  ];
  const hasSameRanges = (check: Check): boolean => {
    const [wanted, given] = drawsOf(check).map((draws) => draws.map(({ size }) => size));
    return areEqual(wanted, given.slice(0, wanted.length));
  };
  if (isAllRight(examined) && examined.checks.every(hasSameRanges)) return examined;

  // Heads may be 0 in one program and 1 in another.
  const mirrored = cases.map((tried) => ({
    ...tried,
    draws: answers.get(tried)?.draws.map(({ size, value }) => size - 1 - value),
  }));
  const again = examined.checks.every(hasSameRanges)
    ? await form.examine(session, mirrored)
    : examined;
  if (again !== examined && isAllRight(again)) return { ...again, async *more() {} };

  const findingOf = (check: Check): Finding => {
    const { finding, run } = check;
    const [wanted, given] = drawsOf(check);
    if (
      run === undefined ||
      run.ending.kind !== 'done' ||
      (finding.verdict === 'review' && !isRightInSubstance(finding) && hasSameRanges(check))
    )
      return finding;
    if (
      !session.facts.imports.some((name) => /random|secrets|numpy/.test(name)) &&
      given.length === 0
    )
      return { ...finding, ...wrong('no-chance') };
    const range = rangeOneOff(wanted, given);
    if (range) return { ...range, output: finding.output };
    const isSum =
      wanted.length > 0 &&
      wanted.every(({ size }) => size > FEW_VALUES) &&
      !isShuffle(wanted) &&
      /\d/.test(answers.get(check.case)?.text ?? '');
    const isSure = hasSameRanges(check) && (isSum || isRightInSubstance(finding));
    return isSure ? finding : { ...doubt('other-draws'), output: finding.output };
  };
  const checks = examined.checks.map((check) => ({ ...check, finding: findingOf(check) }));
  return { ...examined, checks, async *more() {} };
}

function isShuffle(draws: Draw[]): boolean {
  return draws.length > 1 && draws[1].size === draws[0].size - 1;
}

/** As `randrange(1, 6)` is for a die. */
function rangeOneOff(wanted: Draw[], given: Draw[]): Finding | undefined {
  const lacks = (draws: Draw[], { size }: Draw): boolean => draws.every((one) => one.size !== size);
  const at = wanted.findIndex((draw, index) => draw.size !== given.at(index)?.size);
  const [expected, got] = [wanted.at(at), given.at(at)];
  const isOneOff =
    at !== -1 &&
    expected &&
    got &&
    Math.abs(expected.size - got.size) === 1 &&
    lacks(wanted, got) &&
    lacks(given, expected);
  return isOneOff ? wrong('wrong-range', { expected: expected.size, got: got.size }) : undefined;
}
