import type { z } from 'zod';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author, Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookVoid } from '@server/sales/books/book-payment';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import { ensureNoRefundPending, followBooks, heldPayments } from '@server/sales/books/standing';
import type { MoneyEntryRow } from '@server/sales/books/tables';
import { describeOrder, ensureMoveAllowed, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { logActivity } from '@server/store/activity/activity-log';
import { withNote } from '@server/store/activity/wording';

/**
 * Voids all parts of a payment. One of them is named, so a request that is sent again cannot void a
 * later payment.
 */
export function voidPayment(
  shop: Context,
  { id, paymentId, loaded }: OnlyLoaded & { id: string; paymentId: string },
  author: Author,
): Promise<z.input<typeof orderAnswerSchema>> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, id);
    const books = await loadBooks(tx, order);
    const refuse = (cause: Phrase): Refusal => new Refusal('move_not_allowed', cause);
    ensureMoveAllowed(order, 'void_payment');
    const standing = heldPayments(books.money);
    const named = standing.find((part) => part.id === paymentId);
    if (!named && order.payment_status === 'partly_refunded')
      throw refuse(describeOrder(order, 'partly_refunded'));
    if (!named)
      throw refuse(
        msg('Order {number} is paid by another payment than this one', { number: order.number }),
      );
    // After a change, PayPal may have paid one balance and staff another.
    if ((order.is_changed ? [named] : standing).some(({ method }) => method === 'paypal')) {
      throw refuse(
        msg('Order {number} was paid through PayPal. Refund it instead.', { number: order.number }),
      );
    }
    ensureNoRefundPending(books);
    await ensureOrderAsLoaded(tx, order, { loaded });

    const stamp = { author, at: shop.now() };
    const payment = standing.filter(({ move_id }) => move_id === named.move_id);
    const unpaid = await voidParts(tx, books, payment, stamp);
    const summary = msg('Voided the payment of {amount} for order {number}', {
      amount: asMoney(sumOf(payment, 'amount'), order.currency),
      number: order.number,
    });
    await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);
    return { message: msg('Payment is voided'), order: await viewOrder(tx, unpaid) };
  });
}

/** Voids one payment of a locked order, given as all its parts. Gives the order as it now is. */
export async function voidParts(
  tx: Transaction,
  books: OrderBooks,
  payment: MoneyEntryRow[],
  stamp: Stamp,
): Promise<OrderRow> {
  const voided = await bookVoid(tx, books, payment, await dated(tx, stamp));
  const money = asMoney(sumOf(payment, 'amount'), books.order.currency);
  return followBooks(tx, voided, 'void_payment', stamp, withNote(money));
}
