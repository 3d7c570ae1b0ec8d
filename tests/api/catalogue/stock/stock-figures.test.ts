import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumOf } from '@shared/lists/sums';
import { stockroomOf } from '../../../support/catalogue/stockroom';
import { faultsIn } from '../../../support/sales/order-rules';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf, startShop } from '../../../support/server/test-shop';

async function startStockroom() {
  const shop = await startShop();
  return { ...shop, ...stockroomOf(shop.admin) };
}

describe('a count', () => {
  test('of all that is on the shelf puts no sold unit back on sale', async () => {
    const { admin, addProduct, addOrder, levelOf, see, save, step } = await startStockroom();
    const mug = await addProduct({ countInStock: 18 });
    const open = await addOrder(mug, { quantity: 7 });
    await step('ready', await addOrder(mug, { quantity: 3 }));
    const figures = { onHand: 18, held: 10, countInStock: 8, backordered: 0 };
    expect(await levelOf(mug)).toMatchObject({ ...figures, onShelf: 15, unpacked: 7 });
    expect(await bodyOf(admin.get(`/api/stock/figures?ids=${mug._id},gone`))).toEqual([
      { _id: mug._id, ...figures },
    ]);

    expect((await save(await see(mug, 15))).done).toMatchObject([{ change: 0, countInStock: 8 }]);

    const beforePacking = await see(mug, 14);
    await step('ship', open);
    await save(beforePacking);
    expect(await levelOf(mug)).toMatchObject({ onHand: 10, held: 3, countInStock: 7, onShelf: 7 });
  });

  test('that leaves an order short is told to whoever is about to pack or ship it', async () => {
    const { admin, addProduct, addOrder, see, save } = await startStockroom();
    const mug = await addProduct({ name: 'Mug' });
    const [whole, short] = [await addOrder(mug), await addOrder(mug, { quantity: 3 })];
    await save(await see(mug, 2));
    const warningsOf = async (action: string, { _id }) =>
      (await bodyOf(admin.post('/api/orders/bulk', { action, ids: [_id], dryRun: true }))).warnings;

    for (const action of ['ready', 'ship', 'deliver']) {
      expect(await warningsOf(action, short)).toContain(
        `Order ${short.number} is short of 2 × Mug.`,
      );
    }
    expect(await warningsOf('ship', whole)).toEqual([]);
  });

  test('takes what was seen or the quantity without sold units, but not both', async () => {
    const { admin, addProduct, addOrder, see, save, stockOf } = await startStockroom();
    const mug = await addProduct();
    await addOrder(mug, { quantity: 4 });
    const { _id, lastMoveId } = await see(mug, 0);
    for (const [fields, message] of [
      [{}, 'either onShelf or quantity'],
      [{ onShelf: 1, quantity: 1 }, 'either onShelf or quantity'],
      [{ onShelf: 1, addsToLastCount: true }, 'the count to add to'],
    ]) {
      const answer = await admin.post('/api/stock/counts', {
        lines: [{ _id, lastMoveId, ...fields }],
      });
      expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(message)]);
    }
    await save({ _id, lastMoveId, quantity: 5 });
    expect(await stockOf(mug)).toBe(5);
  });

  test('that misses held units names the orders that go without, and a delivery serves them first', async () => {
    const shop = await startStockroom();
    const { admin, addOrder, levelOf, shortages } = shop;
    const mug = await shop.addProduct();
    const [oldest, unpaid, paid] = [
      await addOrder(mug, { quantity: 2 }),
      await addOrder(mug, { quantity: 2 }),
      await addOrder(mug, { quantity: 2 }),
    ];
    await shop.step('pay', paid);

    const { message } = await shop.save(await shop.see(mug, 3));

    expect(message).toBe(
      'Counted Mug: 1 count corrected, and order 1001 is short of 1 × Mug, order 1002 is short of 2 × Mug',
    );
    expect(await levelOf(mug)).toMatchObject({ onHand: 3, held: 6, countInStock: 0 });
    expect((await shop.ledgerOf(mug))[0]).toMatchObject({ change: -7, balance: -3 });
    expect(await shortages(`?orderId=${oldest._id}`)).toMatchObject([{ missing: 1 }]);
    expect((await shop.customer.post('/api/orders', orderOf([mug, 1]))).status).toBe(409);

    await shop.receive(mug, 1);
    expect(await shortages()).toMatchObject([{ order: { _id: unpaid._id }, missing: 2 }]);

    await bodyOf(admin.put(`/api/products/${mug._id}`, { name: 'Jug', countInStock: 0 }));
    expect(await shortages()).toHaveLength(1);
    await bodyOf(admin.put(`/api/products/${mug._id}`, { countInStock: 4 }));
    expect([await shop.stockOf(mug), await shortages()]).toEqual([4, []]);

    await shop.sell(mug, 6, true);
    await bodyOf(
      admin.put(`/api/products/${mug._id}`, { countInStock: 14, loadedCountInStock: 4 }),
    );
    expect(await shop.stockOf(mug)).toBe(8);

    await shop.save(await shop.see(mug, 0));
    await bodyOf(admin.delete(`/api/products/${mug._id}`));
    expect(sumOf(await shop.ledgerOf(mug), 'change')).toBe(0);
    expect(await faultsIn(shop.server.shop.db)).toEqual([]);
  });

  test('by a second person is asked about, and adds up or replaces as they say', async () => {
    const { admin, addProduct, see, save, sell, stockOf, skipMinutes, levelOf } =
      await startStockroom();
    const mug = await addProduct({ countInStock: 15 });
    const [inShop, inStore] = [await see(mug, 5), await see(mug, 10)];
    await save(inShop);
    // The count is too low until the second place is in, which Sell anyway must not make up twice.
    await sell(mug, 6, true);

    const { done, skipped } = await save(inStore);
    const [{ message, lastCount }] = skipped;
    expect([done, message]).toEqual([[], `${admin.name} has counted Mug meanwhile`]);
    expect(lastCount).toMatchObject({ found: 5, isRecent: true });

    await save({ ...inStore, lastCountId: lastCount._id, addsToLastCount: true });
    expect(await stockOf(mug)).toBe(9);

    await save({ ...(await see(mug, 8)), addsToLastCount: false });
    skipMinutes(13 * 60);
    expect(await levelOf(mug)).toMatchObject({
      countInStock: 8,
      lastCount: { found: 8, isRecent: false },
    });
  });
});

