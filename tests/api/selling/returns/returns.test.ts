import { expect, test } from 'vitest';
import { startDeskShop } from '../../../support/sales/desk-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { units } from '../../../support/sales/paypal/refund-shop';
import { back, one, startReturnsShop } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

test('a return moves goods and the balance but no money, and keeps what came back and why', async () => {
  const shop = await startReturnsShop({ taxRate: 10, shippingPrice: 4 });
  const { small, admin, customer } = shop;
  const sold = await shop.deliver([[small, 3]]);

  const torn = { restock: false, reason: 'damaged', note: 'Worn, by the look of it' };
  const lines = [back(sold, 0, 1, { reason: 'wrong_size' }), back(sold, 0, 1, torn)];
  expect(await shop.takeBack(sold, { lines, shipping: true })).toMatchObject({
    totalPrice: 169,
    returnedPrice: 114,
    balance: -114,
    refunds: [],
    orderItems: [{ quantity: 3, returnedQuantity: 2 }],
  });
  expect(await shop.stockOf(small)).toBe(3);
  expect((await shop.returnsOf(sold)).returns).toMatchObject([
    { shippingPrice: 4, lines: [{ amount: 55, restock: true, reason: 'wrong_size' }, torn] },
  ]);
  expect((await shop.returnsOf(sold, customer)).returns[0].lines[1].note).toBe('');
  const stranger = await shop.addAccount();
  expect((await stranger.get(`/api/orders/${sold._id}/returns`)).status).toBe(404);
  expect((await bodyOf(admin.get('/api/activity')))[0].summary).toContain('Took back 2 items');

  expect((await bodyOf(shop.refund(sold, { overpaid: true }))).order.balance).toBe(0);
  await shop.expectSoundBooks();
});

test('only units that have left, and were neither refunded nor returned, can come back', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.payInCash(await shop.place([[shop.small, 4]]));
  const giveBack = (quantity) => shop.send(sold, { lines: [back(sold, 0, quantity)] });
  expect(await giveBack(1)).toMatchObject(refusal('move_not_allowed', 'has not left the shop'));

  const parcel = { lines: [{ lineId: sold.orderItems[0].lineId, quantity: 3 }] };
  await bodyOf(shop.admin.post(`/api/orders/${sold._id}/shipments`, parcel));
  expect(await giveBack(4)).toMatchObject(refusal('refund_exceeded', 'Only 3 × Shirt (S)'));
  await bodyOf(shop.refund(sold, units(0, 2)));
  expect(await giveBack(3)).toMatchObject(refusal('refund_exceeded', 'Only 2 × Shirt (S)'));
  expect((await giveBack(2)).status).toBe(201);
  expect(await giveBack(1)).toMatchObject(refusal('refund_exceeded', 'already returned'));
  expect((await shop.refund(sold, units(0))).status).toBe(409);

  const unknown = await shop.send(sold, { lines: [{ lineId: 'none', quantity: 1 }] });
  expect(unknown.status).toBe(400);
  await shop.expectSoundBooks();
});

test('returns and a later refund of a line add up to exactly what was paid for it', async () => {
  const shop = await startReturnsShop({ taxRate: 19, pricesIncludeTax: true });
  await bodyOf(shop.admin.post('/api/discounts', { code: 'TEN', kind: 'amount', value: 10 }));
  const sold = await shop.deliver([[shop.small, 3]], { discountCode: 'TEN' });

  const first = await bodyOf(shop.send(sold, { lines: [back(sold)], payBack: {} }));
  const second = await bodyOf(shop.send(sold, { lines: [back(sold)], payBack: {} }));
  const last = await bodyOf(shop.refund(sold, units(0)));
  expect([first, second, last].map(({ refund }) => refund.amount)).toEqual([46.67, 46.67, 46.66]);
  expect(last.order).toMatchObject({ balance: 0, paymentStatus: 'refunded' });
  await shop.expectSoundBooks();
});

