import { expect, test } from '@jest/globals';
import { rpsOutcome, THROWS } from '../../../src/lib/exercises/rps.js';
import { bestReply, MOVES, payoff } from '../../../src/lib/rps/moves.js';

test("the arithmetic agrees with the exercise's rule on all nine rounds", () => {
  for (const move of MOVES) {
    for (const against of MOVES) {
      const outcome = rpsOutcome(THROWS[move], THROWS[against]);
      expect(payoff(move, against)).toBe({ win: 1, draw: 0, lose: -1 }[outcome]);
    }
  }
});

test('the best reply counts losses as well as wins', () => {
  expect(THROWS[bestReply(0.8, 0.1, 0.1)]).toBe('paper');
  expect(THROWS[bestReply(0.5, 0.1, 0.4)]).toBe('rock');
});
