import { expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { addVan, messagesOf, notHome, paid, startVanShop } from '../../../support/sales/van-shop';
import { bodyOf } from '../../../support/server/api-client';

async function moneyIn({ db }, method: string): Promise<number> {
  const entries = await db.selectFrom('money_entries').selectAll().execute();
  return entries.reduce((sum, entry) => sum + (entry.method === method ? entry.amount : 0), 0);
}

test('a run goes out in one step, and that is undone in one', async () => {
  const { mug, ...shop } = await startVanShop();
  const [a, b] = [await shop.addPaid(mug), await shop.addUnpaid(mug)];
  await shop.step('ready', a);
  const run = await shop.plan(a, b);
  const out = await run.depart();
  expect(out.message).toBe('Sent run 1 out with 2 orders');
  expect(await shop.reload(b)).toMatchObject({
    fulfilmentStatus: 'shipped',
    shipments: [{ method: 'van', status: 'shipped' }],
  });
  expect((await shop.admin.post(`${run.path}/depart`, {})).status).toBe(409);

  expect((await shop.undo(out)).done).toHaveLength(2);
  expect((await shop.reload(a)).fulfilmentStatus).toBe('ready');
  expect((await shop.reload(b)).fulfilmentStatus).toBe('open');
  expect(await run.get()).toMatchObject({ status: 'planned', lastBatchId: run.answer.batchId });
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('customers are told once that the van is out, unless that is undone in time', async () => {
  const shop = await startMailShop();
  const { addUnpaid, plan, undo } = await addVan(shop);
  const run = await plan(await addUnpaid(await shop.addProduct()));
  await shop.newMail();
  await undo(await run.depart());
  shop.skipMinutes(2);
  expect(await shop.newMail()).toEqual([]);

  await run.depart();
  shop.skipMinutes(2);
  expect(await shop.newMail()).toMatchObject([
    { subject: expect.stringContaining('is out for delivery') },
  ]);
});

test('the check finds a stop that its settled run has left open', async () => {
  const { mug, server, ...shop } = await startVanShop();
  await shop.plan(await shop.addUnpaid(mug));
  await server.shop.db.write((tx) => tx.updateTable('runs').set({ status: 'settled' }).execute());
  expect(await faultsIn(server.shop.db)).toEqual([
    'Order 1001: its stop is still open, though run 1 is settled.',
  ]);
});

test('an order that was held, cancelled, refunded or delivered meanwhile shows so, and stays behind', async () => {
  const { mug, ...shop } = await startVanShop();
  const orders = [];
  for (let count = 0; count < 5; count += 1) orders.push(await shop.addPaid(mug));
  const [going, held, cancelled, refunded, delivered] = orders;
  const run = await shop.plan(...orders);
  const { seen } = await run.get();
  await shop.step('hold', held);
  await shop.step('cancel', cancelled);
  await bodyOf(shop.admin.post(`/api/orders/${refunded._id}/refunds`, {}));
  await shop.step('deliver', delivered);

  const notices = [
    `Order ${held.number} is on hold`,
    `Order ${cancelled.number} was cancelled`,
    `Order ${refunded.number} was cancelled`,
    `Order ${delivered.number} is already delivered`,
  ];
  expect((await run.get()).stops.map(({ notice }) => notice)).toEqual([null, ...notices]);
  const out = await bodyOf(shop.admin.post(`${run.path}/depart`, { seen }));
  expect(out.done).toEqual([going._id]);
  expect(messagesOf(out)).toEqual(notices);

  await shop.step('release', held);
  expect((await shop.plan(held)).answer.done).toEqual([held._id]);
  await shop.undo(out);
  expect((await run.get()).stops).toHaveLength(4);
});

test('a run does not leave with a stop that its sender has not seen', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [a, b] = [await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const run = await shop.plan(a);
  const { seen } = await run.get();
  await bodyOf(admin.post(`${run.path}/stops`, { ids: [b._id] }));
  expect((await admin.post(`${run.path}/depart`, { seen })).body).toEqual({
    code: 'edit_conflict',
    message: `Order ${b.number} has changed since you saw it`,
  });
  expect((await shop.reload(a)).fulfilmentStatus).toBe('open');
});

test('an order that the desk has marked shipped goes with the run, and does not leave twice', async () => {
  const { mug, ...shop } = await startVanShop();
  const order = await shop.addPaid(mug, { quantity: 2 });
  await shop.step('ship', order);
  const run = await shop.plan(order);
  await run.depart();
  expect((await run.get()).stops).toMatchObject([{ status: 'out', goods: [{ quantity: 2 }] }]);
  await run.settle();
  expect(await shop.reload(order)).toMatchObject({ shipments: [{ status: 'delivered' }] });
});

test('settling delivers, brings back and books the money, and can be taken back down to the plan', async () => {
  const { mug, ...shop } = await startVanShop();
  const orders = [];
  for (let count = 0; count < 4; count += 1) orders.push(await shop.addUnpaid(mug));
  const [cash, card, short, away] = orders;
  const run = await shop.plan(...orders);
  const out = await run.depart();

  const settled = await run.settle(
    paid(card, 'terminal', 11.5),
    paid(short, 'cash', 10),
    notHome(away),
  );
  expect(settled.message).toBe('Settled run 1: 3 delivered, 1 brought back');
  expect(await Promise.all(orders.map(shop.reload))).toMatchObject([
    { isDelivered: true, isPaid: true, payments: [{ method: 'cash', amount: 11.5 }] },
    { isDelivered: true, isPaid: true, payments: [{ method: 'terminal' }] },
    { isDelivered: true, balance: 1.5 },
    { fulfilmentStatus: 'open', balance: 11.5, shipments: [{ status: 'called_off' }] },
  ]);
  expect((await run.get()).stops[0].collected).toEqual({ method: 'cash', amount: 11.5 });
  expect((await shop.waiting())[0].ids).toEqual([away._id]);
  expect(await moneyIn(shop, 'cash')).toBe(2150);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);

  expect((await shop.undo(settled)).skipped).toEqual([]);
  for (const order of orders) {
    expect(await shop.reload(order)).toMatchObject({ fulfilmentStatus: 'shipped', balance: 11.5 });
  }
  expect([await moneyIn(shop, 'cash'), await moneyIn(shop, 'terminal')]).toEqual([0, 0]);
  expect((await shop.undo(out)).done).toHaveLength(4);
  expect((await shop.reload(cash)).fulfilmentStatus).toBe('open');
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('money is never booked twice, nor beyond what is owed', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [a, b] = [await shop.addUnpaid(mug), await shop.addUnpaid(mug)];
  const run = await shop.plan(a, b);
  await run.depart();
  const phone = await run.pairPhone();
  for (const order of [a, b]) await bodyOf(phone.tick(order, 1, paid(order, 'cash', 11.5)));
  const { seen } = await run.get();
  const settle = (body) => admin.post(`${run.path}/settle`, body);

  expect((await settle({ stops: [paid(a, 'cash', 20)] })).body.code).toBe('more_than_due');
  await bodyOf(admin.post(`/api/orders/${b._id}/payments`, { method: 'transfer' }));
  expect((await settle({ seen })).body.code).toBe('edit_conflict');
  expect((await settle({ stops: [paid(b, 'cash', 11.5)] })).body.message).toBe(
    `Order ${b.number} is already paid`,
  );
  expect(await moneyIn(shop, 'cash')).toBe(0);

  const answers = await Promise.all([settle({}), settle({})]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await moneyIn(shop, 'cash')).toBe(1150);
  expect(await shop.reload(b)).toMatchObject({ isDelivered: true, balance: 0 });
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('what the desk does while the van is out shows on the run, and blocks no settlement', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [refunded, delivered, cancelled] = [
    await shop.addPaid(mug),
    await shop.addUnpaid(mug),
    await shop.addUnpaid(mug),
  ];
  const run = await shop.plan(refunded, delivered, cancelled);
  await run.depart();
  await bodyOf(admin.post(`/api/orders/${refunded._id}/refunds`, {}));
  await shop.step('deliver', delivered);
  const [{ _id: shipmentId }] = (await shop.reload(cancelled)).shipments;
  await bodyOf(admin.post(`/api/orders/${cancelled._id}/shipments/${shipmentId}/call-off`, {}));
  await shop.step('cancel', cancelled);

  expect((await run.get()).stops).toMatchObject([
    { status: 'stopped', notice: `Order ${refunded.number} was refunded` },
    { status: 'delivered', isDecided: true, proposal: { collected: null } },
    { status: 'stopped', notice: `Order ${cancelled.number} was cancelled`, toCollect: 0 },
  ]);
  const overruling = await admin.post(`${run.path}/settle`, { stops: [notHome(delivered)] });
  expect(overruling.body.message).toBe(`Order ${delivered.number} is already delivered`);
  const settled = await run.settle(paid(delivered, 'terminal', 11.5));
  expect(settled.message).toBe('Settled run 1: 1 delivered, 2 brought back');
  expect((await shop.reload(delivered)).isPaid).toBe(true);
  expect(await shop.waiting()).toEqual([]);

  await shop.undo(settled);
  expect(await shop.reload(delivered)).toMatchObject({ isDelivered: true, isPaid: false });
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('only what was on the van is delivered, and the rest waits for the next run', async () => {
  const shop = await startVanShop();
  const bell = await shop.addProduct({ name: 'Bell', countInStock: 1, allowsBackorder: true });
  const order = await shop.addPaid(bell, { quantity: 3 });
  const run = await shop.plan(order);
  await run.depart();
  await bodyOf(shop.admin.put(`/api/products/${bell._id}`, { countInStock: 5 }));
  await shop.step('ready', order);
  expect((await run.get()).stops).toMatchObject([{ goods: [{ quantity: 1 }], unitsToFollow: 2 }]);

  await run.settle();
  expect((await shop.reload(order)).fulfilmentStatus).toBe('rest_ready');
  const next = await shop.plan(order);
  expect((await next.get()).stops).toMatchObject([{ goods: [{ quantity: 2 }], unitsToFollow: 0 }]);
  await next.depart();
  await next.settle();
  expect((await shop.reload(order)).isDelivered).toBe(true);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('taking a settlement back leaves the orders that have moved on', async () => {
  const { mug, admin, ...shop } = await startVanShop();
  const [wrong, refunded, replanned] = [
    await shop.addUnpaid(mug),
    await shop.addUnpaid(mug),
    await shop.addUnpaid(mug),
  ];
  const run = await shop.plan(wrong, refunded, replanned);
  await run.depart();
  const settled = await run.settle(notHome(replanned));
  await bodyOf(admin.post(`/api/orders/${refunded._id}/refunds`, {}));
  await shop.plan(replanned);

  expect(messagesOf(await shop.undo(settled))).toEqual([
    `Order ${refunded.number} has changed since`,
    `Order ${replanned.number} is already on run 2`,
  ]);
  expect((await run.get()).stops.map(({ status }) => status)).toEqual([
    'out',
    'delivered',
    'not_home',
  ]);
  await run.settle(paid(wrong, 'terminal', 11.5));
  expect([await moneyIn(shop, 'cash'), await moneyIn(shop, 'terminal')]).toEqual([0, 1150]);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});
