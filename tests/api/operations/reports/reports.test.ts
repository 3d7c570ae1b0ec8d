import { expect, test } from 'vitest';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { bodyOf } from '../../../support/server/api-client';
import { startDatedShop } from '../../../support/server/dated-shop';
import { startShop } from '../../../support/server/test-shop';

test('in Chicago, a sale at 01:50 UTC on New Year counts on 31 December everywhere', async () => {
  const { admin, product, setClock, sell, sales, endOfDay, accounts } = await startDatedShop();
  setClock('2024-01-01T01:50Z');
  const { number } = await sell([[product, 1]]);

  async function seenOn(day: string) {
    const filter = { from: day, to: day };
    const exported = rowsOf(await bodyOf(admin.post('/api/orders/export', { filter })));
    const listed = await bodyOf(admin.get(`/api/orders/all?from=${day}&to=${day}`));
    return {
      list: listed.map((order) => order.number),
      export: exported.map((row) => row.Placed),
      chart: (await sales(day)).total.net,
      endOfDay: (await endOfDay(day)).total.net,
      accounts: (await accounts(day)).map((row) => `${row.Date} ${row.Time}`),
    };
  }
  const time = ['2023-12-31 19:50'];
  expect([await seenOn('2023-12-31'), await seenOn('2024-01-01')]).toEqual([
    { list: [number], export: time, chart: 56, endOfDay: 56, accounts: time },
    { list: [], export: [], chart: 0, endOfDay: 0, accounts: [] },
  ]);
});

test('days of 23 and 25 hours hold their own sales, in periods that suit the range', async () => {
  const { admin, product, setClock, sell, sales } = await startDatedShop();
  const firstAndLastMinutes = [
    ['2024-03-10T00:00-06:00', '2024-03-10T23:59-05:00', '2024-03-11T00:00-05:00'],
    ['2024-11-03T00:00-05:00', '2024-11-03T23:59-06:00', '2024-11-04T00:00-06:00'],
  ];
  for (const moment of firstAndLastMinutes.flat()) {
    setClock(moment);
    await sell([[product, 1]]);
  }
  async function chart(from: string, to: string) {
    const { period, periods } = await sales(from, to);
    return [period, ...periods.map((days) => `${days.from} ${days.to} ${days.orders}`)];
  }

  expect(await chart('2024-03-09', '2024-03-11')).toEqual([
    'day',
    '2024-03-09 2024-03-09 0',
    '2024-03-10 2024-03-10 2',
    '2024-03-11 2024-03-11 1',
  ]);
  expect((await chart('2024-10-30', '2025-01-31')).slice(0, 4)).toEqual([
    'week',
    '2024-10-30 2024-11-03 2',
    '2024-11-04 2024-11-10 1',
    '2024-11-11 2024-11-17 0',
  ]);
  const months = await chart('2024-02-15', '2024-11-03');
  expect([...months.slice(0, 3), months.at(-1)]).toEqual([
    'month',
    '2024-02-15 2024-02-29 0',
    '2024-03-01 2024-03-31 3',
    '2024-11-01 2024-11-03 2',
  ]);

  const problemWith = async (query) =>
    (await admin.get(`/api/reports/sales?${query}`)).body.message;
  expect(await problemWith('from=2024-02-02&to=2024-02-01')).toContain('must not be before');
  expect(await problemWith('from=2024-02-30&to=2024-03-01')).toContain('must be a date');
  expect(await problemWith('from=0000-01-01&to=9999-12-31')).toContain('at most 10 years');
});

test('a refund or a void counts on the day it was made, so a closed month stays', async () => {
  const shop = await startDatedShop();
  const { admin, product, setClock, sell, sales, accounts } = shop;
  const tea = await shop.addProduct({ name: 'Tea', price: 5, category: 'Pantry' });
  setClock('2024-05-31T20:00Z');
  const mixed = await sell([
    [product, 1],
    [tea, 3],
  ]);
  const mistake = await sell([[product, 1]]);
  const may = async () => [
    await sales('2024-05-01', '2024-05-31'),
    await accounts('2024-05-01', '2024-05-31'),
  ];
  const closed = await may();
  expect(closed[0]).toMatchObject({
    total: { orders: 2, net: 129.25 },
    topProducts: [
      { name: 'Mug', units: 2, net: 80 },
      { name: 'Tea', units: 3, net: 15 },
    ],
  });

  setClock('2024-06-03T20:00Z');
  await shop.refund(mixed, { lines: [{ position: 1, quantity: 2 }] });
  await shop.voidPayment(mistake);
  await bodyOf(admin.put(`/api/products/${tea._id}`, { name: 'Green tea', category: 'Drinks' }));
  await bodyOf(admin.delete(`/api/products/${product._id}`));

  expect(await may()).toEqual(closed);
  expect(await sales('2024-06-01', '2024-06-30')).toMatchObject({
    total: { orders: -1, taken: 0, voided: 56, refunded: 11.5, net: -67.5 },
    categories: [{ category: 'Pantry', units: -2, net: -10 }, { net: -40 }],
    topProducts: [],
  });
  expect((await accounts('2024-06-03')).map((row) => [row.Type, row.Sales, row.Refunds])).toEqual([
    ['refund', '0', '-11.5'],
    ['void', '-56', '0'],
  ]);
  const { orders } = await bodyOf(admin.get('/api/orders/summary'));
  expect(orders[0].totalSales).toBe(61.75);
});