describe('the last cake, held by an unpaid kiosk order and sold anyway,', () => {
  async function sellHeldCake() {
    const shop = await startRefundShop();
    const stockroom = stockroomOf(shop.admin);
    const cake = await shop.addProduct({ name: 'Cake', countInStock: 1 });
    const kiosk = await shop.addDevice();
    const { orderItems } = orderOf([cake, 1]);
    const { order } = await bodyOf(kiosk.post('/api/kiosk/orders', { orderItems }));
    expect((await stockroom.levelOf(cake)).holders).toMatchObject([{ number: order.number }]);

    const { message } = await stockroom.sell(cake, 1, true);
    expect(message).toContain(`order ${order.number} is short of 1 × Cake`);
    return { ...shop, ...stockroom, cake, order };
  }

  test('does not come back on sale when the order expires', async () => {
    const { cake, order, expireAfter, reload, levelOf, shortages } = await sellHeldCake();
    await expireAfter(61);
    expect((await reload(order)).fulfilmentStatus).toBe('cancelled');
    expect(await levelOf(cake)).toMatchObject({ onHand: 0, held: 0, countInStock: 0 });
    expect(await shortages()).toEqual([]);
  });

  test('is not taken off the next delivery if the order is served after all', async () => {
    const { cake, order, step, receive, stockOf } = await sellHeldCake();
    await step('deliver', order);
    await receive(cake, 10);
    expect(await stockOf(cake)).toBe(10);
  });
});

