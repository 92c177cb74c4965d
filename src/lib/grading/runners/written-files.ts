import { KEPT_FILES, type ProgramFile } from '../core/run.js';

const DEEPEST = 8;

/** A file's bytes, or the names in a folder. The path starts in a run's own folder. */
type Read = (path: string[]) => Uint8Array | string[];

/** The texts of the files that differ from those that a run was `given`. */
export function filesWritten(given: ProgramFile[], read: Read): Record<string, string> {
  const before = new Map(given.map(({ name, bytes }) => [name, bytes]));
  const written: [string, string][] = [];
  const visit = (path: string[]): void => {
    if (written.length === KEPT_FILES.count || path.length > DEEPEST) return;
    const name = path.join('/');
    const found = read(path);
    if (Array.isArray(found)) found.sort().forEach((inner) => visit([...path, inner]));
    else if (!isSame(found, before.get(name))) written.push([name, textOf(found)]);
  };
  visit([]);
  return Object.fromEntries(written);
}

function isSame(now: Uint8Array, before?: Uint8Array): boolean {
  return now.length === before?.length && now.every((byte, at) => byte === before[at]);
}

/** Line ends are the same whichever system wrote them. */
function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, KEPT_FILES.size)).replaceAll('\r\n', '\n');
}
