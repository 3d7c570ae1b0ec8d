import { expect, test } from 'vitest';
import { faultsIn } from '../../support/sales/order-rules';
import { startRefundShop, units } from '../../support/sales/paypal/refund-shop';
import { shipmentsOf } from '../../support/sales/shipments';
import { apiClient, bodyOf } from '../../support/server/api-client';
import { orderOf } from '../../support/server/test-shop';

const SOME_TIME = expect.any(Number);
const NUMBER = '1Z999AA10123456784';

async function startShippingShop() {
  const shop = await startRefundShop();
  const { db } = shop.server.shop;
  return {
    ...shop,
    shipments: (order) => shipmentsOf(db.read, order._id),
    faults: () => faultsIn(db),
    sell: async (quantity: number) => {
      const sale = { orderItems: [{ _id: shop.product._id, quantity }], payment: {} };
      return (await bodyOf(shop.admin.post('/api/counter/sales', sale))).order;
    },
  };
}

test('one parcel takes the goods that are still sold when it leaves, and keeps them after a return', async () => {
  const shop = await startShippingShop();
  const jug = await shop.addProduct({ name: 'Jug' });
  const placed = shop.customer.post('/api/orders', orderOf([shop.product, 3], [jug, 1]));
  const order = await shop.payInCash((await bodyOf(placed)).order);
  expect(order.shippingPrice).toBeGreaterThan(0);
  expect(await shop.shipments(order)).toEqual([]);

  await bodyOf(shop.refund(order, units(0)));
  await shop.bulk('ready', [order]);
  expect(await shop.shipments(order)).toMatchObject([
    { method: 'parcel', goods: [], ready_at: SOME_TIME, shipped_at: null },
  ]);

  await bodyOf(shop.refund(order, units(1)));
  await shop.bulk('ship', [order]);
  await bodyOf(shop.refund(order, units(0)));
  shop.skipMinutes(1);
  await shop.bulk('deliver', [order]);

  const delivered_at = Date.parse((await shop.reload(order)).deliveredAt);
  expect(await shop.shipments(order)).toMatchObject([
    { goods: ['2 Mug'], ready_at: SOME_TIME, shipped_at: SOME_TIME, delivered_at },
  ]);
  expect(await shop.faults()).toEqual([]);
});

test('a parcel whose shipping is undone keeps its tracking number for the next time', async () => {
  const shop = await startShippingShop();
  const { order } = shop;
  await bodyOf(shop.admin.put(`${shop.path}/tracking`, { number: NUMBER }));
  expect(await shop.shipments(order)).toMatchObject([{ tracking: NUMBER, goods: [] }]);

  const shipping = await shop.bulk('ship', [order]);
  const [shipped] = await shop.shipments(order);
  shop.skipMinutes(1);
  await shop.undo(await shop.bulk('deliver', [order]));
  expect(await shop.shipments(order)).toEqual([shipped]);

  await shop.undo(shipping);
  const stillOpen = { fulfilmentStatus: 'open', tracking: { number: NUMBER } };
  expect(await shop.reload(order)).toMatchObject(stillOpen);

  await shop.bulk('ship', [order]);
  expect(await shop.shipments(order)).toMatchObject([
    {
      id: shipped.id,
      tracking: NUMBER,
      goods: ['1 Mug'],
      shipped_at: SOME_TIME,
      called_off_at: null,
    },
  ]);
  expect(await shop.faults()).toEqual([]);
});

test('cancelling calls off what was packed, and undoing that packs it again', async () => {
  const shop = await startShippingShop();
  await shop.bulk('ready', [shop.order]);
  const cancelled = await bodyOf(shop.cancel(shop.order));
  expect(await shop.shipments(shop.order)).toMatchObject([{ called_off_at: SOME_TIME }]);

  await shop.undo(cancelled);

  expect((await shop.reload(shop.order)).fulfilmentStatus).toBe('ready');
  expect(await shop.shipments(shop.order)).toMatchObject([
    { ready_at: SOME_TIME, called_off_at: null },
  ]);
  expect(await shop.faults()).toEqual([]);
});

test('a counter sale goes over the counter, and a kiosk order is picked up', async () => {
  const shop = await startShippingShop();
  const { token } = await bodyOf(shop.admin.post('/api/devices', { kind: 'kiosk', name: 'Door' }));
  const orderItems = [{ _id: shop.product._id, quantity: 1 }];
  const kiosk = apiClient(shop.server.url, token);
  const { order } = await bodyOf(kiosk.post('/api/kiosk/orders', { orderItems }));
  await bodyOf(shop.admin.put(`/api/orders/${order._id}/deliver`));

  expect([await shop.shipments(await shop.sell(2)), await shop.shipments(order)]).toMatchObject([
    [{ method: 'counter', goods: ['2 Mug'], delivered_at: SOME_TIME }],
    [{ method: 'pickup', goods: ['1 Mug'], delivered_at: SOME_TIME }],
  ]);
});

