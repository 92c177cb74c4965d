import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['factorial 6 0 23 6.0 +3', '', '720\n1\n25852016738884976640000\n720\n6\n'],
  ['factorial', '3\nabc\n4 -1 2\n', '6\n24\n2\n', 2],
]);
printsJson([['factorial 5', '', [{ n: 5, factorial: '120' }]]]);
refuses([
  ['factorial -3', '', 'negative'],
  ['factorial 2.5', '', '"2.5"'],
  ['factorial 1e400', '', '"1e400" is too large: the limit is 1,000,000'],
  ['factorial', '\nabc\n', 'line 2: "abc"'],
  ['factorial', '[]', 'empty'],
]);
asks([['factorial', ['-3', '6'], '720\n']]);
