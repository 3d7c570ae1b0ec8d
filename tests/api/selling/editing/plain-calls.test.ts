import { expect, test } from 'vitest';
import { faultsIn } from '../../../support/sales/order-rules';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf, startShop } from '../../../support/server/test-shop';

test.each(['staff', 'admin'])(
  'in a new shop, a program signed in as %s orders for a guest, edits, invoices and exchanges with the smallest bodies',
  async (role) => {
    const shop = await startShop({ limitsUnpaidOrders: true });
    const by = await shop.addAccount(role);
    const shirt = await shop.addProduct({ name: 'Shirt', price: 50 });
    const jacket = await shop.addProduct({ name: 'Jacket', price: 80 });
    const guestOrder = { ...orderOf([shirt, 1]), email: 'guest@example.com' };
    const { order } = await bodyOf(shop.visitor.post('/api/guest-orders', guestOrder));
    const { lineId } = order.orderItems[0];
    const post = (what: string, body?: unknown) =>
      bodyOf(by.post(`/api/orders/${order._id}/${what}`, body));

    const edit = { lines: [{ lineId, quantity: 2 }] };
    expect((await post('edits', { ...edit, dryRun: true })).order.totalPrice).toBe(125);
    expect((await post('edits', edit)).order.balance).toBe(125);

    const { number, totalPrice } = await post('invoices');
    expect([number, totalPrice]).toEqual([1, 125]);
    expect(await post('invoices', {})).toMatchObject({ number, totalPrice });

    await post('shipments', edit);
    const lines = [{ lineId, quantity: 1, restock: true }];
    const exchange = [{ _id: jacket._id, quantity: 1 }];
    expect((await post('returns', { lines, exchange })).order.balance).toBe(159.5);
    expect((await post('returns', { lines })).order.balance).toBe(102);

    const overpaid = await by.post(`/api/orders/${order._id}/refunds`, { overpaid: true });
    expect(overpaid.status).toBe(409);
    expect(await faultsIn(shop.server.shop.db)).toEqual([]);
  },
);
