import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderBooks } from '@server/sales/books/order-books';
import { leftOfCapture, moneyLeft } from '@server/sales/books/standing';
import { openRefund, type RefundTerms } from '@server/sales/refunds/open-refund';
import { planRefundOf } from '@server/sales/refunds/plan-amount';
import { loadRefundable, type Refundable } from '@server/sales/refunds/plan-refund';
import { NO_MONEY } from '@server/sales/refunds/route-refund';

/** Books money that PayPal has given back, and gives how much of it the order had left. */
export async function recordMadeRefund(
  tx: Transaction,
  books: OrderBooks,
  { captureId, amount }: { captureId: string; amount: number },
  made: RefundTerms['made'],
  stamp: Stamp,
): Promise<number> {
  const before = await loadRefundable(tx, books.order);
  const isAll = Math.min(amount, leftOfCapture(before, captureId)) === moneyLeft(before);
  const rest = isAll && before.unsent.length > 0 ? await restockUnsent(tx, before, stamp) : before;
  const plan = planRefundOf(rest, captureId, amount);
  if (!plan) return 0;
  // Goods go back into stock only if they never left the shop.
  const terms = { restock: plan.cancelsOrder, reason: '', device: '', made };
  await openRefund(tx, rest, plan, terms, stamp);
  return plan.amount;
}

/** A refund restocks all its units or none, so those that never left go back first, for no money. */
async function restockUnsent(
  tx: Transaction,
  books: Refundable,
  stamp: Stamp,
): Promise<Refundable> {
  const lines = books.unsent.map((portion) => ({ ...portion, net: 0, tax: 0 }));
  const plan = { ...NO_MONEY, amount: 0, lines, cancelsOrder: false };
  const terms = { restock: true, reason: '', device: '' };
  return loadRefundable(tx, (await openRefund(tx, books, plan, terms, stamp)).order);
}
