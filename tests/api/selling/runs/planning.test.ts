import { expect, test } from 'vitest';
import { addVan, messagesOf, numbersOf, startVanShop } from '../../../support/sales/van-shop';
import { deliveryOf } from '../../../support/sales/delivery';
import { bodyOf } from '../../../support/server/api-client';
import { startShop } from '../../../support/server/test-shop';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const TWO_SLOTS = {
  slots: [
    { weekdays: EVERY_DAY, from: '09:00', to: '12:00' },
    { weekdays: EVERY_DAY, from: '14:00', to: '17:00' },
  ],
};

/** With the slots of the first whole day that is not today, and the first of the day after. */
async function startWithSlots() {
  const shop = await startVanShop({ schedule: TWO_SLOTS });
  await bodyOf(shop.admin.put('/api/settings', { timeZone: 'UTC' }));
  const today = new Date(shop.server.shop.now()).toISOString().slice(0, 10);
  const slots = await deliveryOf(shop).slotsOf(shop.van, shop.mug);
  const [morning, afternoon, dayAfter] = slots
    .map(({ start }) => start)
    .filter((start) => !start.startsWith(today));
  return { ...shop, morning, afternoon, dayAfter };
}

test('only a store with local delivery, or with orders for it, is shown the van', async () => {
  const shop = await startShop();
  const hasVan = async () => (await bodyOf(shop.visitor.get('/api/shop'))).hasVan;
  expect(await hasVan()).toBe(false);
  const { van, addUnpaid } = await addVan(shop);
  expect(await hasVan()).toBe(true);
  await addUnpaid(await shop.addProduct());
  await bodyOf(shop.admin.delete(`/api/delivery-methods/${van._id}`));
  expect(await hasVan()).toBe(true);
});

test('stops are sorted by slot, postal code and street, and a later day’s order is left for that day', async () => {
  const { morning, afternoon, dayAfter, mug, ...shop } = await startWithSlots();
  const add = (slotStart, postalCode, address = '1 High Street') =>
    shop.addUnpaid(mug, { slotStart, address: { postalCode, address } });
  const late = await add(afternoon, '12301');
  const far = await add(morning, '12399');
  const ten = await add(morning, '12302', '10 Mill Lane');
  const nine = await add(morning, '12302', '9 Mill Lane');
  const next = await add(dayAfter, '12301');
  const [day, nextDay] = [morning.slice(0, 10), dayAfter.slice(0, 10)];
  expect(await shop.waiting()).toMatchObject([
    { day, ids: [far._id, ten._id, nine._id, late._id] },
    { day: nextDay, ids: [next._id] },
  ]);

  const run = await shop.plan(late, far, ten, nine, next);
  expect(messagesOf(run.answer)).toEqual([`Order ${next.number} is booked for ${nextDay}`]);
  const planned = await run.get();
  expect(planned).toMatchObject({ number: 1, day, status: 'planned' });
  expect(numbersOf(planned.stops)).toEqual(numbersOf([nine, ten, far, late]));
  expect(await shop.waiting()).toMatchObject([{ day: nextDay }]);
});

test('an order that was not at home is offered again after its slot, and bound to no time', async () => {
  const { morning, mug, ...shop } = await startWithSlots();
  const order = await shop.addUnpaid(mug, { slotStart: morning });
  const first = await shop.plan(order);
  await first.depart();
  await first.settle({ orderId: order._id, outcome: 'not_home' });
  shop.skipMinutes(3 * 24 * 60);

  const [{ day, ids }] = await shop.waiting();
  expect(ids).toEqual([order._id]);
  expect(day).toBe(new Date(shop.server.shop.now()).toISOString().slice(0, 10));
  expect(await (await shop.plan(order)).get()).toMatchObject({
    day,
    stops: [{ slot: null, status: 'planned', toCollect: 11.5 }],
  });
});

test('orders that cannot go are skipped and named, and one that is partly there goes with that', async () => {
  const { mug, ...shop } = await startVanShop();
  const rare = await shop.addProduct({ name: 'Bell', countInStock: 1, allowsBackorder: true });
  const partly = await shop.addUnpaid(rare, { quantity: 3 });
  const absent = await shop.addUnpaid(rare);
  const [held, cancelled, taken] = [
    await shop.addPaid(mug),
    await shop.addUnpaid(mug),
    await shop.addPaid(mug),
  ];
  const unpaid = await shop.addUnpaid(mug, { paymentMethod: 'PayPal' });
  const parcel = await shop.addOrder(mug);
  await shop.step('hold', held);
  await shop.step('cancel', cancelled);
  await shop.plan(taken);

  const run = await shop.plan(partly, absent, held, cancelled, taken, unpaid, parcel);
  expect(messagesOf(run.answer)).toEqual([
    `Order ${absent.number} is waiting for 1 × Bell`,
    `Order ${held.number} is on hold`,
    `Order ${cancelled.number} was cancelled`,
    `Order ${taken.number} is already on run 1`,
    `Order ${unpaid.number} is not paid`,
    `Order ${parcel.number} is not for local delivery`,
  ]);
  expect((await run.get()).stops).toMatchObject([
    { number: partly.number, goods: [{ name: 'Bell', quantity: 1 }], unitsToFollow: 2 },
  ]);
  expect((await shop.plan(parcel)).answer).toMatchObject({ runId: null, batchId: null });
});

