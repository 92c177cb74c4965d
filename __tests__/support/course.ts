/** A teacher's exercises, made in memory. */
import { exerciseFrom } from '../../src/lib/grading/exercise/exercise.js';

export function exerciseOf(plan: string, solution: string, more: Record<string, string> = {}) {
  const texts = { 'exercise.yaml': `title: Own\n${plan}\n`, 'solution.py': solution, ...more };
  const files = Object.entries(texts).map(([name, text]) => [name, { file: `own/${name}`, text }]);
  return exerciseFrom('own', Object.fromEntries(files));
}

/** "pass", "fail: wrong-value", or "asks: " and the id of its first question. */
export function outcomeOf({ verdict, finding, differences }): string {
  if (differences) return `asks: ${differences[0].id}`;
  return verdict === 'pass' ? verdict : `${verdict}: ${finding.code}`;
}
