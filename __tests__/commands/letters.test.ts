import { asks, prints, printsJson } from '../support/tables.js';

prints([
  ['letters Python 3.2', '', '6\n'],
  ['letters', '', '0\n'],
  ['letters --each', 'Bob\nal', '5\nb 2 ██\na 1 █\nl 1 █\no 1 █\n'],
]);
printsJson([
  ['letters', 'Python 3.2\nnaïve\n', [{ letters: 11, digits: 2 }]],
  ['letters --each Bob', '', [{ letters: 3, digits: 0, each: { b: 2, o: 1 } }]],
]);
asks([['letters', ['abc 1'], '3\n']]);
