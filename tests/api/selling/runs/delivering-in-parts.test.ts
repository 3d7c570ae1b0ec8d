import { expect, onTestFinished, test } from 'vitest';
import { stockroomOf } from '../../../support/catalogue/stockroom';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { parcelsBy } from '../../../support/sales/parcels';
import { addVan, messagesOf, notHome, paid } from '../../../support/sales/van-shop';
import { bodyOf } from '../../../support/server/api-client';

/** A bell costs 11.50 with its tax, and is sold on backorder. */
async function startBellShop(countInStock: number) {
  const shop = await startMailShop();
  const bell = await shop.addProduct({ name: 'Bell', countInStock, allowsBackorder: true });
  onTestFinished(async () => expect(await faultsIn(shop.server.shop.db)).toEqual([]));
  return {
    ...shop,
    ...(await addVan(shop)),
    ...parcelsBy(shop.admin),
    room: stockroomOf(shop.admin),
    bell,
    refund: ({ _id }, body = {}) => bodyOf(shop.admin.post(`/api/orders/${_id}/refunds`, body)),
  };
}

const units = (quantity: number) => ({ lines: [{ position: 0, quantity }], restock: true });

test('each delivery collects for the goods that it brings', async () => {
  const { bell, ...shop } = await startBellShop(1);
  const order = await shop.addUnpaid(bell, { quantity: 3 });
  const run = await shop.plan(order);
  expect((await run.get()).stops).toMatchObject([{ toCollect: 11.5, balance: 34.5 }]);
  expect((await shop.reload(order)).dueOnDelivery).toBe(11.5);
  await shop.newMail();

  await run.depart();
  await shop.room.receive(bell, 2);
  shop.skipMinutes(2);
  expect((await shop.newMail())[0].text).toContain('Please pay $11.50 on delivery.');
  await run.settle();
  expect(await shop.reload(order)).toMatchObject({ balance: 23, dueOnDelivery: 23 });

  const next = await shop.plan(order);
  await next.depart();
  expect((await next.get()).stops).toMatchObject([{ toCollect: 23 }]);
  await next.settle();
  expect(await shop.reload(order)).toMatchObject({ isPaid: true, isDelivered: true });
});

test('cancelling the rest after a delivery was paid needs no refund, and one may pay for all at once', async () => {
  const { bell, ...shop } = await startBellShop(1);
  const cake = await shop.addProduct({ price: 3.33, countInStock: 1, allowsBackorder: true });
  const [impatient, eager] = [
    await shop.addUnpaid(cake, { quantity: 3 }),
    await shop.addUnpaid(bell, { quantity: 3 }),
  ];
  const run = await shop.plan(impatient, eager);
  await run.depart();
  await run.settle(paid(eager, 'terminal', 34.5));
  await shop.step('cancel', impatient);

  expect(await shop.reload(impatient)).toMatchObject({
    isPaid: true,
    isDelivered: true,
    payments: [{ amount: 3.83 }],
    refunds: [],
  });
  expect((await shop.reload(eager)).isPaid).toBe(true);
});

test('a run takes the part that the desk has marked out for delivery, as well as the rest', async () => {
  const { bell, ...shop } = await startBellShop(1);
  const order = await shop.addPaid(bell, { quantity: 3 });
  await shop.step('ship_available', order);
  await shop.room.receive(bell, 2);
  const run = await shop.plan(order);
  const loaded = { goods: [{ quantity: 3 }], unitsToFollow: 0 };
  expect((await run.get()).stops).toMatchObject([
    { ...loaded, status: 'planned', notice: expect.stringContaining('already marked') },
  ]);

  await run.depart();
  expect((await run.get()).stops).toMatchObject([{ ...loaded, status: 'out', notice: null }]);
  await run.settle();
  expect((await shop.reload(order)).isDelivered).toBe(true);
  expect((await run.get()).stops).toMatchObject([loaded]);
});

test('a unit that was refunded while the van was out does not go again', async () => {
  const { bell, ...shop } = await startBellShop(2);
  const order = await shop.addPaid(bell, { quantity: 2 });
  const run = await shop.plan(order);
  await run.depart();
  await shop.refund(order, units(1));
  const settled = await run.settle(notHome(order));
  expect((await shop.reload(order)).fulfilmentStatus).toBe('open');
  expect((await shop.undo(settled)).skipped).toEqual([]);
  await run.settle(notHome(order));

  expect((await shop.waiting())[0].ids).toEqual([order._id]);
  const next = await shop.plan(order);
  await next.depart();
  expect((await next.get()).stops).toMatchObject([{ goods: [{ quantity: 1 }] }]);
  await next.settle();
  expect((await shop.reload(order)).isDelivered).toBe(true);
  expect((await shop.room.levelOf(bell)).onHand).toBe(1);
});

test('an order that is refunded as the van leaves is not announced, and is cancelled once it is back', async () => {
  const { bell, ...shop } = await startBellShop(2);
  const order = await shop.addPaid(bell, { quantity: 2 });
  const run = await shop.plan(order);
  await shop.newMail();
  await run.depart();
  await shop.refund(order, { restock: true });
  shop.skipMinutes(2);
  expect(await shop.newMail()).toMatchObject([{ subject: expect.stringContaining('Refund') }]);

  const settled = await run.settle();
  expect((await shop.reload(order)).fulfilmentStatus).toBe('cancelled');
  await shop.undo(settled);
  expect((await shop.reload(order)).fulfilmentStatus).toBe('shipped');
});

test('goods that came back and have left with an older order are not put on the van again by an undo', async () => {
  const { bell, ...shop } = await startBellShop(2);
  const [older, away] = [await shop.addPaid(bell), await shop.addPaid(bell)];
  const run = await shop.plan(away);
  await run.depart();
  await shop.room.save(await shop.room.see(bell, 0));
  const settled = await run.settle(notHome(away));
  await shop.step('ship', older);

  expect(messagesOf(await shop.undo(settled))).toEqual([
    `The Bell that came back from order ${away.number} is no longer in the shop`,
  ]);
  expect((await shop.reload(away)).isWaitingForGoods).toBe(true);
});

test('staff void a run’s payments only by taking back their own settlement, on its day', async () => {
  const { bell, ...shop } = await startBellShop(2);
  const [settler, colleague] = [await shop.addAccount('staff'), await shop.addAccount('staff')];
  const run = await shop.plan(await shop.addUnpaid(bell));
  await run.depart();
  const settle = () => bodyOf(settler.post(`${run.path}/settle`, {}));
  const undo = (staff, { batchId }) => staff.post(`/api/orders/bulk/${batchId}/undo`);

  const first = await settle();
  expect((await undo(colleague, first)).status).toBe(403);
  expect((await undo(settler, first)).status).toBe(200);

  const second = await settle();
  shop.skipMinutes(24 * 60);
  expect((await undo(settler, second)).body.message).toBe(
    'That would void the payments of run 1. Ask an admin.',
  );
  expect((await undo(shop.admin, second)).status).toBe(200);
});
