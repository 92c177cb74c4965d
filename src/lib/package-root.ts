import { join } from 'node:path';

/**
 * The path of something that ships with the package: `packagePath('exercises', 'prime')`. This file
 * runs from src/lib, dist/lib or dist/binary, which are all two folders below the root.
 */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, '..', '..', ...parts);
}
