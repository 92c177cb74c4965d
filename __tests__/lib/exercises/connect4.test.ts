import { expect, test } from '@jest/globals';
import {
  connect4Result,
  drop,
  parseSize,
  replay,
  STANDARD_SIZE,
} from '../../../src/lib/exercises/connect4.js';

const SMALL = { columns: 4, rows: 4 };

test.each([
  ['', 'unfinished'],
  ['121212', 'unfinished'],
  ['1212121', 'X'],
  ['6677889', 'X'],
  ['19283736', 'O'],
  ['12233434494', 'X'],
  ['98876776166', 'X'],
  ['8192192', 'unfinished'],
])('%s is %s', (moves, result) => expect(connect4Result(moves)).toBe(result));

test('a full board is a draw, unless its last disc wins', () => {
  expect(connect4Result('1212212134344343', SMALL)).toBe('draw');
  expect(connect4Result('1411231432332424', SMALL)).toBe('O');
});

test('every cell of a longer line wins', () => {
  expect(replay('112244553', STANDARD_SIZE).winningCells.toSorted()).toEqual(
    [0, 1, 2, 3, 4].map((x) => [x, 0]),
  );
});

test.each([
  ['120', '"120" fails at move 3: "0" is not a column: use 1 to 4'],
  ['5', '"5" fails at move 1: "5" is not a column: use 1 to 4'],
  ['1 2', '"1 2" fails at move 2: " " is not a column: use 1 to 4'],
  ['11111', '"11111" fails at move 5: "1" is a full column: use 2, 3 or 4'],
  ['12121213', '"12121213" fails at move 8: "3" comes after the end of the game: leave it out'],
])('%s is refused', (moves, message) =>
  expect(() => connect4Result(moves, SMALL)).toThrow(message),
);

test('a move leaves the earlier game as it was', () => {
  const game = replay('55', STANDARD_SIZE);
  drop(game, '5');
  expect(game).toEqual(replay('55', STANDARD_SIZE));
});

test.each(['7x6', '7X6', ' 7 × 6 '])('%s is a size', (text) => {
  expect(parseSize(text)).toEqual({ columns: 7, rows: 6 });
});

test.each(['3x4', '4x3', '10x8', '8x9', '7', '7x6x5', ''])('"%s" is not a size', (text) => {
  expect(() => parseSize(text)).toThrow('from 4x4 to 9x8');
});

test('the public function checks its size', () => {
  expect(() => connect4Result('1', { columns: 4.5, rows: 4 })).toThrow('is not a board size');
});
