import { expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { addDesk, lineOf, reasonOf, startDeskShop } from '../../../support/sales/desk-shop';
import { addVan } from '../../../support/sales/van-shop';
import { bodyOf } from '../../../support/server/api-client';

const ON_ACCOUNT = { paymentMethod: 'Account' };

test('an order on account is sold at once, ships with no warning, and is paid later', async () => {
  const { place, shipped, step, clerk, dayIn, salesSoFar, faults, newMail } = await addDesk(
    await startMailShop(),
  );
  const counts = (query = '') => bodyOf(clerk.get(`/api/orders/counts?query=${query}`));

  const order = await place({ ...ON_ACCOUNT, ...shipped, payment: { amount: 25 } });

  expect(order).toMatchObject({ dueOn: dayIn(14), balance: 100, dueOnDelivery: 0 });
  expect((await newMail())[0].text).toContain(`Please pay $100.00 by ${dayIn(14)}.`);
  expect(await salesSoFar()).toBe(125);
  for (const query of ['', 'Berg', '1001'])
    expect(await counts(query)).toMatchObject({ toPay: 1, toPack: 1 });
  expect(await step('ship', order, { dryRun: true })).toMatchObject({ unpaid: [], warnings: [] });

  await step('ship', order);
  expect(await counts()).toMatchObject({ toPay: 1, toPack: 0 });
  await step('pay', order, { method: 'transfer' });
  expect([(await counts()).toPay, await salesSoFar(), await faults()]).toEqual([0, 125, []]);
});

test('the driver collects nothing for an order on account', async () => {
  const shop = await startDeskShop();
  const { van, plan, reload } = await addVan(shop);
  const order = await shop.place({ ...ON_ACCOUNT, ...shop.shipped, deliveryMethodId: van._id });

  const run = await plan(order);
  expect((await run.get()).stops).toMatchObject([{ toCollect: 0, status: 'planned' }]);
  await run.depart();
  await run.settle();

  expect(await reload(order)).toMatchObject({ isDelivered: true, balance: 115, payments: [] });
});

test('cancelling an order on account takes its sale back, and an undo sells it again', async () => {
  const { place, step, clerk, bike, stockOf, salesSoFar, faults } = await startDeskShop();
  const order = await place(ON_ACCOUNT);

  const { batchId } = await step('cancel', order);
  expect([await salesSoFar(), await stockOf(bike), await faults()]).toEqual([0, 10, []]);

  await bodyOf(clerk.post(`/api/orders/bulk/${batchId}/undo`));
  expect([await salesSoFar(), await stockOf(bike), await faults()]).toEqual([115, 9, []]);
});

test('cancelling gives a deposit back, and of a partly shipped order waives only the rest', async () => {
  const { place, admin, bike, shipped, salesSoFar, faults } = await startDeskShop();
  const cancel = async ({ _id }) =>
    (await bodyOf(admin.post(`/api/orders/${_id}/cancel`, {}))).order;
  const withDeposit = await place({ ...ON_ACCOUNT, payment: { amount: 15 } });
  expect(await cancel(withDeposit)).toMatchObject({ balance: 0, refundedPrice: 15 });
  expect(await salesSoFar()).toBe(0);

  const order = await place({ ...ON_ACCOUNT, ...shipped, lines: [lineOf(bike, 3)] });
  const lines = [{ lineId: order.orderItems[0].lineId, quantity: 1 }];
  await bodyOf(admin.post(`/api/orders/${order._id}/shipments`, { lines }));
  expect((await cancel(order)).balance).toBe(115);
  expect([await salesSoFar(), await faults()]).toEqual([115, []]);
});

test('a web order can be put on account, and its day moved without selling it twice', async () => {
  const { addOrder, bike, clerk, dayIn, salesSoFar, timelineOf, faults } = await startDeskShop();
  const order = await addOrder(bike);
  const path = `/api/orders/${order._id}`;

  await bodyOf(clerk.put(`${path}/terms`, {}));
  expect(await bodyOf(clerk.get(`${path}/deadline`))).toEqual({ deadline: null });
  const moved = await bodyOf(
    clerk.put(`${path}/terms`, { dueOn: dayIn(30), loaded: { dueOn: dayIn(14) } }),
  );

  expect(moved.order).toMatchObject({ paymentMethod: 'Account', dueOn: dayIn(30) });
  const stale = await clerk.put(`${path}/terms`, {
    dueOn: dayIn(20),
    loaded: { dueOn: dayIn(14) },
  });
  expect(stale.body.code).toBe('edit_conflict');
  expect((await timelineOf(order)).at(-1).detail).toBe(`Due by ${dayIn(30)}`);
  expect([await salesSoFar(), await faults()]).toEqual([125, []]);
});

test('terms need an order that owes, a customer, and a day to come', async () => {
  const { place, clerk, dayIn, addDevice, bike } = await startDeskShop();
  const put = ({ _id }, body = {}) => reasonOf(clerk.put(`/api/orders/${_id}/terms`, body));
  expect(await put(await place({ payment: {} }))).toBe('409 Order 1001 is already paid');
  expect(await put(await place(), { dueOn: dayIn(-1) })).toBe(
    `400 The due date must lie between today and ${dayIn(365)}`,
  );
  const kiosk = await addDevice();
  const { order } = await bodyOf(kiosk.post('/api/kiosk/orders', { orderItems: [lineOf(bike)] }));
  expect(await put(order)).toBe('409 Order 1003 has no customer who could owe it');
});
