import { apiClient, bodyOf } from '../server/api-client';
import { startShop } from '../server/test-shop';
import { deliveryOf } from './delivery';
import { ADDRESS } from './orders';

/** Gives a test's shop a van, and the means to order with it, to plan and to drive. */
export async function addVan(shop, fields = {}) {
  const { admin } = shop;
  const van = await deliveryOf(shop).addLocal({
    postcodes: ['123*'],
    rates: [],
    allowsPayOnDelivery: true,
    ...fields,
  });
  const step = (action: string, ...orders) =>
    bodyOf(admin.post('/api/orders/bulk', { action, ids: orders.map(({ _id }) => _id) }));

  /** It is to be paid at the door. */
  const addUnpaid = (product, { address = {}, ...order } = {}) =>
    shop.addOrder(product, {
      deliveryMethodId: van._id,
      paymentMethod: 'Counter',
      shippingAddress: { ...ADDRESS, ...address },
      ...order,
    });

  function runAt(runId: string) {
    const path = `/api/runs/${runId}`;
    return {
      _id: runId,
      path,
      get: () => bodyOf(admin.get(path)),
      depart: () => bodyOf(admin.post(`${path}/depart`, {})),
      settle: (...stops) => bodyOf(admin.post(`${path}/settle`, { stops })),
      async pairPhone() {
        const { code } = await bodyOf(admin.post(`${path}/pairing-codes`));
        const { token } = await bodyOf(shop.visitor.post('/api/driver/pair', { code }));
        const phone = apiClient(shop.server.url, token);
        const tick = ({ _id }, version: number, tick) =>
          phone.put(`/api/driver/stops/${_id}`, { version, tick });
        return { ...phone, token, tick };
      },
    };
  }

  return {
    van,
    step,
    addUnpaid,
    runAt,
    async addPaid(product, order = {}) {
      const unpaid = await addUnpaid(product, order);
      await step('pay', unpaid);
      return unpaid;
    },
    async plan(...orders) {
      const answer = await bodyOf(admin.post('/api/runs', { ids: orders.map(({ _id }) => _id) }));
      return { ...runAt(answer.runId), answer };
    },
    undo: ({ batchId }) => bodyOf(admin.post(`/api/orders/bulk/${batchId}/undo`)),
    reload: ({ _id }) => bodyOf(admin.get(`/api/orders/${_id}`)),
    waiting: () => bodyOf(admin.get('/api/runs/waiting')),
  };
}

/** A mug costs 11.50 with its tax, and the van is free. */
export async function startVanShop(fields = {}) {
  const shop = await startShop();
  return {
    ...shop,
    ...(await addVan(shop, fields)),
    mug: await shop.addProduct({ countInStock: 99 }),
  };
}

export const numbersOf = (items): number[] => items.map(({ number }) => number);

export const messagesOf = ({ skipped }): string[] => skipped.map(({ message }) => message);

export const paid = ({ _id }, method: string, amount: number) => ({
  orderId: _id,
  outcome: 'delivered',
  collected: { method, amount },
});

export const notHome = ({ _id }) => ({ orderId: _id, outcome: 'not_home' });
