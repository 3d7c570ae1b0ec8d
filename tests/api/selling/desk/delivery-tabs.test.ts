import { expect, test } from 'vitest';
import { ORDER_TABS } from '@shared/api/sales/order-terms';
import { bodyOf } from '../../../support/server/api-client';
import { startShop } from '../../../support/server/test-shop';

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
  const set = (order, columns) =>
    shop.server.shop.db.write((tx) =>
      tx.updateTable('orders').set(columns).where('id', '=', order._id).execute(),
    );
  return { ...shop, step, get, tabs, set };
}

test('orders wait for their goods, and the oldest move to To pack as those come', async () => {
  const { admin, addProduct, addOrder, step, tabs, set } = await startDesk();
  const bell = await addProduct({ name: 'Bell', countInStock: 0, allowsBackorder: true });
  const orders = [await addOrder(bell), await addOrder(bell), await addOrder(bell)];
  await addOrder(bell);
  const held = await addOrder(await addProduct());
  await step('pay', ...orders, held);
  await set(held, { is_on_hold: 1 });

  expect(await tabs()).toEqual({ toPay: [1004], waiting: [1001, 1002, 1003, 1005] });

  await bodyOf(admin.put(`/api/products/${bell._id}`, { countInStock: 0 }));
  expect(await tabs({ query: 'bell' })).toEqual({ toPay: [1004], waiting: [1001, 1002, 1003] });
  expect(await tabs({ from: '2020-01-01', query: '#1001' })).toEqual({ waiting: [1001] });
  expect(await tabs({ deliveryKind: 'ship', slotDay: '2020-01-01' })).toEqual({});
});
