import type { Settlement } from '@shared/api/sales/payments';
import { toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { loadBooks } from '@server/sales/books/order-books';
import { isCompleted } from '@server/sales/books/refund-rows';
import { leftOfCapture } from '@server/sales/books/standing';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import type { Watch } from '@server/sales/paypal/watches';
import { logActivity } from '@server/store/activity/activity-log';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { minorOf, type Capture } from '../api/answers';
import { adviceOn } from '../case-reasons';
import type { Dispute } from '../tables';
import { BY_PAYPAL, needsAttention } from '../tell-staff';
import { recordMadeRefund } from './made-refund';

/** What has become of a capture that paid an order, beyond the refunds that are known. */
export function disputeIn(
  { status, amount }: Capture,
  order: OrderRow,
  refunded: number,
): Dispute | null {
  if (status === 'COMPLETED') return null;
  if (status === 'PENDING') return 'FROZEN';
  if (status === 'PARTIALLY_REFUNDED') return refunded > 0 ? null : 'PARTLY_REVERSED';
  return refunded >= (minorOf(amount, order.currency) ?? order.total_price) ? null : 'REVERSED';
}

/**
 * Holds a locked order when a payment gets into trouble, and lets it go when that ends. Trouble
 * that an admin has settled stays on the watch, so it does not hold the order again.
 */
export async function noteDispute(
  tx: Transaction,
  order: OrderRow,
  captureId: string,
  dispute: Dispute | null,
  at: number,
): Promise<void> {
  const watch = tx
    .selectFrom('paypal_watches')
    .where('order_id', '=', order.id)
    .where('capture_id', '=', captureId);
  const known = (await watch.select('dispute').executeTakeFirst())?.dispute;
  if (known === undefined || known === dispute) return;
  // A complaint shows only in a refused refund: the capture looks sound while it is open.
  if (dispute === 'BUYER_COMPLAINT' && known) return;
  if (known === 'BUYER_COMPLAINT' && !dispute && (await holdsMoneyOf(tx, order, captureId))) return;

  await changeWatch(tx, order, captureId, { dispute, holds_order: toFlag(dispute !== null) });
  const stamp = { author: BY_PAYPAL, at };
  const tell = (summary: Phrase): Promise<unknown> =>
    logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
  if (dispute) {
    const detail = adviceOn(dispute);
    await changeOrders(tx, [order], { name: 'hold', columns: { is_disputed: 1 }, detail }, stamp);
    await tell(needsAttention(order, detail));
  } else if (order.is_disputed && !(await endHold(tx, order, stamp)).is_disputed) {
    await tell(
      msg('Order {number} is no longer on hold: its PayPal payment is settled', {
        number: order.number,
      }),
    );
  }
}

export async function settleDispute(
  tx: Transaction,
  held: OrderRow,
  captureId: string,
  { moneyIsWith, amountBack }: Settlement,
  stamp: Stamp,
): Promise<void> {
  await changeWatch(tx, held, captureId, { holds_order: 0 });
  const order = await endHold(tx, held, stamp);
  if (moneyIsWith === 'shop') return;

  ensureFitsCurrency(msg('The amount'), amountBack ?? 0, order.currency);
  const books = await loadBooks(tx, order);
  const amount =
    amountBack === undefined
      ? leftOfCapture(books, captureId)
      : toMinor(amountBack, order.currency);
  const made = { reference: null, fee: 0 };
  const recorded = await recordMadeRefund(tx, books, { captureId, amount }, made, stamp);
  if (amountBack !== undefined && recorded < amount) {
    const left = asMoney(recorded, order.currency);
    throw new Refusal(
      'refund_exceeded',
      msg('Only {left} of order {number} is left to refund', { left, number: order.number }),
    );
  }
}

async function holdsMoneyOf(tx: Transaction, order: OrderRow, captureId: string): Promise<boolean> {
  const { money, refunds } = await loadBooks(tx, order);
  const left = leftOfCapture({ money, refunds: refunds.filter(isCompleted) }, captureId);
  return left > 0 && order.payment_status !== 'refunded';
}

async function changeWatch(
  tx: Transaction,
  order: OrderRow,
  captureId: string,
  changes: Partial<Watch>,
): Promise<void> {
  await tx
    .updateTable('paypal_watches')
    .set(changes)
    .where('order_id', '=', order.id)
    .where('capture_id', '=', captureId)
    .execute();
  await tx.announce('orders');
}

/** Unless another of its payments is in trouble too. */
async function endHold(tx: Transaction, order: OrderRow, stamp: Stamp): Promise<OrderRow> {
  const watches = tx
    .selectFrom('paypal_watches')
    .select('capture_id')
    .where('order_id', '=', order.id);
  if (await watches.where('holds_order', '=', 1).executeTakeFirst()) return order;

  const change = { name: 'end_hold', columns: { is_disputed: 0 } } as const;
  return { ...order, ...(await changeOrders(tx, [order], change, stamp)) };
}
