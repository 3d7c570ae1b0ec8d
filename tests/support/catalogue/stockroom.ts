import { bodyOf } from '../server/api-client';

/** What staff do with stock, through one server. */
export function stockroomOf(staff) {
  const levelOf = ({ _id }) => bodyOf(staff.get(`/api/products/${_id}/stock`));
  return {
    levelOf,
    ledgerOf: ({ _id }) => bodyOf(staff.get(`/api/products/${_id}/ledger?pageSize=500`)),
    /** The line of a count, as the screen makes it at this moment. */
    async see(product, onShelf: number) {
      const { lastMoveId, lastCount } = await levelOf(product);
      return { _id: product._id, onShelf, lastMoveId, lastCountId: lastCount?._id ?? null };
    },
    save: (...lines) => bodyOf(staff.post('/api/stock/counts', { lines })),
    receive: ({ _id }, quantity: number) =>
      bodyOf(staff.post('/api/stock/receipts', { lines: [{ _id, quantity }] })),
    sell: ({ _id }, quantity: number, sellAnyway = false) =>
      bodyOf(
        staff.post('/api/counter/sales', {
          orderItems: [{ _id, quantity, sellAnyway }],
          payment: {},
        }),
      ),
    step: (action: string, { _id }) =>
      bodyOf(staff.post('/api/orders/bulk', { action, ids: [_id] })),
    /** The numbers of the orders in a tab of the desk, oldest first. */
    numbersIn: async (tab: string) =>
      (await bodyOf(staff.get(`/api/orders/all?tab=${tab}`))).map(({ number }) => number).sort(),
    shortages: (query = '') => bodyOf(staff.get(`/api/stock/shortages${query}`)),
  };
}
