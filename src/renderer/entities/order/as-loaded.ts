import type { OnlyLoaded } from '@shared/api/rules/fields';
import type { Order } from '@shared/api/sales/orders';

const RESTS_ON: (keyof Order)[] = [
  'totalPrice',
  'balance',
  'paymentStatus',
  'paidAt',
  'fulfilmentStatus',
  'shippingAddress',
  'refundedPrice',
  'isCancelling',
];

/** Sent with a step on one order, this stops the step if the order has changed since it was shown. */
export const asLoaded = (order: Order, { withMissing = false } = {}): OnlyLoaded => ({
  loaded: {
    ...Object.fromEntries(RESTS_ON.map((name) => [name, order[name]])),
    orderItems: order.orderItems.map((item) => ({
      lineId: item.lineId,
      quantity: item.quantity,
      refundedQuantity: item.refundedQuantity,
      returnedQuantity: item.returnedQuantity,
      quantityToShip: item.quantityToShip,
      // Only on request, since it changes with every other order.
      ...(withMissing && { missingQuantity: item.missingQuantity }),
    })),
  },
});
