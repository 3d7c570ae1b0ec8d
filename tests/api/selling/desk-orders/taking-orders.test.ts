import { describe, expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { addDesk, lineOf, reasonOf, startDeskShop } from '../../../support/sales/desk-shop';
import { bodyOf } from '../../../support/server/api-client';
import { runJob } from '../../../support/server/local-server';
import { ADDRESS } from '../../../support/server/test-shop';

test("a phone order is the customer's, in their language, with the clerk in its timeline", async () => {
  const { admin, addAccount, place, shipped, timelineOf, bike, stockOf, faults } =
    await startDeskShop();
  const holder = await addAccount('customer', { name: 'Jo Kern', language: 'de' });
  const [record] = await bodyOf(admin.get('/api/customers?query=Kern'));
  const lines = [lineOf(bike, 2), { name: 'Assembly', price: 20, taxRate: 0 }];
  const billingAddress = { ...ADDRESS, company: 'Kern Ltd' };

  const order = await place({
    customerId: record._id,
    lines,
    ...shipped,
    billingAddress,
    note: 'Ring twice',
  });

  expect(order).toMatchObject({
    channel: 'desk',
    language: 'de',
    customerId: record._id,
    user: { _id: holder._id, name: 'Jo Kern' },
    billingAddress,
    note: 'Ring twice',
    totalPrice: 250,
  });
  expect(await bodyOf(holder.get('/api/orders/mine'))).toMatchObject([{ _id: order._id }]);
  expect(await timelineOf(order)).toMatchObject([{ event: 'place', authorName: 'Cleo' }]);
  expect((await bodyOf(admin.get(`/api/customers/${record._id}`))).addresses).toEqual([ADDRESS]);
  expect([await stockOf(bike), await faults()]).toEqual([8, []]);
});

test('placing and paying are one step, done once however often it is sent', async () => {
  const { send, clerk, bike, stockOf, salesSoFar } = await startDeskShop();
  const sale = { handOver: 'at_once', payment: { method: 'cash', tendered: 120 } };
  const key = { 'idempotency-key': 'call-1' };

  const [first, second] = await Promise.all([1, 2].map(() => bodyOf(send(sale, clerk, key))));

  expect(second).toEqual(first);
  expect(first.order).toMatchObject({ isPaid: true, isDelivered: true, payments: [{ change: 5 }] });
  expect([await stockOf(bike), await salesSoFar()]).toEqual([9, 115]);
});

test('a payment that is refused leaves no order behind', async () => {
  const { send, admin, bike, stockOf } = await startDeskShop();
  expect((await send({ payment: { amount: 116 } })).body.code).toBe('more_than_due');
  expect(await reasonOf(send({ handOver: 'at_once', payment: { amount: 50 } }))).toBe(
    '400 Goods that are taken at once are paid in full, or left on account',
  );
  expect([await stockOf(bike), await bodyOf(admin.get('/api/orders/all'))]).toEqual([10, []]);
});

test('an order with a deposit is packed, announced, and waits at the counter for the rest', async () => {
  const { place, step, clerk, newMail, skipMinutes } = await addDesk(await startMailShop());
  const order = await place({ payment: { method: 'terminal', amount: 15 } });
  expect(order).toMatchObject({ balance: 100, delivery: { kind: 'pickup', paysOnDelivery: true } });
  expect(await bodyOf(clerk.get('/api/orders/counts'))).toMatchObject({ toPack: 1, toPay: 0 });

  await step('ready', order);
  skipMinutes(2);

  expect(await bodyOf(clerk.get('/api/counter/waiting?channel=web'))).toMatchObject([
    { _id: order._id },
  ]);
  const subjects = (await newMail()).map(({ subject }) => subject).sort();
  expect(subjects).toEqual([
    expect.stringContaining('Your order 1001'),
    expect.stringContaining('ready'),
  ]);
});

test('the desk takes orders while the web shop is off, and they never expire', async () => {
  const { admin, place, shipped, skipMinutes } = await startDeskShop();
  await bodyOf(
    admin.put('/api/settings', { sellsOn: { web: false, counter: true, kiosk: false } }),
  );
  const order = await place({ ...shipped, paymentMethod: 'PayPal' });
  skipMinutes(8 * 24 * 60);
  await runJob('expire unpaid orders');
  expect((await bodyOf(admin.get(`/api/orders/${order._id}`))).fulfilmentStatus).toBe('open');
});

test('goods on backorder can be ordered, but not taken at once', async () => {
  const { addProduct, price, send, place, step, clerk } = await startDeskShop();
  const frame = await addProduct({ name: 'Frame', countInStock: 1, allowsBackorder: true });
  const lines = [lineOf(frame, 2), lineOf(frame, 1, 12)];

  expect((await price({ lines })).lines[0]).toMatchObject({
    available: 1,
    backordered: 2,
    problem: null,
  });
  expect((await price({ lines, handOver: 'at_once' })).lines[0].problem).toBe(
    'Only 1 of Frame in stock',
  );
  expect((await send({ lines, handOver: 'at_once', payment: {} })).body.code).toBe('out_of_stock');

  const order = await place({ lines });
  expect(order.isWaitingForGoods).toBe(true);
  const { batchId } = await step('cancel', order);
  expect((await bodyOf(clerk.post(`/api/orders/bulk/${batchId}/undo`))).done).toEqual([order._id]);
});

test('cancelling is not undone if a product on two lines no longer suffices for both', async () => {
  const { place, step, clerk, bike } = await startDeskShop();
  const { batchId } = await step(
    'cancel',
    await place({ lines: [lineOf(bike, 4), lineOf(bike, 4, 110)] }),
  );
  await place({ lines: [lineOf(bike, 5)] });
  expect((await bodyOf(clerk.post(`/api/orders/bulk/${batchId}/undo`))).skipped).toMatchObject([
    { message: 'Order 1001 needs 8 of Bike, and the shop has 5' },
  ]);
});

test('a customer who is exempt pays the net of prices and shipping that include tax', async () => {
  const { admin, addCaller, addProduct, price, place, shipped, faults } = await startDeskShop();
  await bodyOf(
    admin.put('/api/settings', { taxRate: 19, pricesIncludeTax: true, shippingPrice: 5.95 }),
  );
  const customerId = (await addCaller({ isTaxExempt: true }))._id;
  const lines = [lineOf(await addProduct({ price: 119 }))];
  const net = { itemsPrice: 100, taxPrice: 0, isTaxExempt: true };

  expect(await price({ customerId, lines, ...shipped })).toMatchObject({
    ...net,
    totalPrice: 105,
    takenOff: 0,
  });
  expect(await place({ customerId, lines, ...shipped })).toMatchObject({ ...net, totalPrice: 105 });
  expect(await place({ customerId, lines })).toMatchObject({ ...net, totalPrice: 100 });
  expect(await faults()).toEqual([]);
});

describe('pricing as one types', () => {
  test("it suggests the cheapest shipping, or the method of the customer's last order", async () => {
    const shop = await startDeskShop();
    const { price, place, shipped } = shop;
    const van = await deliveryOf(shop).addLocal({ schedule: mornings(1) });
    expect(await price()).toMatchObject({ method: null, totalPrice: 115 });

    const first = await price(shipped);
    expect(first).toMatchObject({ method: { kind: 'ship' }, totalPrice: 125 });
    const slotStart = first.offers.find(({ _id }) => _id === van._id).slots.at(-1).start;
    const byVan = { ...shipped, deliveryMethodId: van._id, slotStart };
    expect((await place(byVan)).delivery.slot.start).toBe(slotStart);

    expect(await price(shipped)).toMatchObject({ method: { _id: van._id }, totalPrice: 118 });
    expect((await shop.send(byVan)).body.code).toBe('slot_unavailable');
  });

  test('it names what would refuse the order, and still gives a total', async () => {
    const shop = await startDeskShop();
    const van = await deliveryOf(shop).addLocal({ postcodes: ['99999'] });
    const lines = [lineOf(shop.bike), { _id: 'gone', quantity: 1 }];
    const priced = await shop.price({
      lines,
      ...shop.shipped,
      deliveryMethodId: van._id,
      discountCode: 'NOPE',
    });
    expect(priced).toMatchObject({
      totalPrice: 115,
      lines: [{ problem: null }, { problem: 'This product is no longer on sale' }],
      problems: {
        discount: 'There is no code NOPE',
        delivery: expect.stringContaining('not available'),
      },
    });
  });

  test('an order is not placed at a price that its customer was not told', async () => {
    const { admin, bike, price, send } = await startDeskShop();
    const { seen } = await price();
    await bodyOf(admin.put(`/api/products/${bike._id}`, { price: 110 }));
    expect((await send({ seen })).body.code).toBe('price_changed');
    expect((await send({ seen: (await price()).seen })).status).toBe(201);
  });
});

describe('the discount limit', () => {
  const reason = 'Scratched';

  test('lowered prices, waived shipping and the discount count together', async () => {
    const { bike, shipped, send, place, admin, timelineOf, faults } = await startDeskShop();
    const deal = (value: number) => ({
      ...shipped,
      lines: [lineOf(bike, 1, 95)],
      shippingPrice: 0,
      discount: { kind: 'amount', value },
      reason,
    });
    expect(await reasonOf(send(deal(5.01)))).toBe(
      '403 This takes $20.01 off, over your limit of $20.00. Ask an admin.',
    );

    const order = await place(deal(5));
    expect(order).toMatchObject({
      itemsPrice: 95,
      discountPrice: 5,
      shippingPrice: 0,
      totalPrice: 103.5,
    });
    expect(JSON.stringify(order)).not.toContain(reason);
    expect((await timelineOf(order))[1].detail).toBe(
      '$20.00: Scratched (Bike at $95.00 in place of $100.00, Shipping at $0.00 in place of $10.00, $5.00 off items for $95.00)',
    );
    expect((await place(deal(95), admin)).isPaid).toBe(true);
    expect(await faults()).toEqual([]);
  });

  test('a price that is raised makes up for none that is lowered', async () => {
    const { bike, send } = await startDeskShop();
    const lines = [lineOf(bike, 1, 50), lineOf(bike, 1, 150)];
    expect((await send({ lines, reason })).body.code).toBe('over_discount_limit');
  });

  test('even an admin has to give a reason', async () => {
    const { send, admin } = await startDeskShop();
    const discount = { kind: 'percent', value: 10 };
    expect(await reasonOf(send({ discount }, admin))).toBe(
      '400 Please give a reason for the discount',
    );
  });

  test('staff start with none, can use a code, and get a new limit at once', async () => {
    const { addAccount, admin, send, place } = await startDeskShop();
    const novice = await addAccount('staff');
    await bodyOf(admin.post('/api/discounts', { code: 'HALF', kind: 'percent', value: 50 }));
    const deal = { discount: { kind: 'percent', value: 10 }, reason };
    expect((await send(deal, novice)).status).toBe(403);
    expect(await place({ discountCode: 'half' }, novice)).toMatchObject({
      discountCode: 'HALF',
      totalPrice: 57.5,
    });

    await bodyOf(admin.put(`/api/users/${novice._id}`, { discountLimit: 10 }));
    expect((await place(deal, novice)).discountPrice).toBe(10);
    const log = await bodyOf(admin.get('/api/activity?area=users'));
    expect(log[0].summary).toContain('with a discount limit of $10.00');
  });
});

test('what makes no sense is refused in plain words', async () => {
  const { send, bike } = await startDeskShop();
  const discount = { kind: 'percent', value: 101 };
  const reasons = await Promise.all(
    [
      { lines: [{ name: 'Assembly' }] },
      { lines: [lineOf(bike, 1, 99.999)] },
      { discount },
      { dueOn: '2099-01-01' },
      { customerId: 'nobody' },
    ].map((fields) => reasonOf(send(fields))),
  );
  expect(reasons).toEqual([
    '400 A line needs a product, or a name and a price',
    '400 A price is 99.999, but USD has 2 decimals',
    '400 A discount may be at most 100 percent',
    '400 Only an order on account has a due date',
    '404 Customer not found',
  ]);
});
