import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BINARY = fileURLToPath(new URL('../../bin/pyfinal.cjs', import.meta.url));

/** This process's environment, without what would change the binary's colours or slow its start. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const unwanted = ['FORCE_COLOR', 'NO_COLOR', 'NODE_OPTIONS', 'NODE_EXTRA_CA_CERTS'];
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !unwanted.includes(name)),
  );
}
