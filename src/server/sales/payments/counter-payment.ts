import type { z } from 'zod';
import type { CounterTender } from '@shared/api/sales/order-terms';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import type { PartPayment } from '@shared/api/sales/payments';
import type { OrderPayment } from '@shared/api/selling/counter';
import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import type { Author, Stamp } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { dated } from '@server/sales/books/book-day';
import { bookPayment } from '@server/sales/books/book-payment';
import { followBooks, takesDeposits } from '@server/sales/books/standing';
import { ensureMoveAllowed, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { logActivity } from '@server/store/activity/activity-log';
import { nameOrders, withNote } from '@server/store/activity/wording';
import { partsOf } from './tenders';

/** How and where staff took the money. */
export interface Till {
  method: CounterTender;
  device: string;
}

export function takeCounterPayment(
  shop: Context,
  { orderId, loaded, ...payment }: OrderPayment & Till & { orderId: string },
  author: Author,
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const order = await lockOrder(tx, orderId);
      // First, since "is already paid" says more than "has changed".
      ensureMoveAllowed(order, 'pay_at_counter');
      await ensureOrderAsLoaded(tx, order, { loaded });
      const paid = await payAtCounter(tx, order, payment, stamp);
      const { summary, message } = wordPayment(order, paid);
      await logActivity(tx, { area: 'orders', summary, orderId }, stamp);
      return { message, order: await viewOrder(tx, paid) };
    }),
  );
}

function wordPayment(before: OrderRow, after: OrderRow): Record<'summary' | 'message', Phrase> {
  const orders = nameOrders([before]);
  if (after.balance === 0) {
    return { summary: msg('Took payment for {orders}', { orders }), message: msg('Order is paid') };
  }
  const amount = asMoney(before.balance - after.balance, before.currency);
  const balance = asMoney(after.balance, before.currency);
  return takesDeposits(before)
    ? {
        summary: msg('Took a deposit of {amount} for {orders}', { amount, orders }),
        message: msg('Deposit is recorded. {balance} is left to pay.', { balance }),
      }
    : {
        summary: msg('Took a payment of {amount} for {orders}', { amount, orders }),
        message: msg('Payment is recorded. {balance} is left to pay.', { balance }),
      };
}

/** Records money that staff took for a locked order, and gives the order as it now is. */
export async function payAtCounter(
  tx: Transaction,
  order: OrderRow,
  payment: PartPayment & Till,
  stamp: Stamp,
): Promise<OrderRow> {
  ensureMoveAllowed(order, 'pay_at_counter');
  const parts = partsOf(order, payment).map((part) => ({ ...part, device: payment.device }));
  const books = await bookPayment(tx, order, parts, await dated(tx, stamp));

  const amount = sumOf(parts, 'amount');
  const inPart = takesDeposits(order) ? 'take_deposit' : 'pay_part';
  const move = amount < order.balance ? inPart : 'pay_at_counter';
  const detail = amount < order.total_price ? withNote(asMoney(amount, order.currency)) : '';
  return followBooks(tx, books, move, stamp, detail);
}
