import { bodyOf } from '../server/api-client';
import { deliveryOf } from './delivery';
import { parcelsBy } from './parcels';
import { startReturnsShop } from './returns-shop';

/** The whole quantity that one of an order's items is to have. */
export const set = (order, position: number, quantity: number, fields = {}) => ({
  lineId: order.orderItems[position].lineId,
  quantity,
  ...fields,
});

/** The shop of the returns, with a cap at 10 besides. */
export async function startEditShop(settings = {}) {
  const shop = await startReturnsShop(settings);
  const { admin } = shop;
  const sendEdit = (order, body, { by = admin, key = undefined } = {}) =>
    by.post(`/api/orders/${order._id}/edits`, body, key && { 'idempotency-key': key });

  return {
    ...shop,
    ...deliveryOf(shop),
    ship: parcelsBy(admin).ship,
    cap: await shop.addProduct({ name: 'Cap', price: 10, countInStock: 5 }),
    sendEdit,
    edit: async (order, body) => (await bodyOf(sendEdit(order, body))).order,
    preview: (order, body) => bodyOf(sendEdit(order, { ...body, dryRun: true })),
    placePaid: async (lines, fields = {}) => shop.payInCash(await shop.place(lines, fields)),
    addCode: (fields) => bodyOf(admin.post('/api/discounts', { code: 'SAVE', ...fields })),
    timelineOf: (order) => bodyOf(admin.get(`/api/orders/${order._id}/timeline`)),
  };
}
