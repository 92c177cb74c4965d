import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['pig-latin Python is fun', '', 'ythonpay siay unfay\n'],
  ['pyg-latin', 'apple \t pie\n\nr2d2\nI\n', 'ppleaay iepay\niay\n', 2],
  ['pig-latin --text', '  Hello,\n\nworld!', '  ellohay,\n\norldway!\n'],
]);
printsJson([['pig-latin Python', '', [{ input: 'Python', output: 'ythonpay' }]]]);
refuses([
  ['pig-latin ok r2d2', '', '"r2d2" is not a word'],
  ['pig-latin --text', '', 'empty'],
]);
asks([['pig-latin', ['123', 'Python'], 'ythonpay\n']]);
