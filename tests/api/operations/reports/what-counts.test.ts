import { expect, test } from 'vitest';
import { ACCOUNT } from '../../../support/sales/paypal/stand-in';
import { changesIn } from '../../../support/sales/changes';
import { faultsIn } from '../../../support/sales/order-rules';
import { bodyOf } from '../../../support/server/api-client';
import { startDatedShop } from '../../../support/server/dated-shop';

const reportsOf = async (shop, day: string) => ({
  sales: await shop.sales(day),
  endOfDay: await shop.endOfDay(day),
  accounts: await shop.accounts(day),
});

const cells = (rows, ...columns: string[]) => rows.map((row) => columns.map((name) => row[name]));

test('a closed day stays as it is, whatever is done afterwards', async () => {
  const shop = await startDatedShop();
  const { admin, product, setClock, sell } = shop;
  const moveTo = (timeZone: string) => bodyOf(admin.put('/api/settings', { timeZone }));
  setClock('2024-05-01T00:30-05:00');
  const [refunded, voided] = [await sell([[product, 1]]), await sell([[product, 2]])];
  setClock('2024-05-01T23:30-05:00');
  await sell([[product, 1]], { method: 'split' });
  const closed = await reportsOf(shop, '2024-05-01');
  expect(closed.endOfDay.total).toMatchObject({ orders: 3, net: 214 });
  expect(cells(closed.accounts, 'Time')).toEqual([['00:30'], ['00:30'], ['23:30']]);

  // In Honolulu it is still the first of May.
  setClock('2024-05-02T00:30-05:00');
  await moveTo('Pacific/Honolulu');
  await sell([[product, 1]]);
  await shop.refund(refunded);
  await shop.voidPayment(voided);
  expect(await reportsOf(shop, '2024-05-01')).toEqual(closed);
  expect((await shop.endOfDay('2024-05-02')).total).toMatchObject({ taken: 56, net: -102 });

  await moveTo('Asia/Tokyo');
  await bodyOf(admin.put(`/api/products/${product._id}`, { name: 'Cup', category: 'Cups' }));
  await bodyOf(admin.delete(`/api/products/${product._id}`));
  expect(await reportsOf(shop, '2024-05-01')).toEqual(closed);
});

test("an edit or a return of a closed day's order counts on its own day", async () => {
  const shop = await startDatedShop();
  const { product, setClock, sell } = shop;
  const { add, deliver, takeBack, takeMoney } = changesIn(shop);
  const bell = await shop.addProduct({ name: 'Bell', price: 20 });
  setClock('2024-05-01T12:00-05:00');
  const [edited, returned] = [
    await sell([[product, 1]]),
    await deliver(await sell([[product, 1]])),
  ];
  const closed = await reportsOf(shop, '2024-05-01');

  setClock('2024-05-02T12:00-05:00');
  await add(edited, bell);
  await takeBack(returned, 0);
  const changed = await reportsOf(shop, '2024-05-02');
  expect(changed.sales.total).toMatchObject({ orders: 0, taken: 23, refunded: 46, net: -23 });
  expect(changed.sales.topProducts).toMatchObject([{ name: 'Bell', units: 1, net: 20 }]);
  expect(changed.endOfDay).toMatchObject({
    total: { net: 0, deposits: 0, tax: -3 },
    methods: [],
    onAccount: { sold: -23, paid: 0 },
    sales: -23,
  });

  setClock('2024-05-03T12:00-05:00');
  await takeMoney(edited);
  await shop.refund(returned, { overpaid: true });
  expect(await shop.endOfDay('2024-05-03')).toMatchObject({
    total: { taken: 23, refunded: 46, deposits: 0, tax: 0 },
    onAccount: { sold: 0, paid: -23 },
    sales: 0,
  });
  expect(await reportsOf(shop, '2024-05-01')).toEqual(closed);
  expect(await reportsOf(shop, '2024-05-02')).toEqual(changed);
  const rows = await shop.accounts('2024-05-02', '2024-05-03');
  expect(cells(rows, 'Type', 'Sales', 'Refunds', 'By cash', 'Deposits', 'Receivables')).toEqual([
    ['change', '23', '0', '0', '0', '23'],
    ['return', '0', '-46', '0', '0', '-46'],
    ['settlement', '0', '0', '23', '0', '-23'],
    ['settlement refund', '0', '0', '-46', '0', '46'],
  ]);
});

