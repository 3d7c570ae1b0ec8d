import { expect } from 'vitest';
import { addShirts } from '../catalogue/families';
import { bodyOf } from '../server/api-client';
import { faultsIn } from './order-rules';
import { orderOf } from './orders';
import { startRefundShop } from './paypal/refund-shop';

/** Units of one of an order's items, as a return names them. */
export const back = (order, position = 0, quantity = 1, fields = {}) => ({
  lineId: order.orderItems[position].lineId,
  quantity,
  restock: true,
  ...fields,
});

export const one = ({ _id }, quantity = 1) => ({ _id, quantity });

/** A shop with five shirts of each size at 50, or at 60 in XL, and five jackets at 80. */
export async function startReturnsShop(settings = {}) {
  const shop = await startRefundShop({ settings: { taxRate: 0, shippingPrice: 0, ...settings } });
  const { admin, customer } = shop;
  const prices = { S: 5000, M: 5000, L: 5000, XL: 6000 };
  const sizes = Object.entries(prices).map(([size, price]) => [size, { price }]);
  const [small, medium, large, extraLarge] = await addShirts(shop, Object.fromEntries(sizes));
  const change = ({ _id }, fields) => bodyOf(admin.put(`/api/products/${_id}`, fields));
  for (const shirt of [small, medium, large, extraLarge]) await change(shirt, { countInStock: 5 });
  const jacket = await shop.addProduct({ name: 'Jacket', price: 80, countInStock: 5 });

  const place = async (lines, fields = {}) =>
    (await bodyOf(customer.post('/api/orders', { ...orderOf(...lines), ...fields }))).order;
  const send = (order, body, { by = admin, key = undefined } = {}) =>
    by.post(`/api/orders/${order._id}/returns`, body, key && { 'idempotency-key': key });

  return {
    ...shop,
    ...{ small, medium, large, extraLarge, jacket },
    change,
    place,
    send,
    takeBack: async (order, body) => (await bodyOf(send(order, body))).order,
    /** A web order that is paid in cash and delivered. */
    async deliver(lines, fields = {}) {
      const order = await shop.payInCash(await place(lines, fields));
      await shop.bulk('deliver', [order]);
      return order;
    },
    async ringUp(product, totalPrice, quantity = 1) {
      const sale = { orderItems: [one(product, quantity)], totalPrice, payment: {} };
      return (await bodyOf(admin.post('/api/counter/sales', sale))).order;
    },
    returnsOf: (order, by = admin) => bodyOf(by.get(`/api/orders/${order._id}/returns`)),
    stocksOf: (...products) => Promise.all(products.map(shop.stockOf)),
    async expectSoundBooks() {
      expect(await faultsIn(shop.server.shop.db)).toEqual([]);
    },
  };
}
