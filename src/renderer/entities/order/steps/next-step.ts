import {
  AHEAD_CHANNELS,
  PACKED_STATUSES,
  PAYABLE_STATUSES,
  TO_SEND_STATUSES,
  type BulkAction,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { unitsAtHand } from '@shared/orders/count-units';
import { isOnAccount } from '@shared/orders/on-account';

/** The step that the green button takes. A parcel is shipped and a pickup made ready first, since that tells the customer. */
export function nextStepOf(order: Order): BulkAction | null {
  const { isPaid, paymentStatus, fulfilmentStatus: stage, delivery } = order;
  if (stage === 'cancelled') return null;
  if (order.isOnHold) return 'release';
  const isToSend = TO_SEND_STATUSES.includes(stage);
  const isCollected = delivery.kind === 'pickup';
  const isToPack = isCollected
    ? isToSend && AHEAD_CHANNELS.includes(order.channel) && !PACKED_STATUSES.includes(stage)
    : isToSend;
  const isOwed = PAYABLE_STATUSES.includes(paymentStatus);
  const isPaidLater = (delivery.paysOnDelivery && isToPack) || (isOnAccount(order) && isToSend);
  if (isOwed && !isPaidLater) return 'pay';
  if (!(isPaid || isOwed) || stage === 'delivered') return null;
  if (order.isWaitingForGoods)
    return !isCollected && order.orderItems.some(unitsAtHand) ? 'ship_available' : null;
  if (!isToPack) return 'deliver';
  return isCollected ? 'ready' : 'ship';
}
