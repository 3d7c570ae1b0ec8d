import { IN_SHOP_STATUSES, TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';

/** Whether the shop still has goods of the order that its customer could take along. */
export const hasGoodsToHandOver = ({ delivery, fulfilmentStatus }: Order): boolean =>
  // Handing over the rest of a travelling order would mark its parcels delivered too.
  (delivery.kind === 'pickup' ? TO_SEND_STATUSES : IN_SHOP_STATUSES).includes(fulfilmentStatus);

export const isStopped = ({ isOnHold, isDisputed, isCancelling }: Order): boolean =>
  isOnHold || isDisputed || isCancelling;

/** What goes over the counter now: not what was collected before, nor what is on backorder. */
export const itemsToHandOver = ({ orderItems, isWaitingForGoods }: Order): OrderItem[] =>
  orderItems
    .map((item) => ({
      ...item,
      quantity: item.quantityToShip - (isWaitingForGoods ? item.missingQuantity : 0),
    }))
    .filter(({ quantity }) => quantity > 0);

/** Why nothing of the order can be handed over, even once it is paid. Null if something can. */
export function obstacleToHandOver(order: Order): string | null {
  const { number } = order;
  if (order.fulfilmentStatus === 'cancelled') return t('Order {number} was cancelled', { number });
  if (order.isDelivered) return t('Order {number} was already handed over', { number });
  if (!hasGoodsToHandOver(order))
    return t('Order {number} is on its way to the customer', { number });
  if (order.isCancelling) return t('Order {number} is being cancelled and refunded', { number });
  if (isStopped(order)) return t('Order {number} is on hold', { number });
  const canGoInParts = order.delivery.kind === 'pickup' && itemsToHandOver(order).length > 0;
  return order.isWaitingForGoods && !canGoInParts
    ? t('Order {number} is waiting for goods', { number })
    : null;
}
