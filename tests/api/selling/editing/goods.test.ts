import { expect, test } from 'vitest';
import { set, startEditShop } from '../../../support/sales/edit-shop';
import { units } from '../../../support/sales/paypal/refund-shop';
import { back, one } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

const refusal = (status: number, code: string, words = '') => ({
  status,
  body: { code, message: expect.stringContaining(words) },
});

test('an item that is added to a paid order and removed before it is paid leaves nothing owed', async () => {
  const shop = await startEditShop();
  const paid = await shop.placePaid([[shop.cap, 4]]);
  const bell = await shop.addProduct({ name: 'Bell', price: 10 });

  const dearer = await shop.edit(paid, { lines: [one(bell)] });
  expect(dearer).toMatchObject({ totalPrice: 50, balance: 10, paymentStatus: 'partly_paid' });

  expect(await shop.edit(dearer, { lines: [set(dearer, 1, 0)] })).toMatchObject({
    orderItems: [{ name: 'Cap', quantity: 4 }],
    totalPrice: 40,
    balance: 0,
    paymentStatus: 'paid',
    isPaid: true,
    refunds: [],
  });
  expect(await shop.stockOf(bell)).toBe(10);
  await shop.expectSoundBooks();
});

test('adding 2 of 5 to a paid order leaves 3 in stock, and adding 6 is refused', async () => {
  const shop = await startEditShop();
  const order = await shop.placePaid([[shop.jacket, 1]]);

  expect(await shop.sendEdit(order, { lines: [one(shop.cap, 6)] })).toMatchObject(
    refusal(409, 'out_of_stock', 'Only 5 of Cap'),
  );
  await shop.edit(order, { lines: [one(shop.cap, 2)] });

  expect(await shop.stockOf(shop.cap)).toBe(3);
  expect(await shop.reload(order)).toMatchObject({ totalPrice: 100, balance: 20 });
  await shop.expectSoundBooks();
});

test('a preview shows the order, the stock and the money as they would be, and changes nothing', async () => {
  const shop = await startEditShop();
  const order = await shop.placePaid([[shop.jacket, 2]]);
  const lines = [set(order, 0, 1), one(shop.cap, 2)];

  const preview = await shop.preview(order, { lines });
  expect(preview).toMatchObject({
    order: { totalPrice: 100, balance: -60, orderItems: [{ quantity: 1 }, { name: 'Cap' }] },
    difference: -60,
    changes: [
      'Jacket: 2 × $80.00 → 1 × $80.00',
      'Added: 2 × Cap at $10.00',
      'Total: $160.00 → $100.00',
    ],
    stock: [
      { name: 'Jacket', before: 3, after: 4 },
      { name: 'Cap', before: 5, after: 3 },
    ],
  });
  expect(await shop.reload(order)).toEqual(order);
  expect(await shop.stocksOf(shop.jacket, shop.cap)).toEqual([3, 5]);

  await shop.edit(order, { lines, seen: preview.seen, reason: 'By phone' });
  expect((await shop.timelineOf(order)).at(-1)).toMatchObject({
    event: 'edit',
    detail: [...preview.changes, 'Reason: By phone'].join('\n'),
  });
  await bodyOf(shop.refund(order, { overpaid: true }));
  expect(await shop.reload(order)).toMatchObject({ balance: 0, refundedPrice: 60 });
  await shop.expectSoundBooks();
});

test("a colleague's edit or a new price since the preview stops the edit", async () => {
  const shop = await startEditShop();
  const order = await shop.place([[shop.jacket, 1]]);
  const lines = [one(shop.cap)];
  const confirm = ({ seen }) => shop.sendEdit(order, { lines, seen });

  const first = await shop.preview(order, { lines });
  await shop.edit(order, { lines: [set(order, 0, 1, one(shop.jacket, 2))] });
  expect(await confirm(first)).toMatchObject(refusal(409, 'edit_conflict'));

  const second = await shop.preview(order, { lines });
  await shop.change(shop.cap, { price: 12 });
  expect(await confirm(second)).toMatchObject(refusal(409, 'edit_conflict'));
  expect(await shop.reload(order)).toMatchObject({ totalPrice: 160 });
});

