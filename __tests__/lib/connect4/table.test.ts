import { expect, test } from '@jest/globals';
import { Board } from '../../../src/lib/connect4/board.js';
import { cellAt } from '../../../src/lib/connect4/cells.js';
import { NOT_FOUND, Table } from '../../../src/lib/connect4/table.js';

const board = new Board({ columns: 9, rows: 8 });
const after = (moves) => (board.load(moves), board.now);

test('finds a position by any order of moves, and no other', () => {
  const table = new Table(1);
  table.store(after('1598'), 7);
  expect(table.find(after('9815'))).toBe(7);
  expect(table.findAfter(after('981'), cellAt(4, 0))).toBe(7);
  expect(table.find(after('5189'))).toBe(NOT_FOUND);
});

test('keeps its entries as it grows, and loses them when cleared', () => {
  const table = new Table(1);
  const games = [...'123456789'].flatMap((first) => [...'123456789'].map((next) => first + next));
  games.forEach((moves) => table.store(after(moves), Number(moves)));
  table.growTo(Infinity);
  expect(games.map((moves) => String(table.find(after(moves))))).toEqual(games);
  table.clear();
  table.growTo(Infinity);
  expect(games.filter((moves) => table.find(after(moves)) !== NOT_FOUND)).toEqual([]);
});
