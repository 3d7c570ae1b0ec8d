import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { toMinor } from '@shared/money/money';
import { asMoney, msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, spreadOver, valueOf, type Portion } from '@server/sales/books/portions';
import { overpaidOf, soldAndKept } from '@server/sales/books/standing';
import { ensureMoveAllowed } from '@server/sales/orders/moves';
import { ensureFitsCurrency } from '@server/store/settings/currency';

// Refunds that name no goods.

interface MoneyPlan {
  amount: number;
  overpaid?: number;
  lines: Portion[];
}

/** Pays back what an edit or a return has left the shop owing. */
export function planOverpaid(books: OrderBooks): MoneyPlan {
  const overpaid = overpaidOf(books);
  if (overpaid > 0) return { amount: overpaid, overpaid, lines: [] };
  const { number } = books.order;
  throw new Refusal('refund_exceeded', msg('Nothing is overpaid on order {number}', { number }));
}

/** An amount in major units, spread over what is left of each price and tax. */
export function planGoodwill(books: OrderBooks, given: number): MoneyPlan {
  const { number, currency, fulfilment_status } = books.order;
  ensureMoveAllowed(books.order, 'refund_part');
  ensureFitsCurrency(msg('The amount'), given, currency);
  const amount = toMinor(given, currency);
  const kept = soldAndKept(books);
  if (amount > valueOf(kept)) {
    const most = asMoney(valueOf(kept), currency);
    throw new Refusal(
      'refund_exceeded',
      msg('At most {most} can be refunded on order {number}', { most, number }),
    );
  }
  if (amount === valueOf(kept) && TO_SEND_STATUSES.includes(fulfilment_status)) {
    throw allThatWasPaid(number);
  }
  return { amount, lines: addedUp(spreadOver(kept, amount)) };
}

/** An order whose money has all gone back is in no tab of the desk, so its goods would be forgotten. */
export const allThatWasPaid = (number: number): Refusal =>
  new Refusal(
    'invalid_input',
    msg(
      'That is all that was paid for order {number}. Cancel it, or refund this once its goods have left.',
      { number },
    ),
  );
