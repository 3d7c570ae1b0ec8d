import { expect, test } from 'vitest';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { back, one, startReturnsShop } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

const FIFTH_OFF = { code: 'FIFTH', kind: 'percent', value: 20 };

const idsIn = async ({ admin }, tab) =>
  (await bodyOf(admin.get(`/api/orders/all?tab=${tab}`))).map(({ _id }) => _id);

const eventsOf = async ({ admin }, order) =>
  (await bodyOf(admin.get(`/api/orders/${order._id}/timeline`))).map(({ event }) => event);

test('an item of 50 for one of 80 leaves 30 due, moves both stocks, and is packed once that is paid', async () => {
  const shop = await startReturnsShop();
  const { small, jacket } = shop;
  const sold = await shop.deliver([[small, 1]]);

  const order = await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(jacket)] });
  expect(order).toMatchObject({
    balance: 30,
    paymentStatus: 'partly_paid',
    fulfilmentStatus: 'partly_shipped',
    refunds: [],
    orderItems: [{ returnedQuantity: 1 }, { name: 'Jacket', quantityToShip: 1 }],
  });
  expect(await shop.stocksOf(small, jacket)).toEqual([5, 4]);
  expect(await idsIn(shop, 'toPack')).toEqual([]);

  await shop.payInCash(order);
  expect(await idsIn(shop, 'toPack')).toEqual([order._id]);
  await shop.bulk('ship', [order]);
  expect((await eventsOf(shop, order)).slice(3)).toEqual([
    'exchange',
    'send_new',
    'pay_at_counter',
    'ship',
  ]);
  await shop.expectSoundBooks();
});

test('another size of what was bought at a discount costs nothing, also a second time', async () => {
  const shop = await startReturnsShop({ taxRate: 19 });
  await bodyOf(shop.admin.post('/api/discounts', FIFTH_OFF));
  const sold = await shop.deliver([[shop.small, 1]], { discountCode: 'FIFTH' });

  const first = await shop.takeBack(sold, {
    lines: [back(sold)],
    exchange: [one(shop.medium)],
    handOver: true,
  });
  const second = await shop.takeBack(sold, {
    lines: [back(first, 1)],
    exchange: [one(shop.large)],
  });
  expect(first).toMatchObject({ balance: 0, paymentStatus: 'paid', isDelivered: true });
  expect(second).toMatchObject({ balance: 0, paymentStatus: 'paid' });
  expect(second.orderItems[2]).toMatchObject({ price: 50, discount: 10, tax: 7.6 });
  await shop.expectSoundBooks();
});

test('the price that was paid passes to as many units as came back, and to no dearer variant', async () => {
  const shop = await startReturnsShop();
  await bodyOf(shop.admin.post('/api/discounts', FIFTH_OFF));
  const sold = await shop.deliver([[shop.small, 2]], { discountCode: 'FIFTH' });

  const exchange = [one(shop.extraLarge), one(shop.medium, 2)];
  const quote = await bodyOf(shop.send(sold, { lines: [back(sold)], exchange, dryRun: true }));
  expect(quote).toMatchObject({
    returnedPrice: 40,
    exchange: [
      { _id: shop.medium._id, quantity: 1, totalPrice: 40, keepsPrice: true },
      { _id: shop.extraLarge._id, quantity: 1, totalPrice: 60, keepsPrice: false },
      { _id: shop.medium._id, quantity: 1, totalPrice: 50, keepsPrice: false },
    ],
    balance: 110,
  });
  expect(await shop.stocksOf(shop.small, shop.medium)).toEqual([3, 5]);
});

test.each([
  ['both sizes have become dearer', { small: 55, medium: 55 }, 0],
  ['both sizes have become cheaper', { small: 30, medium: 30 }, 0],
  ['only the returned size is reduced', { small: 30 }, 0],
  ['only the new size has become dearer', { medium: 55 }, 5],
])('a change of size is priced fairly when %s', async (_, prices, balance) => {
  const shop = await startReturnsShop();
  const sold = await shop.deliver([[shop.small, 1]]);
  for (const [size, price] of Object.entries(prices)) await shop.change(shop[size], { price });

  const order = await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.medium)] });
  expect(order.balance).toBe(balance);
  await shop.expectSoundBooks();
});