test('a return lowers what an unpaid order owes, and any clerk may take it', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.place([[shop.small, 2]]);
  await bodyOf(shop.admin.put(`/api/orders/${sold._id}/deliver`));
  const body = { lines: [back(sold)] };

  const { order } = await bodyOf(shop.send(sold, body, { by: await shop.addStaff(0) }));
  expect(order).toMatchObject({ balance: 50, paymentStatus: 'unpaid' });
  await shop.expectSoundBooks();
  expect((await shop.takeBack(sold, body)).balance).toBe(0);
  expect(await bodyOf(shop.admin.get(`/api/orders/all?tab=toPay&query=ORD${sold.number}`))).toEqual(
    [],
  );
  await shop.expectSoundBooks();
});

test('a clerk who may not refund records the return, and leaves paying back to an admin', async () => {
  const shop = await startReturnsShop();
  const by = await shop.addStaff(0);
  const sold = await shop.ringUp(shop.small, 50);
  const lines = [back(sold)];

  expect(await bodyOf(shop.send(sold, { lines, dryRun: true }, { by }))).toMatchObject({
    payBackObstacle: expect.stringContaining('Ask an admin'),
  });
  expect((await shop.send(sold, { lines, payBack: {} }, { by })).status).toBe(403);
  expect((await bodyOf(shop.send(sold, { lines }, { by }))).order.balance).toBe(-50);
});

test('of two desks that take back the same unit one is refused, and a repeated request counts once', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.deliver([[shop.small, 3]]);
  const lines = [back(sold)];
  const { seen } = await bodyOf(shop.send(sold, { lines, dryRun: true }));

  const answers = await Promise.all([1, 2].map(() => shop.send(sold, { lines, seen })));
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['edit_conflict', undefined]);

  const again = () => bodyOf(shop.send(sold, { lines, payBack: {} }, { key: 'once' }));
  expect(await again()).toEqual(await again());
  expect(await shop.stockOf(shop.small)).toBe(4);
  await shop.expectSoundBooks();
});

test('what PayPal paid goes back through PayPal', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.payByPayPal(await shop.place([[shop.small, 2]]));
  await shop.bulk('ship', [sold]);

  expect(await bodyOf(shop.send(sold, { lines: [back(sold)], payBack: {} }))).toMatchObject({
    refund: { method: 'paypal', amount: 50, status: 'completed' },
    order: { balance: 0 },
  });
  await shop.expectSoundBooks();
});

test('a return stays recorded, and is not repeated, when PayPal refuses to pay it back', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.payByPayPal(await shop.place([[shop.small, 2]]));
  await shop.bulk('ship', [sold]);
  shop.paypal.refunds.outcome = { refusal: 'REFUND_FAILED_INSUFFICIENT_FUNDS' };
  const attempt = () => bodyOf(shop.send(sold, { lines: [back(sold)], payBack: {} }, { key: 'a' }));

  expect((await attempt()).message).toContain('Return is recorded. Nothing was refunded');
  expect((await attempt()).order).toMatchObject({
    balance: -50,
    orderItems: [{ returnedQuantity: 1 }],
  });
  expect((await bodyOf(shop.refund(sold, { overpaid: true, method: 'cash' }))).order.balance).toBe(
    0,
  );
  await shop.expectSoundBooks();
});

test('an order on account owes less after a return, and its new goods are packed unpaid', async () => {
  const { place, shipped, step, admin, bike, salesSoFar, faults } = await startDeskShop();
  const sold = await place({ paymentMethod: 'Account', ...shipped, lines: [one(bike, 2)] });
  await step('ship', sold);

  const body = { lines: [back(sold, 0, 2)], exchange: [one(bike)] };
  const { order } = await bodyOf(admin.post(`/api/orders/${sold._id}/returns`, body));
  expect([sold.balance, order.balance, await salesSoFar()]).toEqual([240, 125, 125]);
  expect((await bodyOf(admin.get('/api/orders/counts'))).toPack).toBe(1);
  expect(await faults()).toEqual([]);
});

