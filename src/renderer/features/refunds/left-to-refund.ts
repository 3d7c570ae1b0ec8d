import type { Order, OrderItem } from '@shared/schemas/orders';

export const unitsLeft = (item: OrderItem): number => item.quantity - item.refundedQuantity;

export const isShippingLeft = ({ shippingPrice, refunds }: Order): boolean =>
  shippingPrice > 0 &&
  !refunds.some(({ status, shippingAmount }) => status !== 'failed' && shippingAmount > 0);
