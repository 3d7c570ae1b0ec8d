import type { Reader, Transaction } from '@server/platform/db/database';
import type { PayPalTrackerRow } from '@server/sales/paypal/tables';

export type Tracker = PayPalTrackerRow;

export const readTrackers = (db: Reader, orderId: string): Promise<Tracker[]> =>
  db
    .selectFrom('paypal_trackers')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('number')
    .execute();

export async function storeTracker(tx: Transaction, tracker: Tracker): Promise<void> {
  await tx
    .insertInto('paypal_trackers')
    .values(tracker)
    .onConflict((conflict) =>
      conflict.columns(['order_id', 'capture_id', 'number']).doUpdateSet(tracker),
    )
    .execute();
}
