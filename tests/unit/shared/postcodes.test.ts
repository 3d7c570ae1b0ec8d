import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPostcodePattern, matchPostcode } from '@shared/delivery/postcodes';

const holds = (pattern: string, postcode: string) => matchPostcode([pattern], postcode) > 0;

test.each([
  ['10115', ['10115', ' 10 115', 'D-10115', '10115-1234', '101151234'], ['1011', '101150', '']],
  ['25849', ['25849.', 'DE25849', 'D 25849', '25849 Pellworm', '25849Pellworm'], ['258490']],
  ['101*', ['10115', '101', 'DE 10115'], ['10', '20101']],
  ['ZE1', ['ZE1 0AA.', 'ZE1 0AA Lerwick'], ['ZE2 9AA']],
  ['PA67', ['PA67 6AB', 'pa676ab'], ['PA6 7AB', 'PA67AB']],
  ['PA6', ['PA6 7AB', 'pa67ab'], ['PA67 6AB']],
  ['E1', ['E1 6AN', 'e16an'], ['E14 5AB', 'E1W 1AA']],
  ['E', ['E1 6AN', 'E14 5AB'], ['EC1A 1BB']],
  ['PA6 7*', ['PA6 7AB', 'pa67ab'], ['PA67 6AB']],
  ['SW1A 1AA', ['sw1a1aa'], ['SW1A 1AB']],
  ['K1A', ['K1A 0B1', 'k1a0b1'], ['K1B 0B1']],
  ['1012', ['1012 AB', '1012ab'], ['10123']],
  ['D02', ['D02 X285'], ['D20 X285']],
  ['A65', ['A65 F4E2', 'A65 HKYT'], ['A66 F4E2']],
  ['00-950', ['00950', '00-950'], ['00-951']],
])('%s holds %j, but not %j', (pattern, inside, outside) => {
  expect(isPostcodePattern(pattern)).toBe(true);
  expect([...inside, ...outside].filter((postcode) => holds(pattern, postcode))).toEqual(inside);
});

test('what is no pattern is not taken for one', () => {
  const typed = ['*', '1*5', '*15', '10**', '10115-10119', '10115 10117', '1,2', '10?', 'Berlin'];
  expect(typed.filter(isPostcodePattern)).toEqual([]);
});

const outward = fc.stringMatching(/^[A-C]{1,2}[1-3][1-3A]?$/);
const inward = fc.stringMatching(/^[1-3][A-C]{2}$/);

test('a British postcode is in its own area and no other, however it is typed', () => {
  const space = fc.constantFrom('', ' ', '  ');
  fc.assert(
    fc.property(outward, inward, outward, space, (area, rest, other, gap) => {
      const typed = `${area}${gap}${rest}`.toLowerCase();
      expect([holds(area, typed), holds(`${area} ${rest}`, typed)]).toEqual([true, true]);
      expect(holds(other, typed)).toBe(other === area);
    }),
    { seed: 14, numRuns: 500 },
  );
});

test('a longer prefix is a closer match', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^\d{5}$/),
      fc.integer({ min: 1, max: 5 }),
      (postcode, length) => {
        const prefixes = [1, length].map((end) => `${postcode.slice(0, end)}*`);
        expect(matchPostcode(prefixes, postcode)).toBe(length);
      },
    ),
    { seed: 14 },
  );
});
