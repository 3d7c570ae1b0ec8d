import { bodyOf } from '../server/api-client';

/** Changes to a shop's orders, made by its admin. Each gives the order as it then is. */
export function changesIn({ admin }) {
  const post = async (order, path: string, body = {}) =>
    (await bodyOf(admin.post(`/api/orders/${order._id}/${path}`, body))).order;
  const lineAt = (order, position: number) => order.orderItems.at(position).lineId;
  return {
    add: (order, { _id }, quantity = 1) => post(order, 'edits', { lines: [{ _id, quantity }] }),
    setQuantity: (order, position: number, quantity: number) =>
      post(order, 'edits', { lines: [{ lineId: lineAt(order, position), quantity }] }),
    /** Takes one unit back, and sends one of each other product in its place. */
    takeBack: (order, position: number, ...others) =>
      post(order, 'returns', {
        lines: [{ lineId: lineAt(order, position), quantity: 1, restock: true }],
        exchange: others.map(({ _id }) => ({ _id, quantity: 1 })),
        handOver: true,
      }),
    deliver: async (order) => (await bodyOf(admin.put(`/api/orders/${order._id}/deliver`))).order,
    takeMoney: (order, payment = {}) => post(order, 'payments', payment),
    putOnAccount: async (order) =>
      (await bodyOf(admin.put(`/api/orders/${order._id}/terms`, {}))).order,
  };
}
