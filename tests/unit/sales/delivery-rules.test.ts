import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chargeFor } from '@server/sales/delivery/rates';
import { slotsAhead } from '@server/sales/delivery/schedule';
import { priceOrder, taxElsewhere, toRate } from '@shared/money/pricing';
import { isoDateTime } from '@shared/time/dates';
import { HOUR_MS } from '@shared/time/durations';

const SEED = { seed: 14, numRuns: 300 };

test('the lightest rate that carries a cart is charged, in whatever order the rates are listed', () => {
  const bounds = fc.uniqueArray(fc.option(fc.nat(20)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(bounds, fc.nat(22), (upTo, grams) => {
      const rates = upTo.map((upToGrams) => ({
        upToGrams,
        upToValue: null,
        price: upToGrams ?? 99,
      }));
      const method = { name: 'Post', kind: 'ship', rates, minimumOrder: null };
      const charge = chargeFor(method, { grams, value: 1, currency: 'JPY' });
      const carrying = rates.map(({ price }) => price).filter((bound) => bound >= grams);
      if (carrying.length > 0) expect(charge).toBe(Math.min(...carrying));
      else expect(charge).toMatchObject({ key: expect.stringContaining('weighs') });
    }),
    SEED,
  );
});

describe('for any price that includes tax, sold at another rate', () => {
  const rate = fc.constantFrom(0, 5.5, 7, 8.875, 19, 27, 100).map(toRate);
  const rules = { taxRate: 0, pricesIncludeTax: true, shippingPrice: 0, freeShippingAbove: null };
  const forAnyPrice = (check) =>
    fc.assert(fc.property(fc.integer({ min: 1, max: 1e9 }), rate, rate, check), SEED);

  test('the shop earns the same, to a cent', () =>
    forAnyPrice((unitPrice, taxRate, own) => {
      const atHome = [{ unitPrice, quantity: 1, taxRate }];
      const netOf = (lines) => priceOrder(lines, rules).lines[0].net;
      expect(
        Math.abs(netOf(taxElsewhere(atHome, rules, () => own)) - netOf(atHome)),
      ).toBeLessThanOrEqual(1);
    }));

  test('the same rate changes nothing', () =>
    forAnyPrice((unitPrice, taxRate) => {
      const atHome = [{ unitPrice, quantity: 1, taxRate }];
      expect(taxElsewhere(atHome, rules, (home) => home)).toEqual(atHome);
    }));
});

describe('slots', () => {
  const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
  function slotsAt(now: string, times: string[][], fields = {}, weekdays = EVERY_DAY) {
    const slots = times.map(([from, to]) => ({ weekdays, from, to, capacity: null }));
    const schedule = { slots, leadMinutes: 0, daysAhead: 2, closedDates: [], ...fields };
    return slotsAhead(schedule, Date.parse(now), 'Europe/Berlin').map(({ start, end }) => [
      isoDateTime(start, 'Europe/Berlin'),
      (end - start) / HOUR_MS,
    ]);
  }

  test.each(['2027-03-27', '2027-10-30'])(
    "keep the shop's hours when the clocks change after %s",
    (day) => {
      const slots = slotsAt(`${day}T00:00Z`, [['09:00', '12:00']]);
      expect(slots.map(([start, hours]) => [start.slice(11), hours])).toEqual(
        Array(3).fill(['09:00', 3]),
      );
    },
  );

  test('lose the hour that summer time skips, and never overlap', () => {
    const night = [
      ['01:00', '02:15'],
      ['02:15', '02:45'],
      ['02:45', '04:00'],
    ];
    expect(slotsAt('2027-03-27T20:00Z', night, { daysAhead: 1 })).toEqual([
      ['2027-03-28 01:00', 1],
      ['2027-03-28 03:00', 1],
    ]);
  });

  test('are offered until their lead time, on their weekdays, and not on closed dates', () => {
    const terms = { leadMinutes: 120, daysAhead: 8, closedDates: ['2027-01-05'] };
    const startsAt = (now) =>
      slotsAt(now, [['09:00', '12:00']], terms, [1, 2]).map(([start]) => start.slice(5, 10));
    expect(startsAt('2027-01-04T06:00Z')).toEqual(['01-04', '01-11', '01-12']);
    expect(startsAt('2027-01-04T06:01Z')).toEqual(['01-11', '01-12']);
  });
});
