import { expect, test } from 'vitest';
import { ORDER_TABS } from '@shared/api/sales/order-terms';
import { isoDay } from '@shared/time/dates';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, startShop } from '../../../support/server/test-shop';

async function startDesk() {
  const shop = await startShop();
  const { admin } = shop;
  const step = (action, ...orders) =>
    bodyOf(admin.post('/api/orders/bulk', { action, ids: orders.map(({ _id }) => _id) }));
  const get = (path, filter) => admin.get(`${path}?${new URLSearchParams(filter)}`);

  /** The numbers in each tab that has any, once its list, its total and its count agree. */
  async function tabs(filter = {}) {
    const counts = await bodyOf(get('/api/orders/counts', filter));
    const filled = {};
    for (const tab of ORDER_TABS) {
      const { body, headers } = await get('/api/orders/all', { ...filter, tab, order: 'asc' });
      const totals = [counts[tab], Number(headers.get('x-total-count'))];
      expect(totals, tab).toEqual([body.length, body.length]);
      if (body.length > 0) filled[tab] = body.map(({ number }) => number);
    }
    return filled;
  }
  return { ...shop, ...deliveryOf(shop), step, get, tabs };
}

test('orders wait for their goods, and the oldest move to To pack as those come', async () => {
  const { admin, addProduct, addOrder, step, tabs } = await startDesk();
  const bell = await addProduct({ name: 'Bell', countInStock: 0, allowsBackorder: true });
  await step('pay', await addOrder(bell), await addOrder(bell), await addOrder(bell));
  await addOrder(bell);
  await step('pay', await addOrder(await addProduct()));
  expect(await tabs()).toEqual({ toPay: [1004], toPack: [1005], waiting: [1001, 1002, 1003] });

  await bodyOf(admin.post('/api/stock/receipts', { lines: [{ _id: bell._id, quantity: 2 }] }));

  const ofBells = { toPay: [1004], toPack: [1001, 1002], waiting: [1003] };
  const all = { ...ofBells, toPack: [1001, 1002, 1005] };
  expect(await tabs()).toEqual(all);
  expect(await tabs({ from: '2020-01-01', channel: 'web' })).toEqual(all);
  expect(await tabs({ query: 'bell' })).toEqual(ofBells);
  expect(await tabs({ query: '#1003' })).toEqual({ waiting: [1003] });
  expect(await tabs({ channel: 'kiosk' })).toEqual({});
  expect(await bodyOf(admin.get('/api/reports/waiting-work'))).toMatchObject({ toPack: 3 });
  const everyToPack = { action: 'ship', filter: { tab: 'toPack' } };
  const { done, skipped } = await bodyOf(admin.post('/api/orders/bulk', everyToPack));
  expect([done.length, skipped]).toEqual([3, []]);
});

test('the rest of a partly shipped order waits, and so does an order on hold', async () => {
  const { admin, addProduct, addOrder, step, tabs } = await startDesk();
  const bell = await addProduct({ countInStock: 2, allowsBackorder: true });
  const [short, held] = [await addOrder(bell, { quantity: 3 }), await addOrder(await addProduct())];
  await step('pay', short, held);
  await step('hold', held);
  await step('ship_available', short);
  expect(await tabs()).toEqual({ waiting: [1001, 1002] });
  const ids = [short._id, held._id];
  expect(await bodyOf(admin.post('/api/orders/selection/sorted', { ids }))).toMatchObject({
    short: [short._id],
    onHold: [held._id],
  });

  await bodyOf(admin.post('/api/stock/receipts', { lines: [{ _id: bell._id, quantity: 1 }] }));
  expect(await tabs()).toEqual({ toPack: [1001], waiting: [1002] });
  await step('release', held);
  expect(await tabs()).toEqual({ toPack: [1001, 1002] });
});

test('an order that is paid on delivery is packed unpaid, and is to pay once it has left', async () => {
  const { addProduct, addOrder, addLocal, step, tabs } = await startDesk();
  const van = await addLocal({ allowsPayOnDelivery: true });
  const mug = await addProduct();
  const order = await addOrder(mug, { deliveryMethodId: van._id, paymentMethod: 'Counter' });
  await addOrder(mug, { deliveryMethodId: van._id, paymentMethod: 'PayPal' });
  expect(await tabs()).toEqual({ toPay: [1002], toPack: [1001] });

  await step('ready', order);
  expect(await tabs()).toEqual({ toPay: [1002], readyOrShipped: [1001] });

  expect(await step('ship', order)).toMatchObject({ done: [order._id], unpaid: [] });
  expect(await tabs()).toEqual({ toPay: [1001, 1002], readyOrShipped: [1001] });
});

test('orders are filtered by kind, method, zone and slot, and sorted by slot', async () => {
  const desk = await startDesk();
  const { admin, addProduct, addOrder, get, tabs } = desk;
  await bodyOf(admin.put('/api/settings', { timeZone: 'Pacific/Auckland' }));
  const mug = await addProduct();
  const zone = await desk.addZone({ name: 'Town', postcodes: [ADDRESS.postalCode] });
  const van = await desk.addLocal({ zoneId: zone._id, postcodes: [], schedule: mornings() });
  const [express, pickup] = [await desk.addShipping(), await desk.addPickup()];
  const [first, second] = await desk.slotsOf(van, mug);
  const orders = [
    await addOrder(mug, { deliveryMethodId: express._id }),
    await addOrder(mug, { deliveryMethodId: van._id, slotStart: second.start }),
    await addOrder(mug, { deliveryMethodId: van._id, slotStart: first.start }),
    await addOrder(mug, { deliveryMethodId: pickup._id }),
  ];
  await desk.step('pay', ...orders.slice(1));
  // At nine in Auckland it is still the day before in UTC.
  const slotDay = isoDay(Date.parse(first.start), 'Pacific/Auckland');

  for (const [filter, expected] of [
    [{ deliveryKind: 'ship' }, { toPay: [1001] }],
    [{ deliveryKind: 'local' }, { toPack: [1002, 1003] }],
    [{ deliveryMethodId: pickup._id }, { toPack: [1004] }],
    [{ zoneId: zone._id, from: '2020-01-01' }, { toPack: [1002, 1003] }],
    [{ slotDay }, { toPack: [1003] }],
    [{ slotDay, deliveryKind: 'pickup' }, {}],
    [{ slotStart: second.start, query: 'mug' }, { toPack: [1002] }],
  ]) {
    expect(await tabs(filter), JSON.stringify(filter)).toEqual(expected);
  }
  const bySlot = await bodyOf(get('/api/orders/all', { sort: 'slot', order: 'asc' }));
  expect(bySlot.map(({ number }) => number)).toEqual([1003, 1002, 1001, 1004]);
  expect(await bodyOf(get('/api/orders/slots', { day: slotDay }))).toEqual([
    { start: first.start, end: first.end },
  ]);
  expect((await bodyOf(get('/api/orders/counts', {}))).byKind).toMatchObject({
    ship: { all: 1, toPack: 0 },
    local: { toPack: 2 },
    pickup: { toPack: 1 },
  });
  const ids = orders.map(({ _id }) => _id);
  expect(await bodyOf(admin.post('/api/orders/selection/sorted', { ids }))).toMatchObject({
    ship: [ids[0]],
    pickup: [ids[3]],
  });
  expect((await get('/api/orders/all', { slotDay: 'Monday' })).status).toBe(400);
});
