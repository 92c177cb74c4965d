import { expect, test } from '@jest/globals';
import { closingRemark, guessHint } from '../../../src/lib/exercises/guess.js';

test.each([
  [1, 1, 'scalding hot'],
  [2, 2, 'extremely warm'],
  [3, 3, 'very warm'],
  [4, 5, 'warm'],
  [6, 8, 'cold'],
  [9, 13, 'very cold'],
  [14, 20, 'extremely cold'],
  [21, 49, 'icy freezing miserably cold'],
])('off by %i to %i is %s', (least, most, temperature) => {
  for (const distance of [least, most]) {
    expect(guessHint(1, 1 + distance)).toEqual({ temperature, direction: 'too high' });
    expect(guessHint(50, 50 - distance)).toEqual({ temperature, direction: 'too low' });
  }
});

test('a right guess has no hint', () => {
  expect(guessHint(7, 7)).toBeNull();
});

test.each([
  [1, 1, 'That was lucky!'],
  [2, 4, 'That was amazing!'],
  [5, 6, 'That was okay.'],
  [7, 7, 'Meh.'],
  [8, 9, 'This is not your game.'],
  [10, 99, "You are the worst guesser I've ever seen."],
])('%i to %i tries: %s', (least, most, remark) => {
  expect([least, most].map(closingRemark)).toEqual([remark, remark]);
});
