/** Grades many small changes to one program, as one class. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sampleOf } from './full-run.js';
import { folderOf, gradeByStudent } from './grading.js';

/** The verdict, words that its reason must hold, and pairs of old and new text. */
export type Variant = [verdict: string, reason: string, ...changes: [string, string][]];

export function testVariants(
  exercise: string,
  program: string,
  variants: Record<string, Variant>,
  settings = '{}',
) {
  const names = sampleOf(Object.keys(variants), 7, (name) => variants[name][0]);
  let results;

  function gradeAll() {
    const files = names.map((name, index) => {
      const [, , ...changes] = variants[name];
      const source = changes.reduce((text, [before, after]) => {
        expect(text).toContain(before);
        return text.replaceAll(before, () => after);
      }, program);
      return [`class/student-${index}/${exercise}.py`, source];
    });
    const room = mkdtempSync(join(tmpdir(), 'variants-'));
    try {
      const assignment = `parts:\n  - exercises:\n      ${exercise}: ${settings}\n`;
      const folder = folderOf(room, { ...Object.fromEntries(files), 'set.yaml': assignment });
      const flags = ['--assignment', join(folder, 'set.yaml'), '--timeout', '2'];
      return gradeByStudent([join(folder, 'class'), ...flags], { timeout: 900_000 });
    } finally {
      rmSync(room, { recursive: true });
    }
  }

  test.each(names)('%s', (name) => {
    results ??= gradeAll();
    const [verdict, reason] = variants[name];
    expect(results[`student-${names.indexOf(name)}`]).toMatchObject({
      verdict,
      reason: expect.stringContaining(reason),
    });
  });
}
