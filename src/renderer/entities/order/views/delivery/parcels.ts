import { PARTLY_SENT_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';

export const hasGone = ({ shippedAt, deliveredAt }: Shipment): boolean =>
  (shippedAt ?? deliveredAt) !== null;

/** The shipments that have left or have a label. */
export const parcelsOf = ({ shipments }: Order): Shipment[] =>
  shipments.filter((one) => one.status !== 'called_off' && (hasGone(one) || one.tracking));

export const calledOffOf = ({ shipments }: Order): Shipment[] =>
  shipments.filter((one) => one.status === 'called_off' && hasGone(one));

/** Whether its goods go apart. Otherwise the order's own status and tracking say it all. */
export const isSplit = (order: Order): boolean =>
  parcelsOf(order).length > 1 ||
  PARTLY_SENT_STATUSES.includes(order.fulfilmentStatus) ||
  order.orderItems.some(
    ({ shippedQuantity, quantity }) => shippedQuantity > 0 && shippedQuantity < quantity,
  );
