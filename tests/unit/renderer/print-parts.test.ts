import { expect, test } from 'vitest';
import { contentsOf, countParts } from '@renderer/features/in-store/paper/orders/print-parts';

test('10,000 orders print in parts that hold each slip once, under one pick list', () => {
  const orderItems = [{ quantity: 1, refundedQuantity: 0 }];
  const all = Array.from({ length: 10_000 }, (_, number) => ({
    order: { number, fulfilmentStatus: number === 7 ? 'cancelled' : 'open', orderItems },
    now: orderItems,
    follows: [],
  }));
  const kind = 'pickListAndSlips';

  const parts = Array.from({ length: countParts(kind, all.length) }, (_, index) =>
    contentsOf(kind, all, index + 1),
  );

  expect(parts.flatMap((part) => part.packings)).toEqual(all.toSpliced(7, 1));
  expect(parts.map((part) => part.picked.length).filter(Boolean)).toEqual([9999]);
  expect([parts.length, countParts('pickList', all.length)]).toEqual([10, 1]);
});
