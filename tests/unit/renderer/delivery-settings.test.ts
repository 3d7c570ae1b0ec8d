import { expect, test } from 'vitest';
import { newMethod } from '@renderer/features/admin/delivery/methods/method-values';
import { sumUpMethod } from '@renderer/features/admin/delivery/methods/word-method';
import { findSurprises } from '@renderer/features/admin/delivery/overview/find-surprises';
import { splitList } from '@renderer/features/admin/delivery/zones/split-list';
import { EU_COUNTRIES, wordArea } from '@renderer/entities/delivery/word-zone';

const rate = (price: number, upToGrams = null) => ({ price, upToGrams, upToValue: null });
const zone = (name: string, fields = {}) => ({
  ...{ _id: name, name, countries: [], regions: [], postcodes: [], isElsewhere: false, tax: null },
  ...fields,
});
const shipping = ({ _id }, price: number, fields = {}) => ({
  ...newMethod('ship', null, _id),
  ...{ _id, rates: [rate(price)], ...fields },
});

test('a pasted list of postcodes is split, and no postcode is cut in two', () => {
  expect(splitList('10115 10117 102*\r\n10119\t10115;, SW1A  1AA, 114 55, 1012 AB\n')).toEqual([
    ...['10115', '10117', '102*', '10119'],
    ...['SW1A 1AA', '114 55', '1012 AB'],
  ]);
});

test('a zone is told in a few words', () => {
  const where = (fields) => wordArea(zone('', fields));
  expect(where({})).toBe('Everywhere');
  expect(where({ isElsewhere: true })).toBe('Everywhere else');
  expect(where({ countries: [...EU_COUNTRIES, 'CH'] })).toBe('European Union, Switzerland');
  expect(where({ countries: EU_COUNTRIES.filter((code) => code !== 'DE') })).toBe(
    'The EU without Germany',
  );
  expect(where({ countries: ['US'], regions: ['US-CA'] })).toBe('United States: California');
  expect(where({ postcodes: ['1', '2', '3', '4', '5', '6'] })).toBe('1, 2, 3, 4 and 2 more');
});

test("a method is summed up in one line, in the weights of the shop's country", () => {
  const method = shipping(zone('A'), 0, {
    rates: [rate(4.9, 907), rate(9)],
    freeAbove: 100,
    time: '2 days',
  });
  expect(sumUpMethod(method, { currency: 'USD', country: 'US' })).toBe(
    '$4.90 up to 2 lb, otherwise $9.00 · free above $100.00 · 2 days',
  );
});

test('the owner is told when a wider zone undercuts a narrower one', () => {
  const [world, germany] = [zone('World'), zone('Germany', { countries: ['DE'] })];
  const islands = zone('Islands', { countries: ['DE'], postcodes: ['18565'] });
  const surprises = (methods, zones = [world, germany, islands]) =>
    findSurprises(methods, zones, { unweighed: 0, home: null });

  expect(surprises([shipping(world, 20), shipping(germany, 5)])).toEqual([]);
  expect(surprises([shipping(germany, 5), shipping(islands, 15)])).toEqual([
    expect.stringContaining('of the zone "Germany" is offered in "Islands" too'),
  ]);
  const freeAbroad = shipping(world, 20, { freeAbove: 200 });
  expect(surprises([freeAbroad, shipping(germany, 5)])).toHaveLength(1);
  expect(surprises([{ ...freeAbroad, isOffered: false }, shipping(germany, 5)])).toEqual([]);
  expect(
    surprises([freeAbroad, shipping(germany, 5)], [{ ...world, isElsewhere: true }, germany]),
  ).toEqual([]);
});

test('the owner is told of products with no weight where weight counts, and of having no method', () => {
  const world = zone('World');
  const byWeight = shipping(world, 0, { rates: [rate(5, 2000)] });
  expect(findSurprises([shipping(world, 5)], [world], { unweighed: 3, home: null })).toEqual([]);
  expect(findSurprises([byWeight], [world], { unweighed: 0, home: null })).toEqual([]);
  expect(findSurprises([byWeight], [world], { unweighed: 3, home: null })[0]).toContain(
    '3 products have no weight',
  );
  expect(findSurprises([], [world], { unweighed: 0, home: null })[0]).toContain(
    'nobody can order online',
  );
});

test("the owner is told when a zone's tax would apply in their own country", () => {
  const tax = { kind: 'own', rates: [{ home: 19, own: 20 }] };
  const union = zone('EU', { countries: EU_COUNTRIES, tax });
  const germany = zone('Germany', { countries: ['DE'], tax: { kind: 'home' } });
  const surprises = (zones, home) =>
    findSurprises([shipping(union, 9)], zones, { unweighed: 0, home });
  expect(surprises([union], 'DE')[0]).toContain('take Germany out of it');
  expect(surprises([union, germany], 'DE')).toEqual([]);
  expect(surprises([union], 'CH')).toEqual([]);
});

test('an owner in the EU is told when other members would be exports', () => {
  const world = zone('World', { tax: { kind: 'export' } });
  const union = zone('EU', { countries: EU_COUNTRIES });
  const surprises = (zones, home = 'DE') =>
    findSurprises(
      zones.map((one) => shipping(one, 9)),
      zones,
      { unweighed: 0, home },
    );
  expect(surprises([world, union])).toEqual([expect.stringContaining('no tax in Austria')]);
  expect(surprises([world, union], 'CH')).toEqual([]);
  expect(surprises([world, { ...union, tax: { kind: 'home' } }])).toEqual([]);
  expect(surprises([{ ...world, isElsewhere: true }, union])).toEqual([]);
});
