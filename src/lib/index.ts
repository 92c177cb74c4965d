/** The package's public functions, one for each exercise. What is exported here stays. */
export { type Ages, calculateAges } from './exercises/age.js';
export { average, type Averages } from './exercises/average.js';
export { type BoardSize, type Connect4Result, connect4Result } from './exercises/connect4.js';
export { type Deal, setUpDeal } from './exercises/deal.js';
export { dedupe } from './exercises/dedupe.js';
export { issueLicence, type Licence } from './exercises/dmv.js';
export { type Fortune, shakeEightBall } from './exercises/eight-ball.js';
export { factorial } from './exercises/factorial.js';
export { feetToYards } from './exercises/feet-to-yards.js';
export { fibonacci } from './exercises/fibonacci.js';
export { type GuessHint, guessHint } from './exercises/guess.js';
export { countLetters, type LetterCount } from './exercises/letters.js';
export { type Hint, mastermindHint } from './exercises/mastermind.js';
export { pigLatin } from './exercises/pig-latin.js';
export { isPrime } from './exercises/prime.js';
export { reverseText } from './exercises/reverse.js';
export { type Outcome, rpsOutcome, type Throw } from './exercises/rps.js';
export { checkUsername, type UsernameVerdict } from './exercises/username.js';
export { type HandName, nameHand } from './exercises/yatzee.js';

// What the functions above take and throw.
export type { CalendarDate } from './calendar.js';
export { InputError } from './errors.js';
export { type Random, seededRandom } from './random.js';
