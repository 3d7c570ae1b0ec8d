import { bodyOf } from '../server/api-client';

/** What staff do with an order's parcels. A line is `[position, quantity]`. */
export function parcelsBy(staff) {
  const send = (order, lines, fields = {}, headers = undefined) =>
    staff.post(
      `/api/orders/${order._id}/shipments`,
      {
        lines: lines?.map(([position, quantity]) => ({
          lineId: order.orderItems[position].lineId,
          quantity,
        })),
        ...fields,
      },
      headers,
    );
  const follow =
    (step: string) =>
    (order, shipment = order.shipments.at(-1)) =>
      staff.post(`/api/orders/${order._id}/shipments/${shipment?._id}/${step}`);
  return {
    send,
    /** Some units of the first line. Gives the order as it then is. */
    ship: async (order, quantity: number, fields = {}) =>
      (await bodyOf(send(order, [[0, quantity]], fields))).order,
    callOff: follow('call-off'),
    deliver: follow('deliver'),
  };
}
