import { expect, test } from 'vitest';
import { bodyOf } from '../../support/server/api-client';
import { orderOf, startShop } from '../../support/server/test-shop';

async function startShopWithMug() {
  const shop = await startShop();
  const mug = await shop.addProduct({ countInStock: 50 });
  const place = (key) =>
    shop.customer.post('/api/orders', orderOf([mug, 1]), { 'idempotency-key': key });
  const close = async (key, by = shop.customer) =>
    (await bodyOf(by.post('/api/orders/close-attempt', { key }))).order;
  return { ...shop, mug, place, close };
}

test('an order whose answer was lost is found as it is now, by its customer alone', async () => {
  const { customer, addAccount, place, close } = await startShopWithMug();
  const { order } = await bodyOf(place('lost'));

  expect(await close('lost', await addAccount())).toBeNull();
  expect(await close('lost')).toEqual(order);
  await bodyOf(customer.post(`/api/orders/${order._id}/cancel`, {}));
  expect(await close('lost')).toMatchObject({ _id: order._id, fulfilmentStatus: 'cancelled' });
});

test('staff find the phone order and the counter sale whose answers they lost', async () => {
  const { mug, addAccount, close } = await startShopWithMug();
  const clerk = await addAccount('staff');
  const { _id: customerId } = await bodyOf(clerk.post('/api/customers', { name: 'Ida Berg' }));
  const lines = [{ _id: mug._id, quantity: 1 }];
  const send = async (path, body) =>
    (await bodyOf(clerk.post(path, body, { 'idempotency-key': path }))).order;

  const call = await send('/api/desk-orders', { customerId, lines, handOver: 'collected' });
  const { totalPrice } = call;
  const sale = await send('/api/counter/sales', { orderItems: lines, totalPrice, payment: {} });

  expect(await close('/api/desk-orders', clerk)).toMatchObject({ _id: call._id });
  expect(await close('/api/counter/sales', clerk)).toMatchObject({ _id: sale._id });
});

test('an order that was reported as not placed is refused when it arrives late', async () => {
  const { mug, stockOf, place, close } = await startShopWithMug();
  expect(await close('late')).toBeNull();

  expect((await place('late')).body.code).toBe('idempotency_conflict');
  expect(await close('late')).toBeNull();
  expect(await stockOf(mug)).toBe(50);
});

test('asked while the order is being placed, the shop says what really becomes of it', async () => {
  const { place, close } = await startShopWithMug();
  for (const key of ['a', 'b', 'c', 'd', 'e']) {
    const [placed, found] = await Promise.all([place(key), close(key)]);
    expect(found?._id).toBe(placed.body.order?._id);
  }
});
