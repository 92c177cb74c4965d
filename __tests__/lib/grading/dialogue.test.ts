import { expect, test } from '@jest/globals';
import { roughFacts } from '../../../src/lib/grading/dialogue/facts.js';
import { stopWordsIn } from '../../../src/lib/grading/dialogue/prompts.js';
import { speakerFor } from '../../../src/lib/grading/dialogue/speaker.js';

/** The replies to these prompts, when the case is "13". */
function replies(prompts: string[], source = '') {
  const speaker = speakerFor({ lines: ['13'], topic: /check/i }, roughFacts(source));
  return prompts.map((prompt) => speaker({ said: '', prompt }).line);
}

test.each([
  ['Enter a number: ', '13'],
  ['What number would you like to check? ', '13'],
  ['Type a number and press Enter: ', '13'],
  ['Give a number (press enter to quit) ', '13'],
  ['Rules:\n1. Be kind\n2. Use digits\nNumber: ', '13'],
  ['What is your name? ', 'Player'],
  ['Press ENTER to begin', ''],
  ['Are you ready? ', 'yes'],
  ['Start (y/n)? ', 'y'],
  ['Do you want to quit? (y/n) ', 'n'],
  ['1) List\n2) Check\n3) Quit\n> ', '2'],
  ['Press 1 to list, 2 to check: ', '2'],
])('before the case, %j gets %j', (prompt, reply) => expect(replies([prompt])).toEqual([reply]));

test.each([
  ['Number: ', null],
  ['Another number (q to quit): ', 'q'],
  ['Go again? (y/n) ', 'n'],
  ['Would you like to try another? ', 'no'],
  ['Are you done? (yes/no) ', 'yes'],
  ['Press Enter to exit', ''],
])('after the case, %j gets %j', (prompt, reply) => {
  expect(replies(['Number: ', prompt])).toEqual(['13', reply]);
});

test('yes is spelt as the program compares it', () => {
  expect(replies(['Play? (y/n) '], 'if answer == "YES":')).toEqual(['YES']);
});

test('a program that never stops asking runs out of replies', () => {
  expect(replies(Array(30).fill('Again? (y/n) ')).at(-1)).toBeNull();
});

test.each([
  ["type 'done' when you are finished", ['done']],
  ['(-1 to end)', ['-1']],
  ['a blank line to finish', ['']],
  ['To stop, enter X', ['X']],
  ['end with 0', ['0']],
  ['Enter numbers to calculate', []],
])('%j offers %j', (text, words) => expect(stopWordsIn(text)).toEqual(words));
