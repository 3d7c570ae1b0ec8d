import { sql } from 'kysely';
import { MINUTE_MS } from '@shared/time/durations';
import type { Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderSubscriber } from '@server/sales/orders/order-events';
import type { OrderRow } from '@server/sales/orders/tables';
import { tellOfAddressGap } from './gaps';

/** A step that is undone within this time never reaches PayPal. */
const GRACE_MS = 2 * MINUTE_MS;

/**
 * Marks the orders whose parcels PayPal may no longer know as they are, in one statement for any
 * number of them. `sendTrackers` works out what differs.
 */
export async function trackSoon(tx: Transaction, orders: OrderRow[], at: number): Promise<void> {
  const ids = orders.filter((order) => order.delivery_kind !== 'pickup').map(({ id }) => id);
  if (ids.length === 0) return;
  await tx
    .updateTable('paypal_watches')
    .set({ track_at: at + GRACE_MS, track_tries: 0 })
    .where(isAmong(tx, 'order_id', ids))
    .where(
      sql<boolean>`(track_at is not null
        or exists (select 1 from shipments
          where order_id = paypal_watches.order_id and tracking is not null)
        or exists (select 1 from paypal_trackers where order_id = paypal_watches.order_id))`,
    )
    .execute();
}

/** Keeps up with the orders that PayPal may have paid. */
export const keepProtection: OrderSubscriber = async (tx, { name, orders, at }) => {
  if (name === 'note') return;
  const paid = orders.filter((order) => order.paid_at !== null || order.is_changed);
  if (name !== 'correct_address' && name !== 'edit') return trackSoon(tx, paid, at);
  // An event holds its orders as they were before it.
  for (const { id } of paid) await tellOfAddressGap(tx, await lockOrder(tx, id), at);
};
