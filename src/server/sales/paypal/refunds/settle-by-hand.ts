import type { Settlement } from '@shared/api/sales/payments';
import { msg } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { completeRefund, failRefund } from '@server/sales/refunds/settle-refund';
import { lookSoon } from '../watches';

/** Ends a pending refund of a locked order on an admin's word. PayPal is not sent it again. */
export async function settleRefund(
  tx: Transaction,
  order: OrderRow,
  refundId: string,
  { moneyIsWith }: Settlement,
  stamp: Stamp,
): Promise<void> {
  const stored = tx.selectFrom('refunds').selectAll().where('id', '=', refundId);
  const refund = await stored.executeTakeFirstOrThrow();
  if (moneyIsWith === 'customer') {
    await completeRefund(tx, order, refund, stamp);
  } else {
    // Should PayPal pay it out after all, it is then recorded like any refund made there.
    await tx.updateTable('refunds').set({ reference: null }).where('id', '=', refundId).execute();
    await failRefund(tx, order, refund, msg('PayPal did not pay it out'), stamp);
    await lookSoon(tx, order.id);
  }
  await tx.deleteFrom('paypal_refunds').where('refund_id', '=', refundId).execute();
}
