import { groupBy } from '@shared/lists/group-by';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';

/** Stops locked orders, so that nothing of them leaves. */
export async function putOnHold(
  tx: Transaction,
  orders: OrderRow[],
  reason: string,
  stamp: Stamp,
  name: 'put_on_hold' | 'undo_release' = 'put_on_hold',
): Promise<void> {
  const columns = { is_on_hold: 1, hold_reason: reason } as const;
  await changeOrders(tx, orders, { name, columns, detail: reason }, stamp);
}

/** The timeline repeats the reason, which is where an undo finds it. */
export async function releaseHolds(
  tx: Transaction,
  orders: OrderRow[],
  stamp: Stamp,
  name: 'release' | 'undo_hold' = 'release',
): Promise<void> {
  // The customer of an unpaid order gets their whole time to pay again.
  const columns = { is_on_hold: 0, hold_reason: null, waits_since: stamp.at } as const;
  await changeOrders(tx, orders, { name, columns, detail: (one) => one.hold_reason ?? '' }, stamp);
}

/** Holds locked orders again, each for the reason that it had before the step released it. */
export async function undoRelease(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
  stamp: Stamp,
): Promise<void> {
  const ids = orders.map(({ id }) => id);
  const events = await tx
    .selectFrom('order_events')
    .select(['order_id', 'detail'])
    .where('order_id', 'in', ids)
    .where('step_id', '=', stepId)
    .execute();
  const reasons = new Map(events.map((event) => [event.order_id, event.detail]));
  // Quoted, since an empty key makes no group.
  for (const alike of groupBy(orders, ({ id }) => `"${reasons.get(id)}"`).values()) {
    await putOnHold(tx, alike, reasons.get(alike[0].id) ?? '', stamp, 'undo_release');
  }
}