test('an edit that is sent twice is made once, and two desks cannot both take the last unit', async () => {
  const shop = await startEditShop();
  const [order, other] = [
    await shop.place([[shop.jacket, 1]]),
    await shop.place([[shop.small, 1]]),
  ];
  const send = () => shop.sendEdit(order, { lines: [one(shop.cap, 4)] }, { key: 'once' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.body).toEqual(first.body);

  const answers = await Promise.all(
    [order, other].map((either) => shop.sendEdit(either, { lines: [one(shop.cap)] })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await shop.stockOf(shop.cap)).toBe(0);
  await shop.expectSoundBooks();
});

test('an edit that changes nothing leaves no trace', async () => {
  const shop = await startEditShop();
  const order = await shop.placePaid([[shop.jacket, 1]]);
  const timeline = await shop.timelineOf(order);

  const { shippingAddress, delivery } = order;
  const same = { lines: [set(order, 0, 1)], shippingAddress, deliveryMethodId: delivery.methodId };
  expect(await bodyOf(shop.sendEdit(order, same))).toMatchObject({ changes: [], order });
  expect(await shop.timelineOf(order)).toEqual(timeline);
});

test("lines keep their prices, and what is added costs today's", async () => {
  const shop = await startEditShop();
  const order = await shop.place([
    [shop.cap, 1],
    [shop.jacket, 1],
  ]);
  await shop.change(shop.cap, { price: 15 });
  await shop.change(shop.jacket, { price: 99 });

  const customLines = [{ name: 'Fitting', price: 7.5 }];
  const edited = await shop.edit(order, { lines: [set(order, 0, 2), one(shop.cap)], customLines });
  expect(edited.orderItems).toMatchObject([
    { name: 'Cap', price: 10, quantity: 2 },
    { name: 'Jacket', price: 80 },
    { name: 'Cap', price: 15, quantity: 1 },
    { name: 'Fitting', price: 7.5 },
  ]);
  await bodyOf(shop.cancel(order));
  expect(await shop.stockOf(shop.cap)).toBe(5);
  await shop.expectSoundBooks();
});

test('another size at the same list price keeps the price that was paid, and a dearer one does not', async () => {
  const shop = await startEditShop();
  const { small, medium, extraLarge } = shop;
  const order = await shop.placePaid([[small, 1]]);
  for (const shirt of [small, medium]) await shop.change(shirt, { price: 55 });

  const swapped = await shop.edit(order, { lines: [set(order, 0, 1, one(medium))] });
  expect(swapped).toMatchObject({ orderItems: [{ _id: medium._id, price: 50 }], balance: 0 });
  expect(await shop.stocksOf(small, medium)).toEqual([5, 4]);

  expect(await shop.edit(order, { lines: [set(swapped, 0, 1, one(extraLarge))] })).toMatchObject({
    balance: 10,
  });
  await shop.expectSoundBooks();
});

test.each([
  ['that includes tax', true],
  ['that adds tax', false],
])(
  'in a shop %s, an edited order costs what it would have cost when placed',
  async (_, pricesIncludeTax) => {
    const shop = await startEditShop({
      ...{ taxRate: 19, pricesIncludeTax, shippingTax: 'goods' },
      ...{ shippingPrice: 4.9, freeShippingAbove: null },
    });
    const book = await shop.addProduct({ name: 'Book', price: 12.99, taxRate: 7 });
    await shop.addCode({ kind: 'amount', value: 7.77 });
    const code = { discountCode: 'SAVE' };
    const order = await shop.placePaid(
      [
        [shop.cap, 1],
        [shop.jacket, 2],
      ],
      code,
    );
    const fresh = await shop.place(
      [
        [shop.jacket, 1],
        [book, 3],
      ],
      code,
    );

    const edited = await shop.edit(order, {
      lines: [set(order, 0, 0), set(order, 1, 1), one(book, 3)],
    });
    const { orderItems, discountPrice, shippingTaxes, taxPrice, totalPrice } = fresh;
    expect(edited).toMatchObject({ discountPrice, shippingTaxes, taxPrice, totalPrice });
    expect(edited.orderItems).toMatchObject(
      orderItems.map(({ discount, tax }) => ({ discount, tax })),
    );
    await shop.expectSoundBooks();
  },
);

test('what is added follows the tax that the order was placed with', async () => {
  const shop = await startEditShop({ taxRate: 25, pricesIncludeTax: false });
  const order = await shop.place([[shop.jacket, 1]]);
  await bodyOf(shop.admin.put('/api/settings', { pricesIncludeTax: true }));

  expect(await shop.edit(order, { lines: [one(shop.cap)] })).toMatchObject({
    orderItems: [{ price: 80 }, { price: 8, tax: 2 }],
    totalPrice: 110,
  });
});

test('a discount goes below its minimum and comes back above it, though its code is gone', async () => {
  const shop = await startEditShop();
  const code = await shop.addCode({ kind: 'percent', value: 10, minimum: 100 });
  const order = await shop.place([[shop.jacket, 2]], { discountCode: 'SAVE' });
  await bodyOf(shop.admin.delete(`/api/discounts/${code._id}`));

  expect(await bodyOf(shop.sendEdit(order, { lines: [set(order, 0, 1)] }))).toMatchObject({
    order: { discountPrice: 0, totalPrice: 80 },
    warnings: ['The discount needs items for $100.00 or more, so it no longer applies.'],
  });
  expect(await shop.edit(order, { lines: [one(shop.cap, 2)] })).toMatchObject({ totalPrice: 90 });
  await shop.expectSoundBooks();
});

test('an order from before terms were kept goes by its code, or else keeps its share', async () => {
  const shop = await startEditShop();
  const code = await shop.addCode({ kind: 'amount', value: 8 });
  const place = () => shop.place([[shop.jacket, 1]], { discountCode: 'SAVE' });
  const [first, second] = [await place(), await place()];
  await shop.server.shop.db.write((tx) =>
    tx.updateTable('orders').set({ discount_terms: null }).execute(),
  );
  const double = (order) => shop.edit(order, { lines: [set(order, 0, 2)] });

  expect(await double(first)).toMatchObject({ discountPrice: 8 });
  await bodyOf(shop.admin.put(`/api/discounts/${code._id}`, { value: 20 }));
  expect(await double(second)).toMatchObject({ discountPrice: 16 });
});

test('an edit that cannot be made says why', async () => {
  const shop = await startEditShop();
  const order = await shop.place([[shop.small, 1]]);
  const answerTo = (...lines) => shop.sendEdit(order, { lines });
  await shop.change(shop.cap, { status: 'draft' });

  expect(await answerTo(set(order, 0, 0))).toMatchObject(
    refusal(409, 'move_not_allowed', 'Cancel it'),
  );
  expect(await answerTo(one(shop.cap))).toMatchObject(refusal(409, 'product_unavailable', 'Cap'));
  for (const lines of [
    [{ quantity: 1 }],
    [one(shop.jacket, 0)],
    [set(order, 0, -1)],
    [set(order, 0, 2), set(order, 0, 3)],
    [{ lineId: order._id, quantity: 1 }],
    [set(order, 0, 1, one(shop.jacket))],
  ]) {
    expect(await answerTo(...lines)).toMatchObject(refusal(400, 'invalid_input'));
  }
  await shop.bulk('ship', [await shop.payInCash(order)]);
  expect(await answerTo(one(shop.jacket))).toMatchObject(
    refusal(409, 'move_not_allowed', 'shipped'),
  );
});

test('what has left stays, and removing the rest ends the order and its hold', async () => {
  const shop = await startEditShop();
  const order = await shop.ship(await shop.placePaid([[shop.cap, 3]]), 2);
  await shop.bulk('ready', [order]);
  await shop.bulk('hold', [order], { reason: 'Asks about it' });

  expect(await shop.sendEdit(order, { lines: [set(order, 0, 1)] })).toMatchObject(
    refusal(409, 'move_not_allowed', 'Only 1 × Cap can be removed'),
  );
  expect(await shop.edit(order, { lines: [set(order, 0, 2)] })).toMatchObject({
    fulfilmentStatus: 'shipped',
    isOnHold: false,
    balance: -10,
  });
  await shop.expectSoundBooks();
});

test('a packed order goes back to be packed, keeps its label, and is skipped by an older preview', async () => {
  const shop = await startEditShop();
  const order = await shop.placePaid([[shop.small, 1]]);
  await shop.bulk('ready', [order]);
  await bodyOf(shop.admin.put(`/api/orders/${order._id}/tracking`, { number: 'AA1' }));
  const { seen } = await shop.bulk('ship', [order], { dryRun: true });

  const answer = await bodyOf(shop.sendEdit(order, { lines: [set(order, 0, 1, one(shop.large))] }));
  expect(answer).toMatchObject({
    order: { fulfilmentStatus: 'open', tracking: { number: 'AA1' } },
    warnings: [expect.stringContaining('already packed'), expect.stringContaining('label')],
  });
  await shop.bulk('ready', [order]);
  expect(await shop.bulk('ship', [order], { seen })).toMatchObject({ done: [] });
  await shop.expectSoundBooks();
});

test('added goods wait where the product allows backorders, and removing them ends the wait', async () => {
  const shop = await startEditShop();
  await shop.change(shop.cap, { allowsBackorder: true });
  const order = await shop.place([[shop.jacket, 1]]);

  const answer = await bodyOf(shop.sendEdit(order, { lines: [one(shop.cap, 7)] }));
  expect(answer).toMatchObject({
    order: { isWaitingForGoods: true },
    warnings: ['2 × Cap will be on backorder.'],
  });
  expect(await shop.edit(order, { lines: [set(answer.order, 1, 4)] })).toMatchObject({
    isWaitingForGoods: false,
  });
  expect(await shop.stockOf(shop.cap)).toBe(1);
  await shop.expectSoundBooks();
});

test('a product that began to be counted after the order gets back no more than was taken', async () => {
  const shop = await startEditShop();
  const cake = await shop.addProduct({ name: 'Cake', isCounted: false });
  const order = await shop.place([[cake, 3]]);
  await shop.change(cake, { isCounted: true, countInStock: 10 });

  await shop.edit(order, { lines: [set(order, 0, 4)] });
  expect(await shop.stockOf(cake)).toBe(9);
  await shop.expectSoundBooks();
  await shop.edit(order, { lines: [set(order, 0, 1)] });
  expect(await shop.stockOf(cake)).toBe(10);
  await shop.expectSoundBooks();
});

test('after a refund, only what is left of an amount off is shared out again', async () => {
  const shop = await startEditShop();
  await shop.addCode({ kind: 'amount', value: 10 });
  const order = await shop.placePaid(
    [
      [shop.small, 1],
      [shop.medium, 1],
    ],
    { discountCode: 'SAVE' },
  );
  await bodyOf(shop.refund(order, units(0, 1, { restock: true })));

  expect(await shop.edit(order, { lines: [one(shop.large, 4)] })).toMatchObject({
    orderItems: [{ discount: 5 }, { discount: 1 }, { discount: 4 }],
    balance: 200,
  });
  await shop.expectSoundBooks();
});

test('more of an item that was sent and refunded goes on a new line, and is held', async () => {
  const shop = await startEditShop();
  const order = await shop.ship(
    await shop.placePaid([
      [shop.cap, 2],
      [shop.jacket, 1],
    ]),
    2,
  );
  await bodyOf(shop.refund(order, units(0)));

  expect((await shop.edit(order, { lines: [set(order, 0, 3)] })).orderItems).toMatchObject([
    { quantity: 2, quantityToShip: 0 },
    { name: 'Jacket' },
    { name: 'Cap', quantityToShip: 1 },
  ]);
  expect(await bodyOf(shop.admin.get(`/api/products/${shop.cap._id}/stock`))).toMatchObject({
    held: 1,
    onHand: 3,
  });
  await shop.expectSoundBooks();
});

test('an item that got goodwill cannot be taken off by an edit', async () => {
  const shop = await startEditShop();
  const order = await shop.placePaid([
    [shop.cap, 2],
    [shop.jacket, 1],
  ]);
  await bodyOf(shop.refund(order, { amount: 10 }));

  expect(await shop.sendEdit(order, { lines: [set(order, 0, 0)] })).toMatchObject(
    refusal(409, 'move_not_allowed', 'Refund it instead'),
  );
  expect(await shop.edit(order, { lines: [set(order, 0, 1)] })).toMatchObject({ balance: -10 });
  await shop.expectSoundBooks();
});

test("an exchange's new goods give up what they cost, and not the order's discounted price", async () => {
  const shop = await startEditShop();
  await shop.addCode({ kind: 'percent', value: 20 });
  const order = await shop.deliver([[shop.small, 1]], { discountCode: 'SAVE' });
  const exchanged = await shop.takeBack(order, {
    lines: [back(order)],
    exchange: [one(shop.jacket, 2)],
  });
  expect(exchanged.balance).toBe(120);

  expect(await shop.edit(order, { lines: [set(exchanged, 1, 1)] })).toMatchObject({ balance: 40 });
  await shop.expectSoundBooks();
});

test('an order cannot be edited while PayPal has its payment under way', async () => {
  const shop = await startEditShop();
  const order = await shop.place([[shop.cap, 1]]);
  const id = await shop.approve({ capture: { status: 'PENDING' } }, { of: order });
  await shop.customer.put(`/api/orders/${order._id}/pay`, { id });

  expect(await shop.sendEdit(order, { lines: [one(shop.cap)] })).toMatchObject(
    refusal(409, 'move_not_allowed', 'payment under way'),
  );
});

test('PayPal charges nothing that was approved for the total before an edit', async () => {
  const shop = await startEditShop();
  const order = await shop.place([[shop.cap, 1]]);
  const id = await shop.approve({}, { of: order });
  await shop.edit(order, { lines: [one(shop.jacket)] });

  expect(await shop.customer.put(`/api/orders/${order._id}/pay`, { id })).toMatchObject(
    refusal(409, 'price_changed', '$90.00'),
  );
  expect(await shop.payByPayPal(order)).toMatchObject({ isPaid: true, totalPrice: 90 });
});
