import { spreadOver } from '@server/sales/books/portions';
import { leftOfCapture, moneyLeft, overpaidOf } from '@server/sales/books/standing';
import { planRefund, type Refundable, type RefundPlan } from './plan-refund';

/**
 * Books money that PayPal has already given back, as far as the order has any left. All that is
 * left refunds every unit. Less names no goods, so it is spread over what is left of each price and
 * tax, and units that are refunded later go back at what remains of theirs.
 */
export function planRefundOf(
  books: Refundable,
  captureId: string,
  given: number,
): RefundPlan | null {
  const amount = Math.min(given, moneyLeft(books), leftOfCapture(books, captureId));
  if (amount <= 0) return null;
  const parts = [{ method: 'paypal' as const, amount, captureId }];
  const rest = { ...planRefund(books, { method: 'cash' }, false), parts };
  if (amount === rest.amount) return rest;

  const overpaid = Math.min(overpaidOf(books), amount);
  const lines = amount > overpaid ? spreadOver(rest.lines, amount - overpaid) : [];
  return { ...rest, amount, overpaid, lines, cancelsOrder: false };
}
