import { expect, test } from 'vitest';
import { startParcelShop } from '../../../support/sales/parcel-shop';
import { units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';

const pay = (shop, amount: number) =>
  bodyOf(shop.admin.post(`/api/orders/${shop.order._id}/payments`, { amount }));

const salesOf = async ({ admin }) =>
  (await bodyOf(admin.get('/api/orders/summary'))).orders[0].totalSales;

test('the rest of an unpaid order comes off what it owes and goes back in stock, until that is undone', async () => {
  const shop = await startParcelShop();
  const order = await shop.ship(shop.order, 1);
  expect((await shop.cancel(order, shop.customer)).body.message).toBe(
    'Order 1002 is partly shipped. Please ask the shop to cancel the rest.',
  );

  const cancelled = await bodyOf(shop.cancel(order));

  expect(cancelled.order).toMatchObject({
    fulfilmentStatus: 'shipped',
    totalPrice: 44.5,
    cancelledPrice: 23,
    cancelledTax: 3,
    balance: 21.5,
    orderItems: [{ quantity: 3, shippedQuantity: 1, cancelledQuantity: 2, quantityToShip: 0 }],
  });
  expect(await shop.stockOf(shop.cup)).toBe(9);

  await shop.undo(cancelled);
  expect(await shop.reload(order)).toEqual(order);
  expect(await shop.stockOf(shop.cup)).toBe(7);

  await shop.bulk('cancel', [order]);
  expect((await shop.payInCash(order)).payments).toMatchObject([{ amount: 21.5 }]);
  expect(await salesOf(shop)).toBe(21.5);
  expect((await bodyOf(shop.refund(order))).refund.amount).toBe(21.5);
});

test('the rest of a paid order is refunded without its shipping, by those who may', async () => {
  const shop = await startParcelShop();
  const order = await shop.ship(await shop.payInCash(shop.order), 1);
  expect((await shop.cancel(order, await shop.addStaff(20))).body.code).toBe('over_refund_limit');
  expect(await shop.bulk('cancel', [order], { dryRun: true })).toMatchObject({
    refundPrice: 23,
    warnings: ['A part of order 1002 has left. Only the rest is cancelled.'],
  });

  expect(await bodyOf(shop.cancel(order))).toMatchObject({
    refund: { amount: 23, shippingAmount: 0, lines: [{ quantity: 2 }] },
    order: { fulfilmentStatus: 'shipped', paymentStatus: 'partly_refunded' },
  });
  expect(await shop.stockOf(shop.cup)).toBe(9);
  expect((await shop.cancel(order)).body.message).toBe('Order 1002 is already shipped');
});

test.each([
  [
    'is too small stays, and less is left to pay',
    20,
    { paymentStatus: 'partly_paid', balance: 1.5 },
    0,
  ],
  ['is just enough pays for the order', 21.5, { paymentStatus: 'paid', balance: 0 }, 21.5],
  [
    'is too large pays for it, and what is over goes back',
    30,
    { paymentStatus: 'partly_refunded', balance: 0, refundedPrice: 8.5 },
    21.5,
  ],
])('when the rest is cancelled, a deposit that %s', async (_name, deposit, outcome, sales) => {
  const shop = await startParcelShop();
  await pay(shop, deposit);
  const order = await shop.ship(shop.order, 1);

  const cancelled = await bodyOf(shop.cancel(order));

  expect(cancelled.order).toMatchObject({ fulfilmentStatus: 'shipped', ...outcome });
  expect(cancelled.batchId !== undefined).toBe(sales === 0);
  expect([await shop.stockOf(shop.cup), await salesOf(shop)]).toEqual([9, sales]);
  if (sales > 0) expect((await bodyOf(shop.refund(order))).refund.amount).toBe(21.5);
});

test('each of two cancellations of one order is undone by itself', async () => {
  const shop = await startParcelShop({ countInStock: 1, allowsBackorder: true });
  const order = await shop.ship(shop.order, 1);
  const rest = await bodyOf(shop.cancel(order));
  const calledOff = await bodyOf(shop.callOff(order));

  const whole = await bodyOf(shop.cancel(order));
  expect(whole.order).toMatchObject({ fulfilmentStatus: 'cancelled', balance: 0 });
  expect(await shop.stockOf(shop.cup)).toBe(1);

  await shop.undo(whole);
  expect(await shop.reload(order)).toMatchObject({
    balance: 21.5,
    orderItems: [{ quantityToShip: 1, cancelledQuantity: 2 }],
  });
  await shop.undo(calledOff);
  await shop.undo(rest);
  expect(await shop.reload(order)).toEqual(order);
});

test('a refund takes the units that have not left first', async () => {
  const shop = await startParcelShop();
  const order = await shop.ship(await shop.payInCash(shop.order), 1);
  const refundOne = async () =>
    (await bodyOf(shop.refund(order, units(0, 1, { restock: true })))).order;

  expect(await refundOne()).toMatchObject({
    fulfilmentStatus: 'partly_shipped',
    orderItems: [{ shippedQuantity: 1, quantityToShip: 1 }],
  });
  expect((await refundOne()).fulfilmentStatus).toBe('shipped');
  expect(await shop.room.levelOf(shop.cup)).toMatchObject({ onHand: 9, countInStock: 9 });
});

test('while PayPal holds the refund of a backorder no stock appears, and a refusal brings the rest back', async () => {
  const shop = await startParcelShop({ countInStock: 1, allowsBackorder: true });
  const order = await shop.ship(await shop.payByPayPal(shop.order), 1);
  shop.paypal.refunds.outcome = { status: 'PENDING' };
  const { batchId } = await shop.bulk('cancel', [order]);
  const follow = () => bodyOf(shop.admin.get(`/api/orders/bulk/${batchId}/refunds`));
  await shop.settleAfter(1);

  expect((await follow()).waiting).toEqual([order._id]);
  await shop.room.receive(shop.cup, 1);
  expect(await shop.room.levelOf(shop.cup)).toMatchObject({ onHand: 1, countInStock: 0 });

  shop.paypal.refunds.paidOut[0].status = 'FAILED';
  await shop.settleAfter(16);
  expect((await follow()).skipped).toHaveLength(1);
  expect(await shop.reload(order)).toMatchObject({
    fulfilmentStatus: 'partly_shipped',
    orderItems: [{ quantityToShip: 2, missingQuantity: 1 }],
  });
});

test('a whole refund made at PayPal puts back in stock what had not left, and only that', async () => {
  const shop = await startParcelShop();
  const order = await shop.ship(await shop.payByPayPal(shop.order), 1);

  shop.paypal.refunds.makeByHand(shop.paypal.ledger.charges[0].id, '44.50');
  await shop.noticeAfter(16);

  expect(await shop.reload(order)).toMatchObject({
    paymentStatus: 'refunded',
    fulfilmentStatus: 'shipped',
  });
  expect(await shop.stockOf(shop.cup)).toBe(9);
});
