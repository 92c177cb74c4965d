import { packagePath } from './package-root.js';

/**
 * A CommonJS dependency that is loaded at its first use, and stays out of the bundles, so that a
 * start does not pay for it. Unlike `import()`, this works in the middle of synchronous work.
 */
export function onDemand<Exports>(name: string): () => Exports {
  let loaded: Exports | undefined;
  return () => (loaded ??= load(name) as Exports);
}

function load(name: string): unknown {
  return process.getBuiltinModule('node:module').createRequire(packagePath('package.json'))(name);
}
