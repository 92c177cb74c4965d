import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  [
    'prime 2 9 -7 1e3 1,009',
    '',
    '2 is prime\n9 is not prime\n-7 is not prime\n1000 is not prime\n1009 is prime\n',
  ],
  [
    'prime',
    '2\n007\n0\n1,009\n2,3,5\n',
    '2 is prime\n7 is prime\n0 is not prime\n1009 is prime\n2 is prime\n3 is prime\n5 is prime\n',
  ],
  ['prime --quiet', '7\n11\n', '', 0],
  ['prime --quiet', '7\n9\n11\n', '', 1],
  ['prime --quiet x 9', '', '', 2],
]);
printsJson([
  [
    'prime',
    `2\n9\n18446744073709551557\n${2n ** 89n - 1n}\n${2n ** 89n}`,
    [
      { n: '2', prime: true, proven: true },
      { n: '9', prime: false, proven: true },
      { n: '18446744073709551557', prime: true, proven: true },
      { n: '618970019642690137449562111', prime: true, proven: false },
      { n: '618970019642690137449562112', prime: false, proven: true },
    ],
  ],
]);
refuses([
  ['prime 2.5', '', 'whole number'],
  ['prime 7 --column a', '', 'standard input'],
]);
asks([['prime', ['seven', '7'], '7 is prime\n']]);
