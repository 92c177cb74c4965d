import { afterEach, describe, expect, test } from '@jest/globals';
import { KEYS, PseudoTerminal } from '../scripts/drive/terminal.js';
import { runBinary } from './support/binary.js';

afterEach(() => PseudoTerminal.killAll());

test('a program that is left at its prompt can be ended', async () => {
  const terminal = new PseudoTerminal('trap "" HUP; pyfinal yatzee');
  await terminal.waitFor('An empty line ends it');
  PseudoTerminal.killAll();
  expect(await terminal.finished()).toBe(137);
});

test('deal is played with Enter and the arrow keys, and tells the same story as in a pipe', async () => {
  const terminal = new PseudoTerminal('pyfinal deal --seed 42');
  await terminal.answer('Press Enter to roll');
  await terminal.answer('Keep the cash', KEYS.right);
  await terminal.answer('Which door?', KEYS.left);
  await terminal.answer('Press Enter when');
  await terminal.answer('Press Enter to open');
  await terminal.answer('Press Enter to see');
  expect(await terminal.finished()).toBe(0);
  const narration = terminal.screen().replace(/^›.*\n/gm, '');
  expect(`${narration}\n`).toBe(runBinary(['deal', '--seed', '42', '--door', '3']).stdout);
});

test('a mistyped choice gets its reason, and the question again', async () => {
  const terminal = new PseudoTerminal('pyfinal deal --seed 42');
  await terminal.answer('Press Enter to roll');
  await terminal.answer('Keep the cash', 'maybe');
  await terminal.waitFor('! "maybe" is not a choice: use keep or deal');
  await terminal.answer('Keep the cash', 'KEEP');
  expect(await terminal.finished()).toBe(0);
  expect(terminal.screen()).toContain('You keep the quick cash.');
});

test('on a narrow screen, a reason breaks between words', async () => {
  const terminal = new PseudoTerminal('pyfinal rps', { columns: 40 });
  await terminal.answer('Your throw?', 'stones');
  await terminal.waitFor('! "stones" is not a throw: use rock,\npaper, scissors or quit');
  await terminal.answer('Your throw?', 'quit');
  expect(await terminal.finished()).toBe(0);
});

test('a wrong number gets its reason, and the question again', async () => {
  const terminal = new PseudoTerminal('pyfinal factorial');
  await terminal.answer('The factorial of', '-3');
  await terminal.waitFor('"-3" is negative');
  await terminal.answer('The factorial of', '6');
  expect(await terminal.finished()).toBe(0);
  expect(terminal.screen()).toBe('› The factorial of which number? 6\n720');
});

const PROMPTS = [
  ['guess', 'Your guess?'],
  ['yatzee', 'An empty line ends it'],
  ['', 'What would you like to do?'],
];

test.each(
  PROMPTS.flatMap((prompt) => [
    [...prompt, 'ctrlC'],
    [...prompt, 'ctrlD'],
  ]),
)(
  'pyfinal %s: at "%s", %s exits 130 and leaves the terminal as it was',
  async (command, prompt, key) => {
    const script = `before=$(stty -g); pyfinal ${command}; echo "code $?"; [ "$(stty -g)" = "$before" ]`;
    const terminal = new PseudoTerminal(script);
    await terminal.waitFor(prompt);
    terminal.type(KEYS[key]);
    expect(await terminal.finished()).toBe(0);
    expect(terminal.screen()).toMatch(/^code 130$/m);
    const [hidden, shown] = ['\x1b[?25l', '\x1b[?25h'].map((code) =>
      terminal.raw.lastIndexOf(code),
    );
    expect(shown).toBeGreaterThanOrEqual(hidden);
  },
);

test('a pasted example is taken whole, with nothing left over for the shell', async () => {
  const terminal = new PseudoTerminal('pyfinal yatzee; read -r -t 0.2 left; echo "left: <$left>"');
  await terminal.waitFor('An empty line ends it');
  terminal.type('input data:\r2\r3 6 5 6 1\r1 6 6 1 6\r\ranswer:\rwrong wrong\r\r');
  await terminal.finished();
  expect(terminal.screen()).toMatch(/\npair full-house\nleft: <>$/);
});

test('the menu starts the exercise that is picked', async () => {
  const terminal = new PseudoTerminal('pyfinal --seed 42');
  await terminal.answer('What would you like to do?', KEYS.down.repeat(3));
  await terminal.waitFor('Welcome to the Guessing Game!');
  await terminal.waitFor('Your guess?');
  terminal.type(KEYS.ctrlC);
  expect(await terminal.finished()).toBe(130);
});

test('prompts stay on the terminal when the answer is redirected', async () => {
  const terminal = new PseudoTerminal('answer=$(pyfinal reverse); echo "got <$answer>"');
  await terminal.answer('Text to reverse', 'abc');
  await terminal.finished();
  expect(terminal.screen()).toBe('› Text to reverse: abc\ngot <cba>');
});

test.each([
  ['', {}, true],
  ['--no-color', {}, false],
  ['', { NO_COLOR: '1' }, false],
])('with flags %p and %p, colour in prompts and narration is %p', async (flags, env, colored) => {
  const terminal = new PseudoTerminal(`pyfinal guess --secret 5 ${flags}`, { env });
  await terminal.answer('Your guess?', 'x');
  await terminal.answer('Your guess?', '5');
  await terminal.finished();
  // eslint-disable-next-line no-control-regex
  expect(/\x1b\[\d+m/.test(terminal.raw)).toBe(colored);
});

describe('under TERM=dumb', () => {
  async function session(script, steps) {
    const terminal = new PseudoTerminal(script, { env: { TERM: 'dumb' } });
    for (const [prompt, keys] of steps) {
      await terminal.waitFor(prompt);
      terminal.type(keys);
    }
    const code = await terminal.finished();
    expect(terminal.raw).not.toContain('\x1b');
    return { code, screen: terminal.screen() };
  }

  test('a game takes plain lines, also those that are typed ahead', async () => {
    const { code, screen } = await session('pyfinal deal --seed 42', [
      ['Press Enter to roll', '\r'],
      ['[keep, deal]', 'maybe\rkeep\r'],
    ]);
    expect(screen).toMatch(/! "maybe" is not a choice.*You keep the quick cash/s);
    expect(code).toBe(0);
  });

  test('the menu takes a number', async () => {
    const { screen } = await session('pyfinal', [
      ['Type its number:', '99\r1\r'],
      ['is not on the menu', KEYS.ctrlD],
    ]);
    expect(screen).toMatch(/^ {2}1 \w/m);
  });

  test('a block ends at an empty line', async () => {
    const steps = [['An empty line ends it', '2\r3 6 5 6 1\r\r1 6 6 1 6\r\r']];
    expect((await session('pyfinal yatzee', steps)).screen).toMatch(/\npair full-house$/);
  });

  test.each(['ctrlC', 'ctrlD'])('%s exits 130', async (key) => {
    expect((await session('pyfinal guess', [['Your guess?', KEYS[key]]])).code).toBe(130);
  });
});

test('long work shows progress, and erases it', async () => {
  const terminal = new PseudoTerminal('pyfinal factorial 200000 | wc -c');
  await terminal.finished();
  expect(terminal.raw).toContain('Working out 200,000!');
  expect(terminal.screen().trim()).toBe('973352');
});
