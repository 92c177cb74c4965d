import { prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['fibonacci', '3', '1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610\n'],
  ['fibonacci 1', '', '1\n'],
  ['fibonacci 0', '', '\n'],
]);
printsJson([['fibonacci 3', '', [{ terms: ['1', '1', '2'] }]]]);
refuses([
  ['fibonacci -1', '', '"-1"'],
  ['fibonacci 10,001', '', '10,000'],
  ['fibonacci 1 2', '', 'too many'],
]);
