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
export const asLoaded = (order: Order): OnlyLoaded => ({
  loaded: {
    ...Object.fromEntries(RESTS_ON.map((name) => [name, order[name]])),
    // Not what is missing, which changes with every other order.
    orderItems: order.orderItems.map(({ lineId, quantity, refundedQuantity, quantityToShip }) => ({
      lineId,
      quantity,
      refundedQuantity,
      quantityToShip,
    })),
  },
});
