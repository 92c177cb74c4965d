import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dedupe } from '../../../src/lib/exercises/dedupe.js';
import { holds } from '../../support/property.js';

test('it keeps each item where it first occurs', () => {
  holds(
    fc.property(fc.array(fc.nat(9)), (items) => {
      expect(dedupe(items)).toEqual(items.filter((item, index) => items.indexOf(item) === index));
    }),
  );
});

test('items with the same key are the same', () => {
  expect(dedupe(['Ann', 'ANN', 'bo'], (name) => name.toLowerCase())).toEqual(['Ann', 'bo']);
});