test('a counter sale whose payment was voided can be called off, and that can be undone', async () => {
  const shop = await startShippingShop();
  const stock = await shop.stockOf(shop.product);
  const sale = await shop.sell(2);
  const path = `/api/orders/${sale._id}`;
  expect((await shop.cancel(sale)).body.message).toBe('Order 1002 is already delivered');
  await bodyOf(shop.admin.post(`${path}/payments/${sale.payments[0]._id}/void`));

  for (const cancel of [() => bodyOf(shop.cancel(sale)), () => shop.bulk('cancel', [sale])]) {
    shop.skipMinutes(1);
    const step = await cancel();
    const calledOff = { fulfilmentStatus: 'cancelled', deliveredAt: null, balance: 0 };
    expect(await shop.reload(sale)).toMatchObject(calledOff);
    expect(await shop.stockOf(shop.product)).toBe(stock);
    expect(await shop.shipments(sale)).toMatchObject([{ called_off_at: SOME_TIME }]);
    expect(await shop.faults()).toEqual([]);

    expect((await shop.undo(step)).done).toEqual([sale._id]);
    const { deliveredAt, totalPrice: balance } = sale;
    const owed = { fulfilmentStatus: 'delivered', paymentStatus: 'unpaid', deliveredAt, balance };
    expect(await shop.reload(sale)).toMatchObject(owed);
    expect(await shop.stockOf(shop.product)).toBe(stock - 2);
    expect(await shop.faults()).toEqual([]);
  }
});

test('undoing the cancelling of several counter sales gives each its own time again', async () => {
  const shop = await startShippingShop();
  const sales = [];
  for (const quantity of [1, 2]) {
    shop.skipMinutes(1);
    const sale = await shop.sell(quantity);
    await bodyOf(shop.admin.post(`/api/orders/${sale._id}/payments/${sale.payments[0]._id}/void`));
    sales.push(sale);
  }

  await shop.undo(await shop.bulk('cancel', [...sales, shop.order]));

  for (const sale of sales) expect((await shop.reload(sale)).deliveredAt).toBe(sale.deliveredAt);
  expect((await shop.reload(shop.order)).fulfilmentStatus).toBe('open');
});

test('an unpaid order that was delivered to its customer cannot be cancelled', async () => {
  const shop = await startShippingShop();
  await shop.bulk('deliver', [shop.order]);
  expect((await shop.cancel(shop.order)).body.message).toBe('Order 1001 is already delivered');
});

test('the address can be corrected while a part of the order has yet to leave', async () => {
  const shop = await startShippingShop();
  const { order } = await bodyOf(shop.customer.post('/api/orders', orderOf([shop.product, 2])));
  const path = `/api/orders/${order._id}`;
  const parcel = { lines: [{ lineId: order.orderItems[0].lineId, quantity: 1 }] };
  const moveTo = (city: string) => shop.admin.put(`${path}/address`, { city });

  await bodyOf(shop.admin.post(`${path}/shipments`, parcel));
  expect((await bodyOf(moveTo('Shelbyville'))).order.shippingAddress.city).toBe('Shelbyville');

  await bodyOf(shop.admin.post(`${path}/shipments`, parcel));
  expect((await moveTo('Ogdenville')).body.code).toBe('move_not_allowed');
});

test('goods that come in after a slip was printed do not count as shipped until it is printed again', async () => {
  const shop = await startShippingShop();
  const bell = await shop.addProduct({ name: 'Bell', countInStock: 1, allowsBackorder: true });
  const { order } = await bodyOf(shop.customer.post('/api/orders', orderOf([bell, 3])));
  const print = (units: number | null) =>
    bodyOf(shop.admin.post('/api/orders/slips', { slips: [{ orderId: order._id, units }] }));
  const receive = () =>
    bodyOf(shop.admin.post('/api/stock/receipts', { lines: [{ _id: bell._id, quantity: 1 }] }));

  await print(1);
  await receive();
  expect((await shop.bulk('ship_available', [order])).skipped).toMatchObject([
    { message: expect.stringContaining('since its slip was printed') },
  ]);

  await print(2);
  await shop.bulk('ship_available', [order]);
  await receive();
  await shop.bulk('ship', [order]);
  expect(await shop.shipments(order)).toMatchObject([{ goods: ['2 Bell'] }, { goods: ['1 Bell'] }]);
});
