import { toMajor, toMinor } from '@shared/money';
import type { Order, OrderItem } from '@shared/schemas/orders';

export const unitsLeft = (item: OrderItem): number => item.quantity - item.refundedQuantity;

export function shippingLeft({ shippingPrice, refunds, currency }: Order): number {
  const refunded = refunds
    .filter(({ status }) => status !== 'failed')
    .reduce((sum, { shippingAmount }) => sum + toMinor(shippingAmount, currency), 0);
  return toMajor(toMinor(shippingPrice, currency) - refunded, currency);
}