test('a parcel whose goods have come back is neither called off nor undone, but its replacement is', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.payInCash(await shop.place([[shop.small, 1]]));
  const shipping = await shop.bulk('ship', [sold]);
  await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.medium)] });
  expect((await shop.undo(shipping)).done).toEqual([]);
  await shop.bulk('ship', [sold]);

  const [first, second] = (await shop.reload(sold)).shipments;
  const callOff = ({ _id }) => shop.admin.post(`/api/orders/${sold._id}/shipments/${_id}/call-off`);
  expect(await callOff(first)).toMatchObject(refusal('move_not_allowed', 'have come back'));
  expect((await bodyOf(callOff(second))).order.fulfilmentStatus).toBe('partly_shipped');
  await shop.expectSoundBooks();
});

test('a voided sale cannot be cancelled once some of it has come back, which would restock that twice', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.ringUp(shop.small, 100, 2);
  await bodyOf(shop.admin.post(`/api/orders/${sold._id}/payments/${sold.payments[0]._id}/void`));
  await shop.takeBack(sold, { lines: [back(sold)] });

  expect(await shop.cancel(sold)).toMatchObject(refusal('move_not_allowed', 'have come back'));
  await shop.expectSoundBooks();
});

test('goods that are deleted or not counted come back without a stock, and a deleted size is still swapped', async () => {
  const shop = await startReturnsShop();
  await bodyOf(shop.admin.post('/api/discounts', { code: 'HALF', kind: 'percent', value: 50 }));
  await shop.change(shop.jacket, { isCounted: false });
  const sold = await shop.deliver(
    [
      [shop.small, 1],
      [shop.jacket, 1],
    ],
    { discountCode: 'HALF' },
  );
  await bodyOf(shop.admin.delete(`/api/products/${shop.small._id}`));

  const lines = [back(sold, 0), back(sold, 1)];
  expect((await shop.takeBack(sold, { lines, exchange: [one(shop.medium)] })).balance).toBe(-40);
  expect(
    await shop.db.selectFrom('stock_moves').select('id').where('reason', '=', 'return').execute(),
  ).toEqual([]);
  await shop.expectSoundBooks();
});

test('a returned unit goes to the order that waits for it', async () => {
  const shop = await startReturnsShop();
  await shop.change(shop.small, { countInStock: 1, allowsBackorder: true });
  const sold = await shop.deliver([[shop.small, 1]]);
  const waiting = await shop.place([[shop.small, 1]]);
  expect(waiting.isWaitingForGoods).toBe(true);

  await shop.takeBack(sold, { lines: [back(sold)] });
  expect((await shop.reload(waiting)).isWaitingForGoods).toBe(false);
  expect(await shop.stockOf(shop.small)).toBe(0);
  await shop.expectSoundBooks();
});

test('the check names a return that its books do not bear out', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.deliver([[shop.small, 1]]);
  await shop.takeBack(sold, { lines: [back(sold)] });
  const { db } = shop.server.shop;
  await db.write((tx) => tx.updateTable('return_lines').set({ amount: 1, restocks: 0 }).execute());

  expect(await faultsIn(db)).toEqual([
    expect.stringContaining('its books and its returns differ on what came back of Shirt'),
    expect.stringContaining('its returns put more of Shirt back in stock'),
  ]);
});

test('a free item that has yet to leave stays in To pack when all the money has gone back', async () => {
  const shop = await startReturnsShop();
  const sold = await shop.payInCash(await shop.place([[shop.small, 1]]));
  const path = `/api/orders/${sold._id}`;
  await bodyOf(shop.admin.post(`${path}/edits`, { customLines: [{ name: 'Sticker', price: 0 }] }));
  const lines = [{ lineId: sold.orderItems[0].lineId, quantity: 1 }];
  await bodyOf(shop.admin.post(`${path}/shipments`, { lines }));

  const order = await shop.takeBack(sold, { lines, payBack: {} });
  expect(order.paymentStatus).toBe('refunded');
  expect((await bodyOf(shop.admin.get('/api/orders/counts'))).toPack).toBe(1);
  expect((await bodyOf(shop.cancel(sold))).order.fulfilmentStatus).toBe('shipped');
  await shop.expectSoundBooks();
});
