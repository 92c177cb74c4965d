import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { reverseText } from '../../../src/lib/exercises/reverse.js';
import { holds } from '../../support/property.js';

const CHARACTERS = ['a', ' ', 'e\u0301', '🇸🇪', '👩‍👩‍👧', '👍🏽', '각', '1️⃣', 'क्षि'];

test('characters stay whole, and come in the opposite order', () => {
  holds(
    fc.property(fc.array(fc.constantFrom(...CHARACTERS)), (characters) => {
      expect(reverseText(characters.join(''))).toBe(characters.toReversed().join(''));
    }),
  );
});
