/** The assignment's rule, in words. */
import { isAllNeeded, partTitle, type Rule, under } from '../../../gradebook/standing.js';
import type { Row } from './rows.js';

/** "projects 1-10: 5 must pass" */
export function ruleText(rule: Rule, rules: Rule[]): string {
  const { needed } = rule;
  const text = `${isAllNeeded(rule) && needed > 1 ? 'all' : needed} must pass`;
  return rules.length > 1 ? `${partTitle(rule, rules)}: ${text}` : text;
}

/** For each part that a student falls short of: "passed 3, needs 5 in projects 1-10". */
export function shortfallsOf({ scores }: Row, rules: Rule[]): string[] {
  return rules.flatMap((rule) => {
    const passed = under(rule, scores).filter(({ verdict }) => verdict === 'pass').length;
    const part = rules.length > 1 ? ` in ${partTitle(rule, rules)}` : '';
    return passed < rule.needed ? `passed ${passed}, needs ${rule.needed}${part}` : [];
  });
}