test('at the counter the new goods are handed over and the difference is settled, in one request', async () => {
  const shop = await startReturnsShop();
  const { small, jacket } = shop;
  const sold = await shop.ringUp(small, 50);

  const dearer = await shop.takeBack(sold, {
    lines: [back(sold)],
    exchange: [one(jacket)],
    payment: { method: 'terminal' },
  });
  expect(dearer).toMatchObject({ balance: 0, isPaid: true, isDelivered: true });
  expect(dearer.payments).toMatchObject([{ amount: 50 }, { amount: 30, method: 'terminal' }]);

  const cheaper = await shop.send(sold, {
    lines: [back(dearer, 1)],
    exchange: [one(small)],
    payBack: { method: 'cash' },
  });
  expect(cheaper.body).toMatchObject({
    message: 'Exchange is recorded. Refunded $30.00',
    order: { balance: 0, isDelivered: true },
    refund: { amount: 30, method: 'cash' },
  });
  expect(await shop.stocksOf(small, jacket)).toEqual([4, 5]);
  expect((await shop.admin.get('/api/orders/summary')).body.orders[0].totalSales).toBe(50);
  await shop.expectSoundBooks();
});

test('nothing is recorded if the new goods are short, or the difference cannot be settled as asked', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.ringUp(shop.small, 50);
  const exchange = (product, quantity, fields = {}) =>
    shop.send(sold, { lines: [back(sold)], exchange: [one(product, quantity)], ...fields });

  expect(await exchange(shop.jacket, 6)).toMatchObject(refusal('out_of_stock', 'Only 5'));
  expect(await exchange(shop.jacket, 1, { payBack: {} })).toMatchObject(
    refusal('refund_exceeded', 'Nothing is overpaid'),
  );
  expect(await exchange(shop.medium, 1, { payment: {} })).toMatchObject(
    refusal('move_not_allowed', 'already paid'),
  );
  expect(await shop.reload(sold)).toEqual(sold);
  expect(await shop.stocksOf(shop.small, shop.jacket)).toEqual([4, 5]);
});

test('a replacement of the same product is held for its order, beside what has yet to leave', async () => {
  const shop = await startReturnsShop();
  const { small, admin } = shop;
  const sold = await shop.payInCash(await shop.place([[small, 3]]));
  const parcel = { lines: [{ lineId: sold.orderItems[0].lineId, quantity: 2 }] };
  await bodyOf(admin.post(`/api/orders/${sold._id}/shipments`, parcel));
  await shop.bulk('ready', [sold]);

  const lines = [back(sold), back(sold, 0, 1, { restock: false })];
  const order = await shop.takeBack(sold, { lines, exchange: [one(small, 2)] });
  expect(order).toMatchObject({ balance: 0, fulfilmentStatus: 'partly_shipped' });
  expect(order.orderItems.map((item) => item.quantityToShip)).toEqual([1, 2]);
  expect(await shop.stockOf(small)).toBe(1);
  expect((await bodyOf(admin.get(`/api/products/${small._id}/stock`))).onHand).toBe(4);
  await shop.expectSoundBooks();
});

test('new goods that are sent may be on backorder, but none are handed over that the shop lacks', async () => {
  const shop = await startReturnsShop();
  await shop.change(shop.medium, { countInStock: 0, allowsBackorder: true });
  const sold = await shop.deliver([[shop.small, 1]]);
  const body = { lines: [back(sold)], exchange: [one(shop.medium)] };

  expect(await shop.send(sold, { ...body, handOver: true })).toMatchObject(
    refusal('out_of_stock', 'out of stock'),
  );
  expect((await shop.takeBack(sold, body)).isWaitingForGoods).toBe(true);
  expect(await idsIn(shop, 'waiting')).toEqual([sold._id]);
  await shop.expectSoundBooks();
});

