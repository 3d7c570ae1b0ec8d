import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { priceOrder, toRate } from '@shared/pricing';

const rules = { taxRate: toRate(15), shippingPrice: 1000, freeShippingAbove: 20_000 };
const priceOf = (...prices) =>
  priceOrder(
    prices.map((unitPrice) => ({ unitPrice, quantity: 1 })),
    rules,
  );
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

test('shipping is free above 200, not at 200, and an empty cart costs nothing', () => {
  expect([priceOf(20_000).shippingPrice, priceOf(20_001).shippingPrice]).toEqual([1000, 0]);
  expect(priceOf().totalPrice).toBe(0);
});

test('three lines of 0.10 carry 0.05 of tax between them, not 0.06', () => {
  expect(priceOf(10, 10, 10).lines.map((line) => line.tax)).toEqual([2, 2, 1]);
});

test('half a cent of tax goes up, where floats would round it down', () => {
  expect(Math.round(4.1 * 0.15 * 100)).toBe(61);
  expect(priceOf(410).taxPrice).toBe(62);
});

describe('for any cart', () => {
  const line = fc.record({
    unitPrice: fc.integer({ min: 1, max: 10_000_000 }),
    quantity: fc.integer({ min: 1, max: 50 }),
    taxRate: fc.constantFrom(undefined, 0, toRate(7), toRate(8.875), toRate(100)),
  });
  const forAnyCart = (check) =>
    fc.assert(
      fc.property(fc.array(line, { maxLength: 30 }), (cart) =>
        check(priceOrder(cart, rules), cart),
      ),
      { seed: 15, numRuns: 500 },
    );

  test('the parts add up to the total', () =>
    forAnyCart(({ lines, itemsPrice, shippingPrice, taxPrice, totalPrice }, cart) => {
      expect(itemsPrice).toBe(sum(cart.map((one) => one.unitPrice * one.quantity)));
      expect(taxPrice).toBe(sum(lines.map((one) => one.tax)));
      expect(totalPrice).toBe(itemsPrice + shippingPrice + taxPrice);
    }));

  test('tax is rounded half up, once for each rate', () =>
    forAnyCart(({ lines }) => {
      for (const rate of new Set(lines.map((one) => one.taxRate))) {
        const group = lines.filter((one) => one.taxRate === rate);
        const exact = BigInt(sum(group.map((one) => one.unitPrice * one.quantity))) * BigInt(rate);
        expect(BigInt(sum(group.map((one) => one.tax)))).toBe((exact + 500_000n) / 1_000_000n);
      }
    }));

  test("each line's share is whole, and less than a cent from its exact tax", () =>
    forAnyCart(({ lines }) => {
      for (const { unitPrice, quantity, taxRate, tax } of lines) {
        expect(Number.isInteger(tax)).toBe(true);
        expect(Math.abs(tax - (unitPrice * quantity * taxRate) / 1e6)).toBeLessThan(1);
      }
    }));
});