test("the accountant's file holds a sale that was made while the clock was ahead", async () => {
  const shop = await startDatedShop();
  shop.setClock('2024-05-01T18:00-05:00');
  await shop.sell([[shop.product, 1]]);
  shop.setClock('2024-05-01T12:00-05:00');
  expect(cells(await shop.accounts('2024-05-01'), 'Time', 'Total')).toEqual([['18:00', '56']]);
});

test('a time zone that was chosen while the clock was far ahead does not hold later sales there', async () => {
  const shop = await startDatedShop();
  await bodyOf(shop.admin.put('/api/settings', { timeZone: 'Europe/Berlin' }));
  const [latest] = await bodyOf(shop.admin.get('/api/activity'));
  expect(latest.summary).toBe('Changed the settings: time zone');

  shop.setClock('2024-05-01T12:00Z');
  await shop.sell([[shop.product, 1]]);
  expect((await shop.endOfDay('2024-05-01')).total).toMatchObject({ orders: 1 });
});

test('samples and sandbox orders are in no report, and a real sale of a sample stays', async () => {
  const shop = await startDatedShop(
    { paypal: { ...ACCOUNT, environment: 'sandbox' } },
    { withDemo: true },
  );
  const { admin, product } = shop;
  const everything = async () => ({
    sales: await shop.sales('2024-01-01', '2025-01-01'),
    endOfDay: await shop.endOfDay('2025-01-01'),
    accounts: await shop.accounts('2024-01-01', '2025-01-01'),
    generated: (await bodyOf(admin.get('/api/orders/summary'))).orders[0].totalSales,
  });
  await shop.refund(await shop.sell([[product, 1]], { method: 'paypal' }), { shipping: true });
  const [unpaidSample] = await bodyOf(admin.get('/api/orders/all?tab=toPay&order=asc'));
  await bodyOf(admin.post(`/api/orders/${unpaidSample._id}/payments`));
  expect(await everything()).toMatchObject({
    sales: { total: { orders: 0, taken: 0, fees: 0 }, categories: [], topProducts: [] },
    endOfDay: { total: { orders: 0, taken: 0 }, methods: [] },
    accounts: [],
    generated: 0,
  });

  const [sample] = await bodyOf(admin.get('/api/products/search?query=Sunday+Teapot'));
  const { totalPrice } = await shop.sell([[sample, 1]]);
  const before = await everything();
  expect(before).toMatchObject({ sales: { topProducts: [{ units: 1 }] }, generated: totalPrice });
  await bodyOf(admin.delete('/api/samples'));
  expect(await everything()).toEqual(before);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('an order made free by a code counts as an order, with its units, at 0.00', async () => {
  const shop = await startDatedShop({ shippingPrice: 0 });
  const { admin, setClock } = shop;
  const tea = await shop.addProduct({ name: 'Tea', category: 'Pantry' });
  await bodyOf(admin.post('/api/discounts', { code: 'FREE', kind: 'percent', value: 100 }));
  setClock('2024-05-01T12:00Z');
  const order = await shop.addOrder(tea, { quantity: 3, discountCode: 'FREE' });

  const closed = await reportsOf(shop, '2024-05-01');
  expect(closed).toMatchObject({
    sales: {
      total: { orders: 1, net: 0 },
      categories: [{ category: 'Pantry', units: 3, net: 0 }],
      topProducts: [{ name: 'Tea', units: 3, net: 0 }],
    },
    endOfDay: { total: { orders: 1, net: 0 }, methods: [] },
    accounts: [{ Type: 'sale', Method: '', Total: '0' }],
  });

  setClock('2024-05-02T12:00Z');
  await bodyOf(admin.post(`/api/orders/${order._id}/cancel`));
  expect(await reportsOf(shop, '2024-05-01')).toEqual(closed);
  expect(await shop.sales('2024-05-01', '2024-05-02')).toMatchObject({
    total: { orders: 0 },
    categories: [],
    topProducts: [],
  });
});

test("shipping's tax is under the goods' rates, and all of it goes back with a cancelled order", async () => {
  const shop = await startDatedShop({ taxRate: 20, shippingPrice: 8, shippingTax: 'goods' });
  const lamp = await shop.addProduct({ name: 'Lamp', price: 30 });
  const book = await shop.addProduct({ name: 'Book', price: 10, taxRate: 0 });
  shop.setClock('2024-05-01T12:00Z');
  const order = await shop.sell([
    [lamp, 1],
    [book, 1],
  ]);
  shop.setClock('2024-05-02T12:00Z');
  await bodyOf(shop.admin.post(`/api/orders/${order._id}/cancel`));

  const amounts = {
    'Items at 0%': 10,
    'Items at 20%': 30,
    'Shipping at 0%': 2,
    'Shipping at 20%': 6,
    'Tax at 20%': 7.2,
    Items: 40,
    Shipping: 8,
    Tax: 7.2,
    Total: 55.2,
  };
  for (const [day, sign] of Object.entries({ '2024-05-01': 1, '2024-05-02': -1 })) {
    const { sales, endOfDay, accounts } = await reportsOf(shop, day);
    expect(cells(accounts, ...Object.keys(amounts))).toEqual([
      Object.values(amounts).map((amount) => String(sign * amount)),
    ]);
    const takings = { net: sign * 55.2, tax: sign * 7.2, shipping: sign * 8 };
    expect([sales.total, endOfDay.total]).toMatchObject([takings, takings]);
    expect(sales.categories).toMatchObject([{ units: sign * 2, net: sign * 40 }]);
  }
});

test('a deposit is in the drawer on its own day, and a sale once the order is fully paid', async () => {
  const shop = await startDatedShop();
  const { admin, path, product, setClock } = shop;
  const pay = async (at: string, body: object, device: string) =>
    (await bodyOf(admin.post(`${at}/payments`, body, { 'shopdesk-device': device }))).order;
  const givenUp = `/api/orders/${(await shop.addOrder(product))._id}`;

  setClock('2024-05-01T12:00Z');
  await pay(path, { amount: 14 }, 'Front');
  await pay(givenUp, { amount: 5 }, 'Front');
  await shop.voidPayment(await pay(givenUp, { amount: 7 }, 'Front'));
  const first = await reportsOf(shop, '2024-05-01');
  expect(first).toMatchObject({
    sales: { total: { orders: 0, taken: 0, net: 0 }, topProducts: [] },
    endOfDay: { total: { orders: 0, taken: 26, voided: 7, net: 19, deposits: 19, tax: 0 } },
  });

  setClock('2024-05-02T12:00Z');
  await pay(path, { amount: 14 }, 'Back');
  await pay(path, { method: 'transfer' }, 'Back');
  setClock('2024-05-02T13:00Z');
  await bodyOf(admin.post(`${givenUp}/cancel`, {}, { 'shopdesk-device': 'Back' }));
  expect(await reportsOf(shop, '2024-05-01')).toEqual(first);
  const { sales, endOfDay } = await reportsOf(shop, '2024-05-02');
  expect(sales.total).toMatchObject({ orders: 1, taken: 56, refunded: 0, net: 56, tax: 6 });
  expect(endOfDay).toMatchObject({
    total: { orders: 1, taken: 42, refunded: 5, net: 37, deposits: -19, tax: 6, shipping: 10 },
    methods: [
      {
        method: 'cash',
        orders: 1,
        tax: 3,
        devices: [
          { device: 'Back', orders: 1, net: 9, deposits: -5, tax: 1.5 },
          { device: 'Front', orders: 1, net: 0, deposits: -14, tax: 1.5 },
        ],
      },
      { method: 'transfer', orders: 1, net: 28, deposits: 0, tax: 3, shipping: 5 },
    ],
  });

  const rows = await shop.accounts('2024-05-01', '2024-05-02');
  expect(cells(rows, 'Type', 'Total', 'Deposits', 'By cash', 'By transfer', 'Received')).toEqual([
    ['deposit', '0', '14', '14', '0', '14'],
    ['deposit', '0', '5', '5', '0', '5'],
    ['deposit', '0', '7', '7', '0', '7'],
    ['deposit void', '0', '-7', '-7', '0', '-7'],
    ['deposit', '0', '14', '14', '0', '14'],
    ['sale', '56', '-28', '0', '28', '28'],
    ['deposit refund', '0', '-5', '-5', '0', '-5'],
  ]);
});
