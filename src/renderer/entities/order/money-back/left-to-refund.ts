import {
  IN_SHOP_STATUSES,
  PARTLY_SENT_STATUSES,
  TO_SEND_STATUSES,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Refund, RefundAmounts } from '@shared/api/sales/refunds';
import { sumOver } from '@shared/lists/sums';
import { toMajor, toMinor } from '@shared/money/money';
import { unitsLeft } from '@shared/orders/count-units';
import { hasDeposit } from '@shared/orders/paid-by';
import { isVoidedSale } from '@shared/orders/voided-sale';

/** Of such an order, only what has yet to leave is cancelled. */
export const isPartlySent = (order: Order): boolean =>
  PARTLY_SENT_STATUSES.includes(order.fulfilmentStatus);

export function canBeCancelled(order: Order): boolean {
  const { fulfilmentStatus, paymentStatus, isCancelling } = order;
  if (isVoidedSale(order)) return true;
  return (
    TO_SEND_STATUSES.includes(fulfilmentStatus) && paymentStatus !== 'pending' && !isCancelling
  );
}

/** Free items can come back even after all the money has, unless cancelling has restocked them. */
export const canBeRefunded = (order: Order): boolean =>
  (order.paidAt !== null || (order.paymentStatus === 'partly_paid' && !hasDeposit(order))) &&
  (shippingLeft(order) > 0 ||
    (order.fulfilmentStatus !== 'cancelled' && order.orderItems.some(unitsLeft)));

/** Nothing of it is paid, but it is on account or invoiced, so goodwill can lower what it owes. */
export const canBeCredited = ({ paymentStatus, dueOn, balance }: Order): boolean =>
  paymentStatus === 'unpaid' && dueOn !== null && balance > 0;

/** An amount, less that part of each refund that was made or is under way. */
export function leftOf(
  amount: number,
  { refunds, currency }: Order,
  partOf: (refund: Refund) => number,
): number {
  const claims = refunds.filter(({ status }) => status !== 'failed');
  const refunded = sumOver(claims, (refund) => toMinor(partOf(refund), currency));
  return toMajor(toMinor(amount, currency) - refunded, currency);
}

/** A refund's shipping as the order's prices are given: with its tax if they include it. */
export const shippingIn = (refund: RefundAmounts, { pricesIncludeTax }: Order): number =>
  refund.shippingAmount + (pricesIncludeTax ? refund.shippingTaxAmount : 0);

export const shippingLeft = (order: Order): number =>
  order.isShippingReturned
    ? 0
    : leftOf(order.shippingPrice, order, (refund) => shippingIn(refund, order));

/** While the goods are in the shop, it goes back by cancelling the order. */
export const canPayDepositBack = (order: Order): boolean =>
  hasDeposit(order) && !IN_SHOP_STATUSES.includes(order.fulfilmentStatus);