test('cancelling the new goods before they leave pays back what came back', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.deliver([[shop.small, 1]]);
  await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.jacket)] });

  expect(await bodyOf(shop.cancel(sold))).toMatchObject({
    refund: { amount: 50 },
    order: { balance: 0, fulfilmentStatus: 'delivered' },
  });
  expect(await shop.stocksOf(shop.small, shop.jacket)).toEqual([5, 5]);
  await shop.expectSoundBooks();
});

test('any clerk may exchange for any goods, and only what is paid back counts against their refund limit', async () => {
  const shop = await startReturnsShop();
  const [novice, clerk] = [await shop.addStaff(0), await shop.addStaff(30)];
  const sold = await shop.ringUp(shop.small, 100, 2);
  const exchange = (position, product, by, fields = {}) => {
    const body = { lines: [back(order, position)], exchange: [one(product)], ...fields };
    return shop.send(sold, body, { by });
  };
  const overLimit = { status: 403, body: { code: 'over_refund_limit' } };

  const dearer = { lines: [back(sold)], exchange: [one(shop.jacket)], payment: {} };
  const { order } = await bodyOf(shop.send(sold, dearer, { by: novice }));
  expect((await exchange(0, shop.medium, novice)).status).toBe(201);
  expect(await exchange(1, shop.small, novice, { payBack: {} })).toMatchObject(overLimit);
  expect((await exchange(1, shop.small, clerk, { payBack: {} })).body.refund.amount).toBe(30);
  expect(await shop.refund(sold, { amount: 1 }, { by: clerk })).toMatchObject(overLimit);
});

test('an edit after an exchange leaves the price of what was exchanged alone', async () => {
  const shop = await startReturnsShop();
  await bodyOf(shop.admin.post('/api/discounts', FIFTH_OFF));
  const sold = await shop.deliver([[shop.small, 2]], { discountCode: 'FIFTH' });
  const exchange = [one(shop.medium), one(shop.jacket)];
  const before = await shop.takeBack(sold, { lines: [back(sold, 0, 2)], exchange });
  const edit = async (line) =>
    (await bodyOf(shop.admin.post(`/api/orders/${sold._id}/edits`, { lines: [line] }))).order;
  expect(before.balance).toBe(40);

  const added = await edit(one(shop.large));
  expect(added.orderItems.slice(0, 3)).toEqual(before.orderItems);
  expect((await edit({ lineId: added.orderItems[3].lineId, quantity: 0 })).balance).toBe(40);
  expect((await edit({ lineId: before.orderItems[2].lineId, quantity: 0 })).balance).toBe(-40);
  await shop.expectSoundBooks();
});

test.each([
  ['a percentage', { kind: 'percent', value: 20 }, 40],
  ['an amount', { kind: 'amount', value: 10 }, 50],
])(
  'a size bought with %s off keeps its price when its replacement is swapped before it leaves',
  async (_, terms, priceOfAnother) => {
    const shop = await startReturnsShop();
    await bodyOf(shop.admin.post('/api/discounts', { code: 'SAVE', ...terms }));
    const sold = await shop.deliver([[shop.small, 1]], { discountCode: 'SAVE' });
    let order = await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.medium)] });
    async function swapFor(product, quantity) {
      const lines = [{ lineId: order.orderItems[1].lineId, ...one(product, quantity) }];
      ({ order } = await bodyOf(shop.admin.post(`/api/orders/${sold._id}/edits`, { lines })));
      return order.balance;
    }

    expect(await swapFor(shop.large, 1)).toBe(0);
    expect(await swapFor(shop.medium, 2)).toBe(priceOfAnother);
    await shop.expectSoundBooks();
  },
);

test('goodwill that passed to another size is no discount on what an edit then adds', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.deliver([[shop.small, 1]]);
  await bodyOf(shop.refund(sold, { amount: 10 }));
  await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.medium)] });

  const edit = shop.admin.post(`/api/orders/${sold._id}/edits`, { lines: [one(shop.jacket)] });
  expect((await bodyOf(edit)).order.balance).toBe(80);
  await shop.expectSoundBooks();
});
