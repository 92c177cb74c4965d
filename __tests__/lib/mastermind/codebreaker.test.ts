import { expect, test } from '@jest/globals';
import { drawSecret, mastermindHint } from '../../../src/lib/exercises/mastermind.js';
import { breakCode, nextGuess } from '../../../src/lib/mastermind/codebreaker.js';
import { CODE_TEXTS } from '../../../src/lib/mastermind/codes.js';
import { seededRandom } from '../../../src/lib/random.js';

function followHints(secret, opening) {
  const clues = [];
  while (clues.at(-1)?.guess !== secret && clues.length < 12) {
    const guess = opening[clues.length] ?? nextGuess(clues);
    clues.push({ guess, hint: mastermindHint(secret, guess) });
  }
  return clues.map(({ guess }) => guess);
}

// 26,274 is the proven optimum (Tanaka, 1996): no strategy for this game takes fewer guesses.
test('all 5,040 secrets take 26,274 guesses, and none takes more than 7', () => {
  const games = CODE_TEXTS.map(breakCode);
  expect(new Set(games.map((guesses) => guesses.at(-1))).size).toBe(5040);
  expect(games.map((guesses) => guesses.at(-1))).toEqual(CODE_TEXTS);
  expect(games.flat().length).toBe(26_274);
  expect(Math.max(...games.map((guesses) => guesses.length))).toBe(7);
});

test('a guess depends on the earlier hints alone, never on the secret', () => {
  const guessAfter = new Map();
  const peeks = CODE_TEXTS.filter((secret) => {
    let hints = '';
    return breakCode(secret).some((guess) => {
      if (!guessAfter.has(hints)) guessAfter.set(hints, guess);
      const differs = guessAfter.get(hints) !== guess;
      hints += JSON.stringify(mastermindHint(secret, guess));
      return differs;
    });
  });
  expect(peeks).toEqual([]);
});

test('hints followed from the start are the optimal game', () => {
  for (const secret of CODE_TEXTS.filter((_, index) => index % 37 === 0)) {
    expect(followHints(secret, [])).toEqual(breakCode(secret));
  }
});

test('hints stay optimal after any first guess', () => {
  const total = (games) => games.flat().length;
  const sharingNoDigit = (guess) => CODE_TEXTS.filter((code) => !code.match(`[${guess}]`));
  expect(total(sharingNoDigit('9471').map((secret) => followHints(secret, ['9471'])))).toBe(
    total(sharingNoDigit('0123').map(breakCode)),
  );
});

test('a repeated guess does not change the advice', () => {
  expect(followHints('5820', ['9471', '9471']).slice(1)).toEqual(followHints('5820', ['9471']));
});

test("hints finish a game within six guesses of a player's own", () => {
  const random = seededRandom(1);
  for (let game = 0; game < 9; game++) {
    const opening = Array.from({ length: 2 + (game % 3) }, () => drawSecret(random));
    const secret = drawSecret(random);
    expect(followHints(secret, opening).slice(0, opening.length + 6)).toContain(secret);
  }
});

test('the last secret left is the advice', () => {
  const guesses = ['0123', '4567', '8901', '2345', '6789', '1357', '1294'];
  const clues = guesses.map((guess) => ({ guess, hint: mastermindHint('1492', guess) }));
  expect(nextGuess(clues)).toBe('1492');
});
