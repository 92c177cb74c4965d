/** The functions and classes that a student must write, from harness/tools/stubs.py. */
import { useTool } from '../../lib/grading/core/tool.js';
import type { Models } from '../../lib/grading/engine/models.js';
import { type Exercise, requiredCases, solutionOf } from '../../lib/grading/exercise/exercise.js';
import { listOf } from '../../lib/text.js';

export interface Stub {
  /** A class's name, or a function's with its parameters. */
  heading: string;
  decorators?: string[];
  /** Only a class has these. */
  methods?: Stub[];
}

export async function outlineOf(exercise: Exercise, models: Models): Promise<Stub[]> {
  const uses = [
    ...requiredCases(exercise).flatMap(({ call }) => call ?? []),
    ...exercise.plan.require,
  ];
  if (uses.length === 0) return [];
  const request = { source: solutionOf(exercise).text, uses };
  return (await models.inTurn((runner) => useTool<Stub[]>(runner, 'stubs', request))) ?? [];
}

/** For an exercise with no task.md. */
export function sentenceOf(stubs: Stub[]): string {
  const named = stubs.map(({ heading, methods }) => {
    if (methods === undefined) return `a function ${heading}`;
    const headings = [...new Set(methods.map((method) => method.heading))];
    return `a class ${heading}${headings.length > 0 ? ` with ${listOf(headings, 'and')}` : ''}`;
  });
  return named.length > 0 ? `Write ${listOf(named, 'and')}.` : '';
}

export function codeOf(stubs: Stub[], gap = '\n\n'): string {
  const blocks = stubs.map(({ heading, decorators = [], methods }) => {
    const body = methods?.length ? codeOf(methods, '\n') : 'pass  # Write your code here.\n';
    const head = methods ? `class ${heading}:` : `def ${heading}:`;
    return [...decorators.map((mark) => `@${mark}`), head, body.replace(/^(?=.)/gm, '    ')].join(
      '\n',
    );
  });
  return blocks.join(gap);
}
