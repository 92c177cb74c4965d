import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/lib/package-root.js';

test('a path starts at the root of the package', () => {
  expect(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).name).toBe('pyfinal');
});
