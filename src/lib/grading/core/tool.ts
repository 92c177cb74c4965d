import type { Runner } from './run.js';

/** How the text starts that calls a tool. */
export const TOOL_CALL = 'from harness.tools import serve';

/**
 * Runs a module of python/harness/tools in place of the runner's program. The result is undefined
 * if the tool fails, or if the program is in another language.
 */
export async function useTool<T>(
  runner: Runner,
  name: string,
  argument: unknown = null,
): Promise<T | undefined> {
  if (!runner.converses) return undefined;
  const source = `${TOOL_CALL}\nserve("${name}")`;
  const line = JSON.stringify(argument);
  const run = await runner.run(() => ({ line, role: 'data' }), { seed: 0, source });
  try {
    return JSON.parse(run.closing) as T;
  } catch {
    return undefined;
  }
}
