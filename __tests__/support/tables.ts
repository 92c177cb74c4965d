/** Table tests of a command: a command line, what is piped in, and what must come of it. */
import { expect, test } from '@jest/globals';
import { jsonLines, run } from './run.js';

type CommandLine = string | string[];

export function prints(rows: [CommandLine, stdin: string, stdout: string, code?: number][]) {
  test.each(
    rows.map(([commandLine, stdin, stdout, code = 0]) => [commandLine, stdin, stdout, code]),
  )('%j < %j', async (commandLine, stdin, stdout, code) => {
    expect(await run(commandLine, { stdin })).toMatchObject({ stdout, code });
  });
}

export function printsJson(rows: [CommandLine, stdin: string, objects: object[]][]) {
  test.each(rows)('%j < %j, as JSON', async (commandLine, stdin, objects) => {
    const args = Array.isArray(commandLine) ? commandLine : commandLine.split(' ');
    expect(jsonLines((await run([...args, '--json'], { stdin })).stdout)).toEqual(objects);
  });
}

/** Exit code 2, nothing on standard output, and one line that holds the reason. */
export function refuses(rows: [CommandLine, stdin: string, reason: string][]) {
  test.each(rows)('%j < %j is refused', async (commandLine, stdin, reason) => {
    const { stdout, stderr, code } = await run(commandLine, { stdin });
    expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
    expect(stderr).toMatch(/^pyfinal[^\n]*\n$/);
    expect(stderr).toContain(reason);
  });
}

/** On a terminal: each answer but the last is wrong, and gets a reason. */
export function asks(rows: [CommandLine, typed: string[], stdout: string][]) {
  test.each(rows)('%j, typing %j', async (commandLine, typed, stdout) => {
    const result = await run(commandLine, { typed });
    expect(result).toMatchObject({ stdout, code: 0 });
    expect(result.stderr.match(/^(!|pyfinal \S+: (?!note))/gm) ?? []).toHaveLength(
      typed.length - 1,
    );
  });
}
