import { expect, test } from 'vitest';
import { faultsIn } from '../../../support/sales/order-rules';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf } from '../../../support/server/test-shop';

/** A delivered order that was paid in cash, with a line for each `[price, quantity]`. */
async function startWithSale(lines, settings = {}) {
  const shop = await startRefundShop({ settings });
  const products = [];
  for (const [price] of lines) {
    products.push(await shop.addProduct({ name: `Item ${products.length}`, price }));
  }
  const newOrder = orderOf(...lines.map(([, quantity], index) => [products[index], quantity]));
  const { order } = await bodyOf(shop.customer.post('/api/orders', newOrder));
  await shop.payInCash(order);
  await shop.bulk('deliver', [order]);
  return { ...shop, order, products };
}

test('a refund by line tells its amount first, restocks if asked, and lowers the takings', async () => {
  const shop = await startWithSale([[20, 3]], { taxRate: 10 });
  const { order, products, admin, customer } = shop;

  const quote = await shop.refund(order, units(0, 2, { shipping: true, dryRun: true }));
  expect(quote.body).toMatchObject({ amount: 54, taxAmount: 4, method: 'cash', obstacle: null });
  expect((await shop.reload(order)).refunds).toEqual([]);

  await shop.refund(order, units(0, 1, { reason: 'Cracked', method: 'terminal' }));
  expect(await shop.stockOf(products[0])).toBe(7);
  await shop.refund(order, units(0, 1, { restock: true, shipping: true }));
  expect(await shop.stockOf(products[0])).toBe(8);
  expect((await customer.get(`/api/orders/${order._id}`)).body).toMatchObject({
    paymentStatus: 'partly_refunded',
    refundedPrice: 54,
    orderItems: [{ refundedQuantity: 2 }],
    refunds: [
      { amount: 22, method: 'terminal', reason: 'Cracked', status: 'completed' },
      { amount: 32, shippingAmount: 10 },
    ],
  });
  expect((await admin.get('/api/orders/summary')).body.orders[0].totalSales).toBe(22);

  expect((await shop.refund(order)).body).toMatchObject({
    message: 'Refunded $22.00',
    order: { paymentStatus: 'refunded', fulfilmentStatus: 'delivered', isPaid: false },
  });
  expect((await admin.get('/api/orders/summary')).body.orders[0].totalSales).toBe(0);
  expect(await shop.refund(order)).toMatchObject(refusal('move_not_allowed', 'was refunded'));
  expect((await admin.get('/api/activity')).body[0].summary).toBe('Refunded $22.00 on order 1002');
});

test('of three different items, the cheapest cannot be refunded twice, nor can shipping', async () => {
  const { order, refund } = await startWithSale([
    [5, 1],
    [20, 2],
    [30, 1],
  ]);
  await bodyOf(refund(order, units(0, 1, { shipping: true })));

  const twice = { lines: [...units(1, 2).lines, ...units(1).lines] };
  expect(await refund(order, units(0))).toMatchObject(
    refusal('refund_exceeded', 'Item 0 is already'),
  );
  expect(await refund(order, twice)).toMatchObject(refusal('refund_exceeded', 'Only 2 of Item 1'));
  expect(await refund(order, { shipping: true })).toMatchObject(refusal('refund_exceeded'));
  expect(await refund(order, { method: 'paypal' })).toMatchObject(refusal('paypal_not_offered'));
  for (const unclear of [units(3), units(1, 0), units(1, 0.5), { lines: [] }, { sum: 1 }]) {
    expect((await refund(order, unclear)).status).toBe(400);
  }
});

test.each([
  [
    'three lines',
    [
      [0.1, 1],
      [0.1, 1],
      [0.1, 1],
    ],
    [0, 1, 2],
  ],
  ['three units of one line', [[0.1, 3]], [0, 0, 0]],
])('%s of 0.10 at 15% tax, refunded one by one, give back 0.05 of tax', async (_, lines, turns) => {
  const { order, refund } = await startWithSale(lines, { taxRate: 15 });
  let cents = 0;
  for (const position of turns) {
    cents += Math.round((await bodyOf(refund(order, units(position)))).refund.taxAmount * 100);
  }
  expect(cents).toBe(5);
});

test('many people refunding at once give back each unit once, and a repeat gets its answer', async () => {
  const { order, products, refund, reload, stockOf } = await startWithSale([[10, 3]]);
  const one = units(0, 1, { restock: true });

  const twins = await Promise.all([1, 2].map(() => refund(order, one, { key: 'a' })));
  const rush = await Promise.all([1, 2, 3, 4, 5].map(() => refund(order, one)));

  expect(rush.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409, 409]);
  expect(twins[1].body).toEqual(twins[0].body);
  expect((await refund(order, one, { key: 'a' })).body).toEqual(twins[0].body);
  expect(await refund(order, {}, { key: 'a' })).toMatchObject(refusal('idempotency_conflict'));
  expect([(await reload(order)).refundedPrice, await stockOf(products[0])]).toEqual([30, 10]);
});

