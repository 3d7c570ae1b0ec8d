import { describe, expect, onTestFinished, test } from 'vitest';
import { stockroomOf } from '../../../support/catalogue/stockroom';
import { faultsIn } from '../../../support/sales/order-rules';
import { startRefundShop } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf, startShop } from '../../../support/server/test-shop';

const BELL = { name: 'Bell', countInStock: 0, allowsBackorder: true };

/** Three paid orders, 1002 to 1004, each of one bell that the shop does not have. */
async function startWaiting() {
  const shop = await startRefundShop();
  const { admin } = shop;
  const bell = await shop.addProduct({ ...BELL, expectedOn: '2099-03-01' });
  const orders = [];
  while (orders.length < 3) orders.push(await shop.payInCash(await shop.addOrder(bell)));
  const edit = (fields) => bodyOf(admin.put(`/api/products/${bell._id}`, fields));
  const room = stockroomOf(admin);
  const toPack = () => room.numbersIn('toPack');
  return { ...shop, ...room, bell, orders, edit, toPack };
}

describe('selling past the stock', () => {
  test('is for the web shop: a kiosk and the counter sell only what is there', async () => {
    const { admin, visitor, addProduct, addOrder, addDevice } = await startShop();
    const bell = await addProduct({ ...BELL, countInStock: 1, expectedOn: '2099-03-01' });
    const { orderItems } = orderOf([bell, 3]);
    for (const answer of [
      await (await addDevice()).post('/api/kiosk/orders', { orderItems }),
      await admin.post('/api/counter/sales', { orderItems, payment: {} }),
    ]) {
      expect([answer.status, answer.body.code]).toEqual([409, 'out_of_stock']);
    }

    expect(await addOrder(bell, { quantity: 3 })).toMatchObject({
      isWaitingForGoods: true,
      orderItems: [{ missingQuantity: 2, expectedOn: '2099-03-01' }],
    });
    expect(await bodyOf(visitor.get('/api/products'))).toMatchObject([
      { countInStock: 0, isFamilyInStock: false, isFamilyOnBackorder: true },
    ]);
    expect(await bodyOf(visitor.get('/api/products/search?inStock=true'))).toEqual([]);
  });

  test('never happens to a shopper who was shown the goods as in stock', async () => {
    const { customer, addProduct } = await startShop();
    const bell = await addProduct({ ...BELL, countInStock: 1 });
    const place = (backordered: number) =>
      customer.post('/api/orders', {
        ...orderOf([bell, 3]),
        orderItems: [{ _id: bell._id, quantity: 3, backordered }],
      });

    expect((await place(0)).body).toEqual({
      code: 'out_of_stock',
      message: '2 × Bell would now be on backorder. Please check your order.',
    });
    expect((await place(2)).status).toBe(201);
  });

  test('lets no stranger hold the next deliveries without paying', async () => {
    const { customer, addProduct } = await startShop({ limitsUnpaidOrders: true });
    const bell = await addProduct(BELL);
    const screws = await addProduct({ ...BELL, name: 'Screw', countInStock: 2000 });
    const place = async (...lines) => (await customer.post('/api/orders', orderOf(...lines))).body;

    expect((await place([bell, 501])).code).toBe('unpaid_limit');
    expect((await place([bell, 400])).order).toBeDefined();
    expect((await place([bell, 101])).code).toBe('unpaid_limit');
    expect((await place([screws, 2000])).order).toBeDefined();
  });
});