test('the end of the day is told by method and by the name of each device', async () => {
  const { admin, path, product, setClock, sell, refund, endOfDay, accounts } =
    await startDatedShop();
  setClock('2024-07-01T20:00Z');
  const returned = await sell([[product, 1]], { device: 'Caisse côté rue' });
  await sell([[product, 1]], { device: 'Back office' });
  await sell([[product, 1]], { device: 'Back office', method: 'terminal' });
  const online = await sell([[product, 1]], { method: 'paypal' });
  await refund(online, { shipping: true }, 'Back office');
  await refund(returned, {}, 'Back office');

  const references = (await accounts('2024-07-01')).map((row) => row.Reference).filter(Boolean);
  expect(new Set(references).size, "PayPal's ids of the capture and the refund").toBe(2);
  expect(await endOfDay('2024-07-01')).toMatchObject({
    total: { orders: 4, taken: 224, refunded: 66, net: 158, tax: 18, fees: 0.39 },
    methods: [
      { method: 'paypal', net: 46, devices: [{ device: 'Online', refunded: 10 }] },
      {
        method: 'cash',
        net: 56,
        devices: [
          { device: 'Back office', taken: 56, refunded: 56, net: 0 },
          { device: 'Caisse côté rue', net: 56 },
        ],
      },
      { method: 'terminal', net: 56 },
    ],
  });

  for (const name of ['%', '%00', 'x'.repeat(41)]) {
    const { status, body } = await admin.post(`${path}/payments`, {}, { 'shopdesk-device': name });
    expect([status, body.message]).toEqual([400, expect.stringContaining("A device's name")]);
  }
});

test('low stock lists what is on sale and counted, emptiest first, up to a set count', async () => {
  const { admin, addProduct } = await startShop();
  await addProduct({ name: 'Five', countInStock: 5 });
  await addProduct({ name: 'None', countInStock: 0 });
  await addProduct({ name: 'Six', countInStock: 6 });
  await addProduct({ name: 'Draft', countInStock: 0, status: 'draft' });
  await addProduct({ name: 'Coffee', countInStock: 0, isCounted: false });
  const low = (query = '') => bodyOf(admin.get(`/api/reports/low-stock${query}`));

  expect(await low()).toMatchObject({ products: [{ name: 'None' }, { name: 'Five' }] });
  await bodyOf(admin.put('/api/settings', { lowStockThreshold: 6 }));
  expect(await low('?page=2&pageSize=2')).toMatchObject({
    threshold: 6,
    total: 3,
    products: [{ name: 'Six', countInStock: 6 }],
  });
});

test('the sidebar counts what is to pack, who waits at the counter and what runs low', async () => {
  const { admin, addDevice, addProduct, addOrder } = await startShop();
  const counts = () => bodyOf(admin.get('/api/reports/waiting-work'));
  expect(await counts()).toEqual({
    toPack: 0,
    toPayBack: 0,
    atCounter: 0,
    lowStock: 0,
    overdue: 0,
  });

  const mug = await addProduct({ countInStock: 8 });
  await addProduct({ name: 'Draft', countInStock: 1, status: 'draft' });
  await addProduct({ name: 'Sold out', countInStock: 0 });
  const [paid] = [await addOrder(mug), await addOrder(mug)];
  await bodyOf(admin.post(`/api/orders/${paid._id}/payments`, {}));
  const kiosk = await addDevice('kiosk');
  const basket = { orderItems: [{ _id: mug._id, quantity: 1 }] };
  const { order } = await bodyOf(kiosk.post('/api/kiosk/orders', basket));
  expect(await counts()).toEqual({
    toPack: 1,
    toPayBack: 0,
    atCounter: 1,
    lowStock: 1,
    overdue: 0,
  });

  await bodyOf(admin.put(`/api/orders/${paid._id}/deliver`, {}));
  await bodyOf(admin.post(`/api/orders/${order._id}/cancel`, {}));
  expect(await counts()).toEqual({
    toPack: 0,
    toPayBack: 0,
    atCounter: 0,
    lowStock: 0,
    overdue: 0,
  });
});
