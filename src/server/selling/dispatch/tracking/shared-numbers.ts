import { groupBy } from '@shared/lists/group-by';
import type { Reader } from '@server/platform/db/database';
import { inChunks } from '@server/platform/db/query/in-chunks';
import { trackingOf } from '@server/sales/shipments/tracking';
import type { UsableRow } from './file/tracking-rows';

/** How far back a number is looked for. Carriers do use theirs again after some months. */
const RECENT_ORDERS = 10_000;

/** Tells an order for someone else, or for another address, that would have a row's number too. */
export type SharerOf = (row: UsableRow) => number | undefined;

interface Holder {
  number: number;
  customer_email: string;
  shipping_address: string | null;
  trackingNumber: string | undefined;
}

export async function findSharedNumbers(db: Reader, rows: UsableRow[]): Promise<SharerOf> {
  const holders = await loadHolders(
    db,
    rows.filter((row) => !row.isVoided),
  );
  const shared = new Map<string, number>();
  for (const [trackingNumber, sharers] of groupBy(holders, (one) => one.trackingNumber)) {
    const [first] = sharers;
    const isForFirst = (order: Holder): boolean =>
      order.customer_email === first.customer_email &&
      order.shipping_address === first.shipping_address;
    const stranger = sharers.find((order) => !isForFirst(order));
    if (!stranger) continue;
    for (const order of sharers) {
      shared.set(
        `${order.number} ${trackingNumber}`,
        (isForFirst(order) ? stranger : first).number,
      );
    }
  }
  return ({ orderNumber, input }) => shared.get(`${orderNumber} ${input.number}`);
}

/** One for each number of the recent orders and of the file. */
async function loadHolders(db: Reader, rows: UsableRow[]): Promise<Holder[]> {
  const inFile = groupBy(rows, (row) => String(row.orderNumber));
  const orders = db
    .selectFrom('orders')
    .select(['number', 'customer_email', 'shipping_address'])
    .where('fulfilment_status', '<>', 'cancelled');

  const latest = db.selectFrom('orders').select('number').orderBy('number', 'desc').limit(1);
  const since = ((await latest.executeTakeFirst())?.number ?? 0) - RECENT_ORDERS;
  const stored = await orders
    .innerJoin('shipments', 'order_id', 'orders.id')
    .select(['tracking', 'shipped_at'])
    .where('number', '>', since)
    .where('called_off_at', 'is', null)
    .where('tracking', 'is not', null)
    .execute();
  // A file may set right two labels that were mixed up, as long as they have not left.
  const holders = stored
    .filter(({ number, shipped_at }) => shipped_at !== null || !inFile.has(String(number)))
    .map((parcel): Holder => ({ ...parcel, trackingNumber: trackingOf(parcel)?.number }));

  await inChunks([...inFile.keys()].map(Number), async (numbers) => {
    for (const order of await orders.where('number', 'in', numbers).execute()) {
      const own = inFile.get(String(order.number)) ?? [];
      holders.push(...own.map(({ input }) => ({ ...order, trackingNumber: input.number })));
    }
  });
  return holders;
}
