import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['mastermind 0472 0427 1356', '', '2-2 0-0\n'],
  ['mastermind', '1492 2\n2013 1865\n', '0-2 1-0\n'],
  ['mastermind', 'Input data:\n\n1492\t2\n2013,\n1865\n\nanswer:\n9-9 wrong', '0-2 1-0\n'],
  ['mastermind', 'input data: 1492 2 2013 1865 answer: 0-2 1-0', '0-2 1-0\n'],
  ['mastermind', '1492\n2\n2013 1865', '0-2 1-0\n'],
  ['mastermind', '1492\n2013 1865', '0-2 1-0\n'],
]);
printsJson([['mastermind 1492 0149', '', [{ guess: '0149', exact: 0, misplaced: 3 }]]]);
refuses([
  ['mastermind', '1492 5\n2013 1865', 'line 1: the count says 5, but 2 guesses follow'],
  ['mastermind', '1492 2\n2013 1123', 'line 2: "1123"'],
  ['mastermind', '492 1\n2013', '"492"'],
  ['mastermind', '1492 x\n2013', 'not a count'],
  ['mastermind 1492', '', 'no guesses'],
  ['mastermind', '', 'no guesses'],
]);
asks([['mastermind', ['1492 2\n2013', '1492 1\n2013'], '0-2\n']]);
