import fc from 'fast-check';
import { expect, test } from 'vitest';
import { promisedDay } from '@shared/catalogue/backorders';
import { formatWeight, fromGrams, toGrams, WEIGHT_UNITS } from '@shared/catalogue/weights';

test('a weight that is shown in any unit and saved again stays the same', () => {
  const grams = fc.integer({ min: 0, max: 10_000_000 });
  fc.assert(
    fc.property(grams, fc.constantFrom(...WEIGHT_UNITS), (weight, unit) => {
      expect(toGrams(fromGrams(weight, unit), unit)).toBe(weight);
    }),
    { seed: 14 },
  );
});

test("a weight is worded in the units of the shop's country", () => {
  expect([250, 1250].map((grams) => formatWeight(grams, 'DE'))).toEqual(['250 g', '1.25 kg']);
  expect([227, 454].map((grams) => formatWeight(grams, 'US'))).toEqual(['8 oz', '1 lb']);
});

test('an expected date is promised up to its own day', () => {
  expect(promisedDay('2026-03-01', '2026-03-01')).toBe('2026-03-01');
  expect(promisedDay('2026-03-01', '2026-03-02')).toBeNull();
});
