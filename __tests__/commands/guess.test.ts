import { asks, prints, printsJson, refuses } from '../support/tables.js';

const WELCOME =
  'Welcome to the Guessing Game!\nI picked a number between 1 and 50. Try and guess!\n';
const LUCKY = `${WELCOME}Congratulations. You figured it out in 1 try.\nThat was lucky!\n`;

prints([
  [
    'guess --secret 37',
    '25\n40\n37\n',
    `${WELCOME}Your guess is very cold (too low)\nYour guess is very warm (too high)\nCongratulations. You figured it out in 3 tries.\nThat was amazing!\n`,
  ],
  ['guess --secret 5', 'abc\n51\n\n4.5\n5\n', LUCKY],
  ['guess --secret 5', '', WELCOME, 2],
]);
printsJson([['guess --secret 5', '9\n5', [{ secret: 5, guesses: [9, 5], tries: 2 }]]]);
refuses([['guess --secret 51', '', '1 to 50']]);
asks([['guess --secret 5', ['0', '5'], LUCKY]]);
