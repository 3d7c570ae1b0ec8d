import { sumOver } from '@shared/lists/sums';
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

/** `whole` less the parts, without the errors of adding up decimals. */
const less = ({ currency }: Order, whole: number, ...parts: number[]): number =>
  toMajor(toMinor(whole, currency) - sumOver(parts, (part) => toMinor(part, currency)), currency);

/** What refunds took off the order's balance, in place of paying it out. */
export function creditedOn(order: Order): number {
  const made = order.refunds.filter(({ status }) => status === 'completed');
  return less(order, 0, ...made.map(({ creditedAmount }) => 0 - creditedAmount));
}

/** The order's total, without what came back, was credited, or was cancelled unpaid after a part had left. */
export const billOf = (order: Order): number =>
  less(order, order.totalPrice, order.cancelledPrice, order.returnedPrice, creditedOn(order));

/** An order's one figure in a list. Its total would count both the goods of an exchange. */
export const listedTotalOf = (order: Order): number =>
  order.returnedPrice > 0 ? billOf(order) : order.totalPrice;

/** What has been paid towards the bill. Refunds of goods count on neither side. */
export const paidSoFar = (order: Order): number => less(order, billOf(order), order.balance);

/** What has been paid of an order that still owes the rest. Otherwise 0. */
export const depositOf = (order: Order): number => (order.balance > 0 ? paidSoFar(order) : 0);

/** A part payment is no deposit on an order that was changed, or is on account. */
export const hasDeposit = ({ paymentStatus, isChanged, dueOn }: Order): boolean =>
  paymentStatus === 'partly_paid' && !isChanged && dueOn === null;

/** What the shop owes the customer, and PayPal is not paying back already. */
export function owedBack(order: Order): number {
  const underWay = order.refunds.filter(({ status }) => status === 'pending');
  return Math.max(less(order, 0, order.balance, ...underWay.map((one) => one.overpaidAmount)), 0);
}

/** What to ask of the customer, or what they were asked once nothing is owed. */
export const amountAsked = (order: Order): number =>
  order.balance > 0 ? order.balance : billOf(order);
