import type { Settlement } from '@shared/api/sales/payments';
import { msg } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { completePart, failPart } from './end-part';

/** Ends the part of a refund that is under way, on an admin's word. PayPal is not sent it again. */
export async function settleRefund(
  tx: Transaction,
  order: OrderRow,
  refundId: string,
  { moneyIsWith }: Settlement,
  stamp: Stamp,
): Promise<void> {
  const { capture_id: captureId, ...refund } = await tx
    .selectFrom('refunds')
    .innerJoin('paypal_refunds', 'refund_id', 'id')
    .selectAll('refunds')
    .select('capture_id')
    .where('id', '=', refundId)
    .executeTakeFirstOrThrow();
  if (moneyIsWith === 'customer') {
    await completePart(tx, order, refund, captureId, stamp);
    return;
  }
  // Should PayPal pay it out after all, it is then recorded like any refund made there.
  await tx.updateTable('refunds').set({ reference: null }).where('id', '=', refundId).execute();
  await failPart(
    tx,
    order,
    refund,
    { captureId, problem: msg('PayPal did not pay it out') },
    stamp,
  );
}
