import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licences of the packages that went into these bundles. */
export function licencesOf(...bundles: Metafile[]): string {
  const paths = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const texts = files.map((name) => readFileSync(join(folder, name), 'utf8'));
    return [`== ${folder.split('node_modules/').at(-1)}`, ...texts].join('\n\n');
  });
  return notices.join('\n\n');
}
