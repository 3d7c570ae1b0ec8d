import type { Readable } from 'node:stream';
import type { Selection } from '@shared/api/rules/selection';
import type { Order, OrderFilter } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { CHUNK_SIZE } from '@server/platform/db/query/in-chunks';
import type { Author } from '@server/platform/requests/author';
import { csvFile } from '@server/platform/sheets/csv/csv-file';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import type { OrderRow } from '@server/sales/orders/tables';
import { lookUpOrders } from '@server/sales/views/find-orders';
import { viewOrders } from '@server/sales/views/order-view';
import { logActivity } from '@server/store/activity/activity-log';
import { readSettings } from '@server/store/settings/stored-settings';
import { orderColumns } from './order-columns';

/** Writing an order out takes several times as long as changing it, and shoppers wait meanwhile. */
const ORDERS_AT_ONCE = 50;

/** Customers' addresses leave the shop with the file, so the log says who took it. */
export async function exportSelectedOrders(
  shop: Context,
  selection: Selection<OrderFilter>,
  author: Author,
): Promise<Readable> {
  const { read } = shop.db;
  const ids = await selectedOrderIds(read, selection);
  const summary = msg('Exported {count, plural, one {# order} other {# orders}}', {
    count: ids.length,
  });
  const stamp = { author, at: shop.now() };
  await shop.db.write((tx) => logActivity(tx, { area: 'orders', summary }, stamp));
  return orderFile(read, ordersWithIds(read, ids));
}

/** Every order, by number. */
export function exportAllOrders(db: Reader): Promise<Readable> {
  return orderFile(db, allOrders(db));
}

async function orderFile(db: Reader, chunks: AsyncIterable<Order[]>): Promise<Readable> {
  const { timeZone } = await readSettings(db);
  return csvFile(orderColumns(timeZone), chunks);
}

async function* ordersWithIds(db: Reader, ids: string[]): AsyncGenerator<Order[]> {
  for (let start = 0; start < ids.length; start += ORDERS_AT_ONCE) {
    yield await lookUpOrders(db, ids.slice(start, start + ORDERS_AT_ONCE));
    await letOthersIn();
  }
}

async function* allOrders(db: Reader): AsyncGenerator<Order[]> {
  const chunk = db.selectFrom('orders').selectAll().orderBy('number').limit(CHUNK_SIZE);
  let rows: OrderRow[] = [];
  do {
    rows = await chunk.where('number', '>', rows.at(-1)?.number ?? 0).execute();
    yield await viewOrders(db, rows);
  } while (rows.length === CHUNK_SIZE);
}
