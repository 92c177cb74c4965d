import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Throws } from '../../../src/lib/rps/history.js';
import { Matcher } from '../../../src/lib/rps/matcher.js';

function nearestLongestMatch(items, reach) {
  const lengths = [0];
  for (let distance = 1; distance <= reach; distance++) {
    let length = 0;
    while (
      distance + length < items.length &&
      items.at(-1 - length) === items.at(-1 - length - distance)
    )
      length++;
    lengths.push(length);
  }
  return lengths.indexOf(Math.max(...lengths));
}

test('it finds what a plain search finds', () => {
  const games = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(games, (rounds) => {
      const seat = { own: new Throws(), other: new Throws() };
      const matcher = new Matcher();
      for (const [own, other] of rounds) {
        seat.own.add(own);
        seat.other.add(other);
        matcher.update(seat);
      }
      const views = [([own]) => own, ([, other]) => other, String].map((view) => rounds.map(view));
      expect([...matcher.distances]).toEqual(
        [5, 20, 100, 1023].flatMap((reach) =>
          views.map((view) => nearestLongestMatch(view, reach)),
        ),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
