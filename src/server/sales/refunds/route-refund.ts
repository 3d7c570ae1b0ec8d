import type { Tender } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { toPayPalValue } from '@shared/money/paypal-currencies';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { amountBy, type RefundPart } from '@server/sales/books/refund-rows';
import { capturesOf, moneyLeft, type HeldCapture } from '@server/sales/books/standing';

/** The ways in which a refund's money goes back. */
export interface Route {
  parts: RefundPart[];
  /** The first capture to refund, if a part goes back through PayPal. */
  captureId: string | null;
}

export const NO_MONEY: Route = { parts: [{ method: 'cash', amount: 0 }], captureId: null };

/** Cash is last, so that it leaves the drawer only for what no other tender paid. */
const PAID_BACK_FIRST: Tender[] = ['paypal', 'terminal', 'transfer', 'cash'];

/** All in the way that was chosen, or else back the ways that it came. */
export function routeOf(
  books: OrderBooks,
  chosen: Tender | undefined,
  amount: number,
  hasPayPal: boolean,
): Route {
  if (amount === 0) return NO_MONEY;
  const parts = chosen ? [{ method: chosen, amount }] : splitAsPaid(books, amount);
  const byPayPal = amountBy('paypal', parts);
  if (byPayPal === 0) return { parts, captureId: null };

  const { number, currency } = books.order;
  const refuse = (cause: Phrase): Refusal =>
    new Refusal(
      'paypal_not_offered',
      msg('{cause}. Refund order {number} at the counter.', { cause, number }),
    );
  const captures = capturesOf(books);
  if (captures.length === 0) throw refuse(msg('The payment was not made through PayPal'));
  if (!hasPayPal) throw refuse(msg('PayPal is no longer set up'));
  const left = moneyLeft(books, 'paypal');
  if (byPayPal > left)
    throw refuse(msg('PayPal holds only {left} of the payment', { left: asMoney(left, currency) }));
  const drawn = drawOn(captures, byPayPal);
  if (drawn.some((part) => toPayPalValue(part.amount, currency) === null)) {
    throw refuse(msg('PayPal refunds only whole amounts in {currency}', { currency }));
  }
  const byHand = parts.filter(({ method }) => method !== 'paypal');
  return { parts: [...drawn, ...byHand], captureId: drawn[0]?.captureId ?? null };
}

/** One payment if any holds enough, as one call cannot half fail. The latest go back first. */
function drawOn(captures: HeldCapture[], whole: number): RefundPart[] {
  const enough = captures.findLast(({ left }) => left >= whole);
  const parts: RefundPart[] = [];
  for (const { id, left } of enough ? [enough] : captures.toReversed()) {
    const amount = Math.min(whole - sumOf(parts, 'amount'), left);
    if (amount > 0) parts.push({ method: 'paypal', amount, captureId: id });
  }
  return parts;
}

function splitAsPaid(books: OrderBooks, whole: number): RefundPart[] {
  const parts: RefundPart[] = [];
  for (const method of PAID_BACK_FIRST) {
    const amount = Math.min(whole - sumOf(parts, 'amount'), moneyLeft(books, method));
    if (amount > 0) parts.push({ method, amount });
  }
  return parts;
}
