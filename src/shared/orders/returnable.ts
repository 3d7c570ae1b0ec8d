import type { Channel } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { unitsLeft } from './count-units';

/** Whether it was bought in the shop, and taken away at once. */
export const isWalkIn = ({ channel }: { channel: Channel }): boolean =>
  channel === 'counter' || channel === 'kiosk';

/** Of an item's units, those that have left and are neither refunded nor back. */
export const unitsOut = (item: OrderItem): number => unitsLeft(item) - item.quantityToShip;

/** Whether some of its goods can come back, as things stand. */
export const takesReturns = (order: Order): boolean =>
  order.fulfilmentStatus !== 'cancelled' &&
  order.paymentStatus !== 'refunded' &&
  order.orderItems.some((item) => unitsOut(item) > 0);
