import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { ROOT } from '../../support/binary.js';

test('the engine and its wording bundle for a browser, with nothing of Node in them', async () => {
  const entries = ['judges/prepare', 'engine/grade', 'exercise/assignment', 'reports/feedback'];
  const { metafile } = await build({
    entryPoints: entries.map((entry) => join(ROOT, `src/lib/grading/${entry}.ts`)),
    bundle: true,
    platform: 'browser',
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  const ours = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules'));
  expect(ours).toContain('src/lib/grading/engine/session.ts');
  expect(ours.filter((path) => /\/(runners|disk|intake|terminal)\//.test(path))).toEqual([]);
});