describe('while orders wait', () => {
  test('a delivery goes to the oldest, and says which can be packed', async () => {
    const { admin, bell, orders, receive, toPack, levelOf, shortages } = await startWaiting();
    expect(await toPack()).toEqual([]);

    const { message, served, shortages: alarms } = await receive(bell, 2);

    expect(message).toBe(
      'Received 2 units of Bell; orders 1002 and 1003 now have all their goods; 1 order is waiting for goods',
    );
    expect([served.map(({ number }) => number), alarms]).toEqual([[1002, 1003], []]);
    expect(await toPack()).toEqual([1002, 1003]);
    expect(await levelOf(bell)).toMatchObject({ onHand: 2, held: 3, backordered: 1, unpacked: 2 });
    expect(await shortages('?kind=missing')).toEqual([]);
    expect(await bodyOf(admin.get('/api/stock/backorders'))).toEqual([
      {
        ...{ _id: bell._id, name: 'Bell', owed: 1, expectedOn: '2099-03-01', orderCount: 1 },
        orders: [{ _id: orders[2]._id, number: 1004, quantity: 1 }],
      },
    ]);
    const { products } = await bodyOf(admin.get('/api/reports/low-stock'));
    expect(products).toMatchObject([{ countInStock: 0, backordered: 1 }]);
  });

  test('an order that lacks two products is served only by the second delivery', async () => {
    const { admin, customer, addProduct } = await startShop();
    const { receive } = stockroomOf(admin);
    const [bell, lamp] = [await addProduct(BELL), await addProduct({ ...BELL, name: 'Lamp' })];
    await bodyOf(customer.post('/api/orders', orderOf([bell, 1], [lamp, 1])));

    expect((await receive(bell, 5)).served).toEqual([]);
    expect((await receive(lamp, 1)).message).toContain('order 1001 now has all its goods');
  });

  test('open desks hear of a delivery, and of a new date', async () => {
    const { server, bell, receive, edit } = await startWaiting();
    const heard = [];
    onTestFinished(await server.shop.db.listen((topic) => heard.push(topic)));
    for (const change of [() => receive(bell, 1), () => edit({ expectedOn: '2099-04-01' })]) {
      heard.length = 0;
      await change();
      await expect.poll(() => heard).toContain('orders');
    }
  });

  test('what is typed into the form is what came in, and no more', async () => {
    const { bell, edit, toPack, levelOf } = await startWaiting();

    await edit({ countInStock: 2, loadedCountInStock: 0 });
    expect(await toPack()).toEqual([1002, 1003]);

    await edit({ countInStock: 5, loadedCountInStock: 0 });
    expect(await levelOf(bell)).toMatchObject({ onHand: 7, countInStock: 4, backordered: 0 });
  });

  test('units that are typed off after they were sold put their order back on backorder', async () => {
    const { admin, addProduct, addOrder } = await startShop();
    const bell = await addProduct({ ...BELL, countInStock: 5 });
    await addOrder(bell, { quantity: 4 });

    await bodyOf(
      admin.put(`/api/products/${bell._id}`, { countInStock: 3, loadedCountInStock: 5 }),
    );

    expect(await stockroomOf(admin).levelOf(bell)).toMatchObject({ onHand: 3, backordered: 1 });
  });

  test('a count finds only what is on the shelf, however it is sent', async () => {
    const { bell, see, save, toPack, levelOf } = await startWaiting();
    const { _id, lastMoveId } = await see(bell, 0);
    await save({ _id, lastMoveId, quantity: 0 });
    expect(await levelOf(bell)).toMatchObject({ onHand: 0, backordered: 3 });

    await save(await see(bell, 1));
    expect(await toPack()).toEqual([1002]);
    expect((await save(await see(bell, 0))).message).toBe(
      'Counted Bell: 1 count corrected; 3 orders are waiting for goods',
    );
  });

  test('a cancelled order passes its goods on, and takes its turn again if that is undone', async () => {
    const { server, addProduct, addOrder, admin, bulk, undo, payInCash } = await startRefundShop();
    const { numbersIn, levelOf } = stockroomOf(admin);
    const bell = await addProduct({ ...BELL, countInStock: 1 });
    const first = await addOrder(bell);
    await payInCash(await addOrder(bell));
    expect(await numbersIn('toPack')).toEqual([]);

    const cancelling = await bulk('cancel', [first]);
    expect(await numbersIn('toPack')).toEqual([1003]);

    expect((await undo(cancelling)).done).toEqual([first._id]);
    expect(await numbersIn('toPack')).toEqual([]);
    expect(await levelOf(bell)).toMatchObject({ onHand: 1, backordered: 1 });
    expect(await faultsIn(server.shop.db)).toEqual([]);
  });

  test('stopping backorders takes no more, and leaves the earlier ones waiting', async () => {
    const shop = await startWaiting();
    const { customer, bell, edit, receive, toPack, shortages } = shop;
    await edit({ allowsBackorder: false });
    expect((await customer.post('/api/orders', orderOf([bell, 1]))).status).toBe(409);
    await receive(bell, 1);
    expect([await toPack(), await shortages('?kind=missing')]).toEqual([[1002], []]);

    // Once all are served, a unit that is not found has gone missing like any other.
    await receive(bell, 2);
    await shop.save(await shop.see(bell, 2));
    expect(await shortages('?kind=missing')).toMatchObject([{ order: { number: 1004 } }]);
  });

  test('a product that is no longer counted keeps nobody waiting', async () => {
    const { server, orders, edit, toPack, bulk } = await startWaiting();
    await edit({ isCounted: false });
    expect(await toPack()).toEqual([1002, 1003, 1004]);

    await bulk('ship', orders);
    expect(await edit({ isCounted: true, countInStock: 4 })).toMatchObject({ countInStock: 4 });
    expect(await faultsIn(server.shop.db)).toEqual([]);
  });

  test('their product cannot be deleted, alone, in bulk or from its family', async () => {
    const { admin, bell, orders, cancel } = await startWaiting();
    const message =
      'Orders are waiting for 3 × Bell. Cancel or refund those first, or unpublish it.';
    const family = `/api/families/${bell.familyId}`;
    const { version } = await bodyOf(admin.get(family));

    for (const answer of [
      await admin.delete(`/api/products/${bell._id}`),
      await admin.put(family, { version, variants: [{ price: 5 }] }),
    ]) {
      expect([answer.status, answer.body.message]).toEqual([409, message]);
    }
    const deletion = { ids: [bell._id], change: { action: 'delete' } };
    expect((await bodyOf(admin.post('/api/products/bulk', deletion))).skipped).toEqual([
      { id: bell._id, message },
    ]);

    for (const order of orders) await bodyOf(cancel(order));
    await bodyOf(admin.delete(`/api/products/${bell._id}`));
  });
});

