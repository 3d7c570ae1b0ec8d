import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { toMinor } from '@shared/money/money';
import { asMoney, msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, spreadOver, valueOf, type Portion } from '@server/sales/books/portions';
import { holdsDeposit, overpaidOf, owedOf, soldAndKept } from '@server/sales/books/standing';
import { ensureMoveAllowed } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { ensureFitsCurrency } from '@server/store/settings/currency';

// What a refund comes to in money.

interface MoneyPlan {
  amount: number;
  overpaid?: number;
  lines: Portion[];
}

/** What the order still owes is set off first. Only what was paid beyond that goes back. */
export function planTakingBack(books: OrderBooks, lines: Portion[], owedBack = 0): MoneyPlan {
  const overpaid = owedBack - Math.min(Math.max(owedOf(books), 0), valueOf(lines));
  return { amount: valueOf(lines) + overpaid, overpaid, lines };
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
  // What is on account or invoiced can be lowered before any of it is paid.
  const isOwed = books.order.due_on !== null && books.order.balance > 0;
  ensureMoveAllowed(books.order, isOwed ? 'credit' : 'refund_part');
  if (holdsDeposit(books.order)) throw onlyWholeDeposit(books.order);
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
  return planTakingBack(books, addedUp(spreadOver(kept, amount)));
}

/** Its goods would still be sent, for nothing, which is seldom what staff mean. */
export const allThatWasPaid = (number: number): Refusal =>
  new Refusal(
    'invalid_input',
    msg(
      'That is all that was paid for order {number}. Cancel it, or refund this once its goods have left.',
      { number },
    ),
  );

export const onlyWholeDeposit = ({ number }: OrderRow): Refusal =>
  new Refusal(
    'move_not_allowed',
    msg('Order {number} is only partly paid, so only its whole deposit can be paid back', {
      number,
    }),
  );
