import { expect, test } from '@jest/globals';
import { makeInitials, parseGame, parseAnswer } from '../../../src/lib/rps/notation.js';

test.each([
  ['rock', 'R'],
  ['SCISSORS', 'S'],
  ['scissor', 'S'],
  ['rp quit lizard', 'RP'],
  ['RPSR', 'RPSR'],
  ['r p\ts', 'RPS'],
  ['Rock, paper;\u00a0ss', 'RPSS'],
])('%j is %s', (text, throws) => {
  expect(makeInitials(parseAnswer(text).throws)).toBe(throws);
});

test.each(['lizard', 'rocks', 'RPX', ',', 'ſ', '1'])('%j is not a throw', (text) => {
  expect(() => parseAnswer(text)).toThrow(`"${text}" is not a throw: use rock, paper, scissors`);
});

test.each(['RPS\tPPR', ' rps  ppr '])('%j is a game', (line) => {
  expect(parseGame(line)).toEqual({
    player: Uint8Array.of(0, 1, 2),
    opponent: Uint8Array.of(1, 1, 0),
  });
});

test.each([
  ['RPS', '"RPS" is not a game'],
  ['R\tP\tS', 'is not a game'],
  ['RPS\tR', 'has 3 throws against 1'],
  ['RPS\tRXS', '"X" in round 2 is not a throw'],
  ['R✊\tRR', '"✊" in round 2 is not a throw'],
])('%j is refused', (line, message) => {
  expect(() => parseGame(line)).toThrow(message);
});
