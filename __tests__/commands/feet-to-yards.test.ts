import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['feet-to-yards 9 10 -1.5', '', '3\n3.33333333333333\n-0.5\n'],
  ['converter 20 --decimals 2', '', '6.67\n'],
  [
    'feet-to-yards',
    "Lengths\n9ft\n9 FEET, 9'\n1 foot\n5,280 ft 3 ft",
    '3\n3\n3\n0.333333333333333\n1760\n1\n',
  ],
  ['feet-to-yards --column depth', 'site,depth\nA,9 ft\nB,"3,000"', '3\n1000\n'],
]);
printsJson([['feet-to-yards 1.50', '', [{ feet: '1.5', yards: '0.5' }]]]);
refuses([
  ['feet-to-yards ten', '', '"ten"'],
  ["feet-to-yards 5'6", '', `"5'6"`],
  ['feet-to-yards 9 --decimals -1', '', '--decimals'],
]);
asks([['feet-to-yards', ['ten', '9 feet'], '3\n']]);
