import { formatMoney, toMajor } from '@shared/money';
import type { Stamp } from '../author';
import type { Transaction } from '../db/database';
import type { OrderRow } from '../db/tables';
import { queueRefund } from '../mail/queue-mail';
import { applyMove } from '../orders/moves';
import { isCompleted, loadRefunds, sumOf } from './refund-rows';
import type { RefundRow } from './tables';

/**
 * The only way in which a refund becomes completed, whether at the counter or through PayPal. The
 * order must be locked and the refund pending. Gives the order as it now is.
 */
export async function completeRefund(
  tx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  stamp: Stamp,
): Promise<OrderRow> {
  await tx
    .updateTable('refunds')
    .set({ status: 'completed', completed_at: stamp.at })
    .where('id', '=', refund.id)
    .execute();
  await queueRefund(tx, order, refund.id, stamp.at);

  const completed = (await loadRefunds(tx, [order.id])).filter(isCompleted);
  const move = sumOf(completed, 'amount') === order.total_price ? 'refund_all' : 'refund_part';
  const detail = formatMoney(toMajor(refund.amount, order.currency), order.currency);
  return applyMove(tx, order, move, stamp, detail);
}
