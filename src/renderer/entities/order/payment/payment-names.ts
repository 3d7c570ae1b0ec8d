import type {
  CounterTender,
  DeliveryKind,
  PaymentMethod,
  Tender,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { formatMoney } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { say } from '@shared/words/say';

export const METHOD_NAMES: Record<PaymentMethod, Phrase> = {
  PayPal: msg('PayPal'),
  Card: msg('Card'),
  Transfer: msg('Bank transfer'),
  Counter: msg('Pay at counter'),
  Account: msg('On account'),
};

/** What `Counter` is called where the order is paid as it is handed over. */
export const namePayOnDelivery = (kind: DeliveryKind): Phrase =>
  kind === 'pickup' ? msg('Pay when you collect') : msg('Pay on delivery');

export const TENDER_NAMES: Record<Tender, Phrase> = {
  paypal: msg('PayPal'),
  cash: msg('Cash'),
  terminal: msg('Card terminal'),
  transfer: msg('Bank transfer'),
};

/** `Cash`, or for money that moved in two ways `Card terminal $30.00, Cash $20.00`. */
export function describeParts(
  parts: { method: Tender; amount: number }[],
  currency: string,
): string {
  const share = (amount: number): string =>
    parts.length > 1 ? ` ${formatMoney(amount, currency)}` : '';
  return parts.map(({ method, amount }) => say(TENDER_NAMES[method]) + share(amount)).join(', ');
}

/** What staff most likely received for these orders. */
export const likelyTender = (orders: Pick<Order, 'paymentMethod'>[]): CounterTender =>
  orders.length > 0 &&
  orders.every(({ paymentMethod }) => ['Transfer', 'Account'].includes(paymentMethod))
    ? 'transfer'
    : 'cash';
