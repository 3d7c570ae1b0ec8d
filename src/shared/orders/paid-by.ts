import type { PaymentMethod, Tender } from '../api/sales/order-terms';
import type { Order } from '../api/sales/orders';
import { toMajor, toMinor } from '../money/money';

/** The parts of the payments that count: neither voided, nor of a deposit that was paid back. */
export function paymentsOf({ payments, refunds }: Order): Order['payments'] {
  const paidBack = refunds.findLast((refund) => refund.depositAmount > 0);
  // Ids are in the order of events, which times need not be.
  return payments.filter(({ _id, isVoided }) => !isVoided && _id > (paidBack?._id ?? ''));
}

/** How the order's money came in. Empty while it is unpaid. */
export function tendersOf(order: Order): Tender[] {
  return [...new Set(paymentsOf(order).map(({ method }) => method))];
}

/** The way that the order was paid, or while any of it is owed the one that the shopper chose. */
export function methodOf(order: Order): PaymentMethod {
  const tenders = tendersOf(order);
  if (tenders.length === 0 || order.balance > 0) return order.paymentMethod;
  // A card that is given online goes through PayPal too.
  if (tenders.includes('paypal')) return order.paymentMethod === 'Card' ? 'Card' : 'PayPal';
  return tenders.includes('transfer') ? 'Transfer' : 'Counter';
}

/** The order's total, without what was cancelled unpaid after a part had left. */
export const billOf = ({ totalPrice, cancelledPrice, currency }: Order): number =>
  toMajor(toMinor(totalPrice, currency) - toMinor(cancelledPrice, currency), currency);

/** What has been paid of an order that still owes the rest. Otherwise 0. */
export function depositOf(order: Order): number {
  const { balance, currency } = order;
  if (balance <= 0) return 0;
  return toMajor(toMinor(billOf(order), currency) - toMinor(balance, currency), currency);
}

/** What to ask of the customer, or what they were asked once nothing is owed. */
export const amountAsked = (order: Order): number =>
  order.balance > 0 ? order.balance : billOf(order);
