import { expect, test } from 'vitest';
import { deliveryOf, mornings } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';
import { startShop } from '../../support/server/test-shop';

const HOUR = 60;
const DAY = 24 * HOUR;

async function startPickups(method = {}) {
  const shop = await startShop();
  const { admin, addOrder, server, skipMinutes } = shop;
  const delivery = deliveryOf(shop);
  const product = await shop.addProduct({ countInStock: 50 });
  const pickup = await delivery.addPickup(method);
  const screen = await shop.addDevice('board');
  const numbersAt = async (path: string) =>
    (await bodyOf(admin.get(path))).map(({ number }) => number);
  return {
    ...shop,
    product,
    slots: await delivery.slotsOf(pickup, product),
    place: (fields = {}, goods = product) =>
      addOrder(goods, { deliveryMethodId: pickup._id, paymentMethod: 'Counter', ...fields }),
    async step(action: string, ...orders) {
      const ids = orders.map(({ _id }) => _id);
      const { done } = await bodyOf(admin.post('/api/orders/bulk', { action, ids, reason: 'Why' }));
      expect(done).toHaveLength(ids.length);
    },
    skipTo: (moment: string, minutes = 0) =>
      skipMinutes((Date.parse(moment) - server.shop.now()) / 60_000 + minutes),
    atCounter: (query = '') => numbersAt(`/api/counter/waiting${query}`),
    counted: async () => (await bodyOf(admin.get('/api/reports/waiting-work'))).atCounter,
    uncollected: () => bodyOf(admin.get('/api/counter/uncollected')),
    board: () => bodyOf(screen.get('/api/board')),
  };
}

test('a pickup waits at the counter and on the board from being ready until it is handed over', async () => {
  const { place, step, atCounter, counted, board, addOrder, addDevice, product, skipMinutes } =
    await startPickups();
  const [order, parcel] = [await place(), await addOrder(product)];
  expect([await atCounter(), await counted()]).toEqual([[], 0]);

  skipMinutes(3 * DAY);
  const orderItems = [{ _id: product._id, quantity: 1 }];
  await bodyOf((await addDevice()).post('/api/kiosk/orders', { orderItems }));
  await step('pay', parcel);
  await step('ready', order, parcel);
  expect([await atCounter(), await counted()]).toEqual([[1001, 1003], 2]);
  expect([await atCounter('?channel=web'), await atCounter('?channel=kiosk')]).toEqual([
    [1001],
    [1003],
  ]);
  expect(await board()).toEqual({ preparing: [1003], ready: [1001] });

  await step('pay', order);
  await step('deliver', order);
  expect([await atCounter(), (await board()).ready]).toEqual([[1003], []]);
});

test("the board shows a pickup on its slot's day, and not a week before", async () => {
  const { place, step, slots, board, atCounter, skipTo } = await startPickups({
    schedule: mornings(),
  });
  const [soon, nextWeek] = [slots[1], slots[8]];
  await step('ready', await place({ slotStart: soon.start }));
  await step('ready', await place({ slotStart: nextWeek.start }));
  expect(await atCounter()).toEqual([1001, 1002]);

  skipTo(soon.start, -HOUR);
  expect((await board()).ready).toEqual([1001]);
  skipTo(soon.end, HOUR);
  expect((await board()).ready).toEqual([1001]);
  skipTo(nextWeek.start);
  expect((await board()).ready).toEqual([1002]);
});

test('a pickup was never collected once its slot is over, unless the shop was late with it', async () => {
  const { place, step, slots, uncollected, skipTo, board, customer } = await startPickups({
    schedule: mornings(),
  });
  const slot = slots[1];
  const [inTime, late] = [
    await place({ slotStart: slot.start }),
    await place({ slotStart: slot.start }),
  ];
  await step('ready', inTime);
  skipTo(slot.end, -5);
  expect(await uncollected()).toEqual([]);

  skipTo(slot.end, DAY);
  await step('ready', late);
  expect(await uncollected()).toMatchObject([
    { number: 1001, uncollectedSince: slot.end, user: { email: customer.email } },
  ]);
  expect((await board()).ready).toEqual([1002]);

  await step('cancel', inTime);
  expect(await uncollected()).toEqual([]);
});

test('with no slot, a pickup was never collected after a week on the shelf', async () => {
  const { place, step, uncollected, skipMinutes, board, atCounter } = await startPickups();
  const order = await place();
  skipMinutes(2 * DAY);
  await step('ready', order);
  skipMinutes(7 * DAY - HOUR);
  expect([await uncollected(), (await board()).ready]).toEqual([[], [1001]]);

  skipMinutes(2 * HOUR);
  const [{ uncollectedSince, shipments }] = await uncollected();
  expect(uncollectedSince).toBe(shipments[0].readyAt);
  expect([await atCounter(), (await board()).ready]).toEqual([[1001], []]);
});

test('a pickup on hold is not called out, and its customer is not blamed', async () => {
  const { place, step, uncollected, skipMinutes, board, atCounter } = await startPickups();
  const order = await place();
  await step('ready', order);
  await step('hold', order);
  expect([await atCounter(), (await board()).ready]).toEqual([[1001], []]);
  skipMinutes(8 * DAY);
  expect(await uncollected()).toEqual([]);
  await step('release', order);
  expect(await uncollected()).toMatchObject([{ number: 1001 }]);
});

test('the rest of a pickup is back at the counter when its backorder has come and is ready', async () => {
  const { place, step, admin, addProduct, atCounter, board, counted } = await startPickups();
  const tyre = await addProduct({ name: 'Tyre', countInStock: 1, allowsBackorder: true });
  const order = await place({ quantity: 3 }, tyre);
  await step('pay', order);
  const lines = [{ lineId: order.orderItems[0].lineId, quantity: 1 }];
  await bodyOf(admin.post(`/api/orders/${order._id}/shipments`, { lines }));
  expect(await atCounter()).toEqual([]);

  await bodyOf(admin.post('/api/stock/receipts', { lines: [{ _id: tyre._id, quantity: 2 }] }));
  await step('ready', order);
  expect([await atCounter(), await counted(), (await board()).ready]).toEqual([[1001], 1, [1001]]);
});