test('two people who plan at once put no order on two runs', async () => {
  const { mug, ...shop } = await startVanShop();
  const orders = [await shop.addUnpaid(mug), await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const runs = await Promise.all([
    shop.plan(orders[0], orders[1]),
    shop.plan(orders[1], orders[2]),
  ]);
  expect(runs.flatMap(({ answer }) => answer.done).sort()).toEqual(
    orders.map(({ _id }) => _id).sort(),
  );
  expect(numbersOf(await bodyOf(shop.admin.get('/api/runs')))).toEqual([1, 2]);
});

test('a drag, an added order and a removed one all stand, whoever was first', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const orders = [];
  for (const postalCode of ['12301', '12302', '12303', '12304', '12305']) {
    orders.push(await shop.addUnpaid(mug, { address: { postalCode } }));
  }
  const [a, b, c, d, e] = orders;
  const run = await shop.plan(a, b, c, d);
  await Promise.all([
    bodyOf(admin.put(`${run.path}/stops/${c._id}/place`, { beforeId: a._id })),
    bodyOf(admin.post(`${run.path}/stops`, { ids: [e._id] })),
    bodyOf(admin.post(`${run.path}/stops/remove`, { ids: [b._id] })),
  ]);
  expect(numbersOf((await run.get()).stops)).toEqual(numbersOf([c, a, d, e]));

  const stale = await admin.put(`${run.path}/stops/${e._id}/place`, { beforeId: b._id });
  expect(stale.body.code).toBe('edit_conflict');
  await bodyOf(admin.post(`${run.path}/sort`));
  expect(numbersOf((await run.get()).stops)).toEqual(numbersOf([a, c, d, e]));
});

test('each step of planning is undone in one, the last first', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [a, b, c] = [
    await shop.addUnpaid(mug),
    await shop.addUnpaid(mug),
    await shop.addUnpaid(mug),
  ];
  const run = await shop.plan(a, b, c);
  const stops = async () => numbersOf((await run.get()).stops);
  const dragged = await bodyOf(admin.put(`${run.path}/stops/${a._id}/place`, { beforeId: null }));
  const moved = await bodyOf(admin.post(`${run.path}/stops/move`, { ids: [c._id], runId: null }));
  expect(moved.message).toBe(`Moved order ${c.number} from run 1 to run 2`);
  expect(await stops()).toEqual(numbersOf([b, a]));

  expect((await admin.post(`/api/orders/bulk/${dragged.batchId}/undo`)).body.message).toBe(
    'Run 1 has changed since. Undo its later steps first.',
  );
  await shop.undo(moved);
  expect(await stops()).toEqual(numbersOf([b, c, a]));
  await shop.undo(dragged);
  expect(await stops()).toEqual(numbersOf([a, b, c]));
  expect((await shop.undo(run.answer)).message).toBe('Undid: Put 3 orders on run 1');
  expect((await shop.undo(run.answer)).message).toBe('Nothing was changed');
  expect(await bodyOf(admin.get('/api/runs'))).toEqual([]);
  expect((await shop.waiting())[0].ids).toHaveLength(3);
});

test('undoing a removal leaves an order that is on another run by now', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [a, b] = [await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const run = await shop.plan(a, b);
  const removed = await bodyOf(admin.post(`${run.path}/stops/remove`, { ids: [a._id, b._id] }));
  await shop.plan(b);
  expect(messagesOf(await shop.undo(removed))).toEqual([`Order ${b.number} is already on run 2`]);
  expect(numbersOf((await run.get()).stops)).toEqual([a.number]);
});

test('a run is not made for a day that has passed, nor changed once it has left', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [a, b] = [await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const past = await admin.post('/api/runs', { ids: [a._id], day: '2020-01-01' });
  expect(past.body).toEqual({ code: 'invalid_input', message: '2020-01-01 has passed' });
  const run = await shop.plan(a);
  await run.depart();
  const late = await admin.post(`${run.path}/stops`, { ids: [b._id] });
  expect(late.body).toEqual({ code: 'move_not_allowed', message: 'Run 1 has already left' });
});

test('removing the samples takes them off their runs, and a run outlives the one who planned it', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [real, sample] = [await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const planner = await shop.addAccount('staff');
  const { runId } = await bodyOf(planner.post('/api/runs', { ids: [real._id, sample._id] }));
  const run = shop.runAt(runId);
  const sorted = await bodyOf(
    planner.put(`${run.path}/stops/${real._id}/place`, { beforeId: null }),
  );
  await shop.server.shop.db.write(async (tx) => {
    await tx.deleteFrom('stock_moves').where('order_id', '=', sample._id).execute();
    await tx.updateTable('orders').set({ is_sample: 1 }).where('id', '=', sample._id).execute();
  });
  await bodyOf(admin.delete('/api/samples'));
  await bodyOf(admin.delete(`/api/users/${planner._id}`));

  await shop.undo(sorted);
  expect(numbersOf((await run.get()).stops)).toEqual([real.number]);
  expect((await run.depart()).done).toEqual([real._id]);
});