test('a refund of a missing unit leaves the next order whole, with or without restocking', async () => {
  const shop = await startRefundShop();
  const { sell, shortages, levelOf } = stockroomOf(shop.admin);
  for (const restock of [true, false]) {
    const pie = await shop.addProduct({ countInStock: 2 });
    await shop.payInCash(await shop.addOrder(pie));
    const short = await shop.payInCash(await shop.addOrder(pie));
    await sell(pie, 1, true);

    await bodyOf(shop.refund(short, { restock }));

    expect(await shortages()).toEqual([]);
    expect(await levelOf(pie)).toMatchObject({ onHand: 1, held: 1, countInStock: 0 });
  }
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test.for([
  ['from stock', false],
  ['on backorder', true],
])(
  'whatever is ordered %s, packed, shipped in parts, refunded, lost and counted, the figures are those of the building',
  async ([, allowsBackorder]) => {
    const shop = await startRefundShop();
    const room = stockroomOf(shop.admin);
    const event = fc.record({
      name: fc.constantFrom(
        ...['order', 'order', 'pack', 'ship', 'cancel', 'write off', 'sell', 'receive'],
        ...['lose', 'look', 'save', 'ship what is there', 'give up', 'type in'],
      ),
      quantity: fc.integer({ min: 1, max: 4 }),
      pick: fc.nat(5),
    });
    const days = fc.tuple(fc.nat(8), fc.array(event, { minLength: 8, maxLength: 14 }));

    const agrees = fc.asyncProperty(days, async ([opening, events]) => {
      const product = await shop.addProduct({ countInStock: opening, allowsBackorder });
      let shelf = opening;
      let orders = [];
      let line;
      /** Whether the shelf has changed in a way that the shop has not been told of. */
      let [isLossUnseen, isLossUnsaved] = [false, false];
      const leave = (order) => (orders = orders.filter((other) => other !== order));

      const missingFrom = async (order) =>
        sumOf(await room.shortages(`?orderId=${order._id}`), 'missing');
      const waits = async (order) => allowsBackorder && (await missingFrom(order)) > 0;

      const act = {
        async order(quantity) {
          if (!allowsBackorder && (await shop.stockOf(product)) < quantity) return;
          orders.push({ ...(await shop.addOrder(product, { quantity })), quantity, packed: 0 });
        },
        async pack(_, order) {
          if (!order || order.packed || shelf < order.quantity) return;
          const isRefused = await waits(order);
          expect((await room.step('ready', order)).done).toHaveLength(isRefused ? 0 : 1);
          if (isRefused) return;
          shelf -= order.packed = order.quantity;
        },
        async ship(_, order) {
          if (!order || shelf + order.packed < order.quantity) return;
          const isRefused = await waits(order);
          expect((await room.step('ship', order)).done).toHaveLength(isRefused ? 0 : 1);
          if (isRefused) return;
          shelf -= order.quantity - order.packed;
          leave(order);
        },
        async 'ship what is there'(_, order) {
          if (!order || order.packed) return;
          const there = order.quantity - (await missingFrom(order));
          if (there === 0 || shelf < there) return;
          if (!order.isPaid) await shop.payInCash(order);
          expect((await room.step('ship_available', order)).done).toHaveLength(1);
          Object.assign(order, { isPaid: true, hasLeft: true, quantity: order.quantity - there });
          shelf -= there;
          if (order.quantity === 0) leave(order);
        },
        // The customer no longer wants a unit that has not come.
        async 'give up'(quantity, order) {
          if (!order || order.packed || !(await waits(order))) return;
          if (!order.isPaid) await shop.payInCash(order);
          await bodyOf(shop.refund(order, units(0, 1, { restock: quantity > 2 })));
          Object.assign(order, { isPaid: true, quantity: order.quantity - 1 });
          if (order.quantity === 0) leave(order);
        },
        // A count under way would replace what is typed.
        async 'type in'(quantity) {
          if (!allowsBackorder || line) return;
          const shown = await shop.stockOf(product);
          const typed = { countInStock: shown + quantity, loadedCountInStock: shown };
          await bodyOf(shop.admin.put(`/api/products/${product._id}/stock`, typed));
          shelf += quantity;
        },
        async cancel(_, order) {
          if (!order || order.hasLeft) return;
          await bodyOf(shop.cancel(order));
          shelf += order.packed;
          leave(order);
        },
        // One unit is found broken and thrown away.
        async 'write off'(_, order) {
          if (!order || order.packed || order.isPaid || shelf === 0) return;
          if ((await room.shortages(`?orderId=${order._id}`)).length > 0) return;
          await shop.payInCash(order);
          await bodyOf(shop.refund(order, units(0, 1, { restock: false })));
          Object.assign(order, { isPaid: true, quantity: order.quantity - 1 });
          shelf -= 1;
          if (order.quantity === 0) leave(order);
        },
        async sell(quantity) {
          if (shelf < quantity) return;
          await room.sell(product, quantity, true);
          shelf -= quantity;
        },
        async receive(quantity) {
          await room.receive(product, quantity);
          shelf += quantity;
        },
        lose(quantity) {
          shelf = Math.max(shelf - quantity, 0);
          isLossUnseen = isLossUnsaved = true;
        },
        async look() {
          line = await room.see(product, shelf);
          isLossUnseen = false;
        },
        async save() {
          if (!line) return;
          await room.save(line);
          [line, isLossUnsaved] = [undefined, isLossUnseen];
        },
      };

      const ending = [{ name: 'look' }, { name: 'save' }];
      for (const { name, quantity, pick } of [...events, ...ending]) {
        await act[name](quantity, orders[pick % orders.length]);
        if (isLossUnsaved) continue;
        const [held, onHand] = [sumOf(orders, 'quantity'), shelf + sumOf(orders, 'packed')];
        const countInStock = Math.max(onHand - held, 0);
        expect(await room.levelOf(product)).toMatchObject({
          onHand,
          held,
          countInStock,
          onShelf: shelf,
          backordered: allowsBackorder ? Math.max(held - onHand, 0) : 0,
        });
      }
      const missing = (await room.shortages()).filter((one) => one.product._id === product._id);
      const lack = sumOf(orders, 'quantity') - sumOf(orders, 'packed') - shelf;
      expect(sumOf(missing, 'missing')).toBe(Math.max(lack, 0));
    });
    await fc.assert(agrees, { seed: 31, numRuns: Number(process.env.ORDER_RUNS ?? 15) });
    expect(await faultsIn(shop.server.shop.db)).toEqual([]);
  },
);
