import { randomUUID } from 'node:crypto';
import { asMoney } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { stampColumns, type Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookWaiver } from '@server/sales/books/book-sale';
import type { OrderBooks } from '@server/sales/books/order-books';
import { isPending } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { FIRST_CHECK_MS } from '@server/sales/payments/check-pauses';
import { asStep, followGoods } from '@server/sales/shipments/follow-shipments';
import { withNote } from '@server/store/activity/wording';
import type { RefundPlan } from './plan-refund';
import { bookRefund } from './settle-refund';
import type { PayPalRefundRow } from './tables';

export interface RefundTerms {
  restock: boolean;
  reason: string;
  device: string;
  /** PayPal's record of a refund that it has made already. */
  made?: Pick<RefundRow, 'reference' | 'fee'>;
}

/** Whether the refund goes through PayPal, or cancels an order that has one under way there. */
export const waitsForPayPal = (
  { refunds }: OrderBooks,
  { captureId, cancelsOrder }: Pick<RefundPlan, 'captureId' | 'cancelsOrder'>,
): boolean => captureId !== null || (cancelsOrder && refunds.some(isPending));

/**
 * Stores a planned refund of a locked order. One at the counter is completed at once. One through
 * PayPal stays pending, and so holds its share of the order, until PayPal has answered.
 */
export async function openRefund(
  tx: Transaction,
  books: OrderBooks,
  { amount, overpaid = 0, parts, lines, waived, cancelsOrder, captureId }: RefundPlan,
  { restock, reason, device, made }: RefundTerms,
  stamp: Stamp,
): Promise<{ order: OrderRow; refundId: string }> {
  let { order } = waived
    ? await bookWaiver(tx, books, waived, await dated(tx, asStep(stamp)))
    : books;
  const refund: RefundRow = {
    id: newId(),
    order_id: order.id,
    amount,
    overpaid,
    parts: JSON.stringify(parts),
    fee: 0,
    status: 'pending',
    reference: null,
    device,
    restocks: toFlag(restock),
    reason,
    problem: null,
    completed_at: null,
    ...made,
    ...stampColumns(stamp),
  };
  const refund_id = refund.id;
  await tx.insertInto('refunds').values(refund).execute();
  await tx.insertAll(
    'refund_lines',
    lines.map((line) => ({ ...line, refund_id })),
  );

  if (waitsForPayPal(books, { captureId, cancelsOrder })) {
    const columns = { is_cancelling: toFlag(cancelsOrder) };
    const detail = withNote(asMoney(refund.amount, order.currency));
    const change = { name: 'start_refund', columns, detail } as const;
    order = { ...order, ...(await changeOrders(tx, [order], change, stamp)) };
  }
  if (!captureId) {
    return { order: await bookRefund(tx, order, refund, stamp), refundId: refund_id };
  }

  await queueCall(tx, refund_id, captureId, stamp.at);
  return { order: await followGoods(tx, order, stamp), refundId: refund_id };
}

/** Has a job ask PayPal to refund a capture, unless someone who waits does so first. */
export async function queueCall(
  tx: Transaction,
  refund_id: string,
  capture_id: string,
  at: number,
): Promise<PayPalRefundRow> {
  const call = {
    refund_id,
    capture_id,
    request_id: randomUUID(),
    called_at: null,
    check_at: at + FIRST_CHECK_MS,
  };
  await tx.insertInto('paypal_refunds').values(call).execute();
  return call;
}
