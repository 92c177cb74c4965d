/** The built binary, through real pipes. */
import { expect, test } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { BINARY, plainEnvironment, runShell } from './support/binary.js';

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };

function talkTo(args) {
  const child = spawn(process.execPath, [BINARY, ...args], { env: plainEnvironment() });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, nextLine: async () => (await lines.next()).value };
}

test('one command feeds another', () => {
  expect(runShell('pyfinal fibonacci | pyfinal average --json').stdout).toBe(
    '{"count":15,"mean":"106.4","median":"21","modes":["1"]}\n',
  );
});

test('each line is answered as it arrives', async () => {
  const { child, nextLine } = talkTo(['prime']);
  child.stdin.write('7\r');
  expect(await nextLine()).toBe('7 is prime');
  child.stdin.end('\n9\n');
  expect(await nextLine()).toBe('9 is not prime');
});

test('another program can play a game', async () => {
  const { child, nextLine } = talkTo(['guess', '--secret', '37']);
  await nextLine();
  await nextLine();
  let [low, high] = [1, 50];
  for (;;) {
    const guess = (low + high) >> 1;
    child.stdin.write(`${guess}\n`);
    const reply = await nextLine();
    if (reply.startsWith('Congratulations')) break;
    [low, high] = reply.includes('too low') ? [guess + 1, high] : [low, guess - 1];
  }
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a slow writer may split a character', () => {
  expect(runShell("(printf 'caf\\303'; sleep 0.3; printf '\\251\\n') | pyfinal reverse")).toEqual({
    stdout: 'éfac\n',
    stderr: '',
    code: 0,
  });
});

test('a slow reader gets all of the output', () => {
  expect(runShell('pyfinal factorial 50000 | (sleep 0.5; wc -c)').stdout.trim()).toBe('213238');
});

test('streams that were left non-blocking are waited for', () => {
  // Merely looking at its streams makes Node set them non-blocking.
  const script = `(sleep 0.4; seq 200000) | node -e 'process.stdin; process.stdout; process.argv = ["", "", "reverse"]; require("${BINARY}")' | (sleep 0.8; wc -l)`;
  expect(runShell(script).stdout.trim()).toBe('200000');
});

test.each([
  ['yes 7', 'prime', 0],
  ['yes abc', 'username', 1],
  ['(echo 1; echo x; yes 3)', 'factorial', 2],
])('a reader that leaves ends %s | %s quietly, with the code so far', (writer, command, code) => {
  const { stdout, stderr } = runShell(
    `${writer} | pyfinal ${command} | head -n 3 >/dev/null; echo \${PIPESTATUS[1]}`,
  );
  expect(stdout).toBe(`${code}\n`);
  expect(stderr.split('\n')).toHaveLength(code === 2 ? 2 : 1);
});

(existsSync('/dev/full') ? test : test.skip)('a full disk gets one line and code 2', () => {
  expect(runShell('pyfinal prime 7 > /dev/full')).toMatchObject({
    stderr: 'pyfinal prime: cannot write the output: no space left on device\n',
    code: 2,
  });
});

test('errors and answers keep their order', () => {
  expect(runShell('pyfinal factorial 3 x 4 2>&1').stdout).toMatch(
    /^6\npyfinal factorial: "x".*\n24\n$/,
  );
});

test.each([
  ["yes | tr -d '\\n'", 'reverse', '64 MiB'],
  ['yes 1234567', 'average', '256 MiB'],
  ['yes 1234567', 'dedupe', '256 MiB'],
  ['yes 1 2 3 4 5', 'yatzee', '256 MiB'],
  ['yes 1234', 'mastermind', '256 MiB'],
  ['cat /dev/zero', 'letters', 'binary'],
])('the endless %s | %s is refused under a 512 MiB heap', (writer, command, limit) => {
  const { stdout, stderr, code } = runShell(
    `${writer} 2>/dev/null | pyfinal ${command}`,
    SMALL_HEAP,
  );
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(limit);
});

test('the binary is text alone, with nothing that ties it to one build of Node', () => {
  const { stdout } = runShell('grep -rIL . dist/binary; grep -rl cachedData dist/binary');
  expect(stdout).toBe('');
});
