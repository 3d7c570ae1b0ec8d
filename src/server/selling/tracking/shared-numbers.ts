import { compact } from '@shared/api/sales/carriers';
import { groupBy } from '@shared/lists/group-by';
import type { Reader } from '@server/platform/db/database';
import { inChunks } from '@server/platform/db/query/in-chunks';
import { trackingOf } from '@server/sales/shipments/tracking';
import type { UsableRow } from './tracking-rows';

/** How far back a number is looked for. Carriers do use theirs again after some months. */
const RECENT_ORDERS = 10_000;

/**
 * Finds the rows whose tracking number would also be on an order for someone else, or for another
 * address. Gives that other order's number, by the row's.
 */
export async function findSharedNumbers(
  db: Reader,
  rows: UsableRow[],
): Promise<Map<number, number>> {
  const inFile = new Map(rows.map((row) => [row.orderNumber, compact(row.input.number)]));
  const orders = db
    .selectFrom('orders')
    .leftJoin('shipments', (join) =>
      join.onRef('order_id', '=', 'orders.id').on('called_off_at', 'is', null),
    )
    .select(['number', 'tracking', 'customer_email', 'shipping_address'])
    .where('fulfilment_status', '<>', 'cancelled');

  const latest = db.selectFrom('orders').select('number').orderBy('number', 'desc').limit(1);
  const since = ((await latest.executeTakeFirst())?.number ?? 0) - RECENT_ORDERS;
  const tracked = await orders
    .where('number', '>', since)
    .where('tracking', 'is not', null)
    .execute();
  const holders = tracked.filter(({ number }) => !inFile.has(number));
  await inChunks([...inFile.keys()], async (numbers) => {
    holders.push(...(await orders.where('number', 'in', numbers).execute()));
  });

  const shared = new Map<number, number>();
  const parcels = groupBy(
    holders,
    (order) => inFile.get(order.number) ?? trackingOf(order)?.number,
  );
  for (const sharers of parcels.values()) {
    const [first] = sharers;
    const isForFirst = (order: typeof first): boolean =>
      order.customer_email === first.customer_email &&
      order.shipping_address === first.shipping_address;
    const stranger = sharers.find((order) => !isForFirst(order));
    if (!stranger) continue;
    for (const order of sharers) {
      shared.set(order.number, (isForFirst(order) ? stranger : first).number);
    }
  }
  return shared;
}