test('selling 2 of 10, refunding them with restock and cancelling leaves 10', async () => {
  const shop = await startRefundShop();
  const product = await shop.addProduct();
  const order = await shop.payInCash(await shop.addOrder(product, { quantity: 2 }));

  const { body } = await shop.refund(order, units(0, 2, { restock: true }));
  await bodyOf(shop.cancel(order));

  // With nothing left to send, the order is cancelled and its shipping goes back too.
  expect(body.order).toMatchObject({ fulfilmentStatus: 'cancelled', refundedPrice: 30 });
  expect(await shop.stockOf(product)).toBe(10);
});

test('restocking returns nothing that was not taken, and passes over a deleted product', async () => {
  const shop = await startRefundShop();
  const [coffee, mug] = [await shop.addProduct({ isCounted: false }), await shop.addProduct()];
  const { order } = await bodyOf(shop.customer.post('/api/orders', orderOf([coffee, 2], [mug, 1])));
  await shop.payInCash(order);
  await shop.admin.put(`/api/products/${coffee._id}`, { isCounted: true, countInStock: 5 });
  await shop.admin.delete(`/api/products/${mug._id}`);

  await bodyOf(shop.refund(order, { restock: true }));

  expect(await shop.stockOf(coffee)).toBe(5);
  const moves = shop.db.selectFrom('stock_moves').selectAll().where('reason', '=', 'refund');
  expect(await moves.execute()).toEqual([]);
});

test('staff refund nothing until they get a limit, and splitting a refund does not pass it', async () => {
  const { order, refund, admin, addAccount, addStaff } = await startWithSale([[10, 5]]);
  const by = await addAccount('staff');
  const tooMuch = (words) => refusal('over_refund_limit', words, 403);
  expect(await refund(order, units(0), { by })).toMatchObject(tooMuch('you may not'));

  expect((await admin.put(`/api/users/${by._id}`, { refundLimit: 0.001 })).status).toBe(400);
  await admin.put(`/api/users/${by._id}`, { refundLimit: 20 });
  expect((await admin.get('/api/activity')).body[0].summary).toContain('refund limit of $20.00');
  expect((await by.get('/api/users/profile')).body.refundLimit).toBe(20);
  const split = await Promise.all([1, 2, 3].map(() => refund(order, units(0), { by })));
  expect(split.map(({ status }) => status).sort()).toEqual([201, 201, 403]);

  const colleague = { by: await addStaff(20) };
  const words = 'would come to $30.00, over your limit of $20.00';
  expect(await refund(order, units(0), colleague)).toMatchObject(tooMuch(words));
  const quote = await refund(order, units(0, 1, { dryRun: true }), colleague);
  expect(quote.body.obstacle).toContain(words);

  await admin.put(`/api/users/${by._id}`, { role: 'customer' });
  expect((await admin.put(`/api/users/${by._id}`, { role: 'staff' })).body.refundLimit).toBe(0);
});

test('an admin voids a counter payment with a row of its own, and no other payment', async () => {
  const shop = await startRefundShop();
  const { order, admin } = shop;
  const voidOf = ({ _id, payments }) =>
    admin.post(`/api/orders/${_id}/payments/${payments.at(-1)._id}/void`);
  const mistake = await shop.payInCash(order);

  expect((await voidOf(mistake)).body.order).toMatchObject({
    paymentStatus: 'unpaid',
    paidAt: null,
    payments: [
      { ...mistake.payments[0], isVoided: true },
      { method: 'cash', amount: -50 },
    ],
  });

  const paid = await shop.payByPayPal(order);
  expect(await voidOf(mistake)).toMatchObject(refusal('move_not_allowed', 'another payment'));
  expect(await voidOf(paid)).toMatchObject(refusal('move_not_allowed', 'Refund it instead'));
  const other = await shop.payInCash(await shop.addOrder(shop.product));
  await shop.refund(other, { shipping: true });
  expect(await voidOf(other)).toMatchObject(refusal('move_not_allowed', 'partly refunded'));
});

test('an item that cost nothing goes back in stock by itself, before and after the money', async () => {
  const shop = await startRefundShop();
  const [lamp, bag] = [await shop.addProduct(), await shop.addProduct({ price: 0.01 })];
  // The discount takes all of the cheaper line.
  await bodyOf(shop.admin.post('/api/discounts', { code: 'MOST', kind: 'percent', value: 90 }));
  const newOrder = { ...orderOf([lamp, 1], [bag, 2]), discountCode: 'MOST' };
  const { order } = await bodyOf(shop.customer.post('/api/orders', newOrder));
  await shop.payByPayPal(order);
  await shop.bulk('deliver', [order]);
  const oneBag = units(1, 1, { restock: true });
  const by = await shop.addStaff(0);

  expect(await shop.refund(order, units(1))).toMatchObject(
    refusal('invalid_input', 'cost nothing', 400),
  );
  expect(await bodyOf(shop.refund(order, oneBag, { by }))).toMatchObject({
    refund: { amount: 0, status: 'completed' },
    order: { paymentStatus: 'paid' },
  });
  expect(shop.paypal.callsTo('refund')).toEqual([]);

  await bodyOf(shop.refund(order, units(0, 1, { shipping: true })));
  expect((await bodyOf(shop.refund(order, oneBag, { by }))).order.paymentStatus).toBe('refunded');
  expect(await shop.refund(order, oneBag)).toMatchObject(refusal('refund_exceeded'));
  expect(await shop.stockOf(bag)).toBe(10);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});