describe('the weight and the terms of a backorder', () => {
  test('reach the shop and the activity log, and clash with an edit made meanwhile', async () => {
    const { admin, visitor, addProduct } = await startShop();
    const mug = await addProduct();
    const path = `/api/products/${mug._id}`;
    await bodyOf(visitor.get('/api/products'));
    const terms = { weight: 1250, allowsBackorder: true, expectedOn: '2099-03-01' };

    await bodyOf(admin.put(path, terms));

    expect(await bodyOf(visitor.get('/api/products'))).toMatchObject([terms]);
    expect((await bodyOf(admin.get(`/api/families/${mug.familyId}`))).variants).toMatchObject([
      terms,
    ]);
    expect((await bodyOf(admin.get('/api/activity')))[0].summary).toBe(
      'Edited Mug: backorders not allowed → allowed, expected date none → 2099-03-01, weight 0 g → 1,250 g',
    );
    expect((await admin.put(path, { weight: 900, loaded: { weight: 0 } })).status).toBe(409);
    for (const bad of [{ weight: -1 }, { weight: 0.5 }, { expectedOn: '2099-02-30' }]) {
      expect((await admin.put(path, bad)).status).toBe(400);
    }
  });

  test('are set for many, and undone for all but those that have changed again', async () => {
    const { admin, addProduct } = await startShop();
    const products = [
      await addProduct({ weight: 100 }),
      await addProduct({ allowsBackorder: true, expectedOn: '2099-01-01' }),
      await addProduct(),
    ];
    const ids = products.map(({ _id }) => _id);
    const bulk = (request) => bodyOf(admin.post('/api/products/bulk', request));
    const reload = () => Promise.all(ids.map((id) => bodyOf(admin.get(`/api/products/${id}`))));
    const terms = { allowsBackorder: true, expectedOn: '2099-03-01' };

    const allowed = await bulk({ ids, change: { action: 'setBackorders', ...terms } });
    const weighed = await bulk({ ids, change: { action: 'setWeight', weight: 500 } });
    expect(allowed.message).toBe('Allowed backorders of 3 products');
    expect(await reload()).toMatchObject(ids.map(() => ({ ...terms, weight: 500 })));

    await bodyOf(admin.put(`/api/products/${ids[2]}`, { expectedOn: '2099-05-01' }));
    for (const request of [...allowed.undo, ...weighed.undo]) await bulk(request);
    expect(await reload()).toMatchObject([
      { weight: 100, allowsBackorder: false, expectedOn: null },
      { weight: 0, allowsBackorder: true, expectedOn: '2099-01-01' },
      { weight: 0, allowsBackorder: true, expectedOn: '2099-05-01' },
    ]);
  });
});
