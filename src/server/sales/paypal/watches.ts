import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@shared/time/durations';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import type { OrderRow } from '@server/sales/orders/tables';
import type { PayPalWatchRow } from './tables';

// PayPal cannot call a shop that has no public address, so the shop looks at each payment again.

const FIRST_LOOK_MS = 15 * MINUTE_MS;
/** As long as PayPal usually allows a refund. */
const WATCHED_MS = 180 * DAY_MS;
/** A large shop looks at each payment less often, rather than call PayPal more. */
const LOOKS_A_RUN = 20;

export type Watch = PayPalWatchRow;
type DueWatch = Watch & Pick<OrderRow, 'fulfilment_status'>;

export async function watchPayment(
  tx: Transaction,
  payment: Omit<Watch, 'check_at' | 'holds_order' | 'track_at' | 'track_tries'>,
): Promise<void> {
  const check_at = payment.paid_at + FIRST_LOOK_MS;
  await tx
    .insertInto('paypal_watches')
    .values({ ...payment, check_at, holds_order: 0, track_tries: 0 })
    .execute();
}

/** Puts an order's payments first in line. */
export async function lookSoon(tx: Transaction, orderId: string): Promise<void> {
  await tx
    .updateTable('paypal_watches')
    .set({ check_at: 0 })
    .where('order_id', '=', orderId)
    .execute();
}

export function dueWatches(shop: Context): Promise<DueWatch[]> {
  return shop.db.read
    .selectFrom('paypal_watches')
    .innerJoin('orders', 'orders.id', 'order_id')
    .selectAll('paypal_watches')
    .select('fulfilment_status')
    .where('check_at', '<=', shop.now())
    .orderBy('check_at')
    .limit(LOOKS_A_RUN)
    .execute();
}

/** Sets the next look, later as the payment ages. Of several servers, only one wins this one. */
export async function takeLook(shop: Context, watch: DueWatch): Promise<boolean> {
  const now = shop.now();
  const age = now - watch.paid_at;
  // News of a dispute is worth most while the goods can still be kept back.
  const longest = TO_SEND_STATUSES.includes(watch.fulfilment_status) ? HOUR_MS : DAY_MS;
  const pause = Math.round(Math.min(Math.max(age / 4, FIRST_LOOK_MS), longest));
  const won = await shop.db.write((tx) =>
    tx
      .updateTable('paypal_watches')
      .set({ check_at: age < WATCHED_MS ? now + pause : null })
      .where('order_id', '=', watch.order_id)
      .where('capture_id', '=', watch.capture_id)
      .where('check_at', '=', watch.check_at)
      .returning('order_id')
      .executeTakeFirst(),
  );
  return won !== undefined;
}
