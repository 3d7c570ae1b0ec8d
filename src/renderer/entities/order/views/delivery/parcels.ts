import { PARTLY_SENT_STATUSES, TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';

export const hasGone = ({ shippedAt, deliveredAt }: Shipment): boolean =>
  (shippedAt ?? deliveredAt) !== null;

/** The shipments that have left, and the labels that wait for goods to send. */
export function parcelsOf({ shipments, fulfilmentStatus }: Order): Shipment[] {
  const isToSend = TO_SEND_STATUSES.includes(fulfilmentStatus);
  return shipments.filter(
    (one) => one.status !== 'called_off' && (hasGone(one) || (isToSend && one.tracking)),
  );
}

export const calledOffOf = ({ shipments }: Order): Shipment[] =>
  shipments.filter((one) => one.status === 'called_off' && hasGone(one));

/** Whether its goods go apart. Otherwise the order's own status and tracking say it all. */
export const isSplit = (order: Order): boolean =>
  parcelsOf(order).length > 1 ||
  PARTLY_SENT_STATUSES.includes(order.fulfilmentStatus) ||
  order.orderItems.some(
    ({ shippedQuantity, quantity }) => shippedQuantity > 0 && shippedQuantity < quantity,
  );
