import { sql, type SelectQueryBuilder } from 'kysely';
import { LIMITS } from '@shared/api/rules/limits';
import type { PageQuery } from '@shared/api/rules/paging';
import { AHEAD_CHANNELS, PACKED_STATUSES, type Channel } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { UncollectedOrder, WaitingQuery } from '@shared/api/selling/counter';
import { toMoment } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { byInteger, fetchPage, type Page } from '@server/platform/db/query/paging';
import type { Tables } from '@server/platform/db/tables';
import { viewOrders } from '@server/sales/views/order-view';

/** Word for word the condition of the index `orders_at_counter`, which is used only then. */
const IS_TO_COLLECT = sql<boolean>`delivery_kind = 'pickup'
  and fulfilment_status in ('open', 'ready', 'partly_shipped', 'rest_ready')`;

/** When what waits on the shelf was packed. Null if nothing is. */
export const READY_AT = sql<number | null>`(
  select max(ready_at) from shipments
  where order_id = orders.id and coalesce(shipped_at, shipments.delivered_at, called_off_at) is null
)`;

/** A slot counts as missed only if the order was ready before its end. */
const HAS_SLOT_TO_KEEP = sql<boolean>`slot_end >= ${READY_AT}`;

const WAITS_SINCE = sql<number>`case when ${HAS_SLOT_TO_KEEP} then slot_end else ${READY_AT} end`;

/** From then on an order that is ready counts as never collected. */
export const COLLECT_BY = sql<number>`case when ${HAS_SLOT_TO_KEEP} then slot_end
  else ${READY_AT} + ${sql.lit(LIMITS.pickupDays * DAY_MS)} end`;

const OLDEST_FIRST = { key: byInteger('number'), order: 'asc', idColumn: 'id' } as const;

/** A kiosk's orders wait at the counter from the start, and the others once they are ready. */
export const waitingAtCounter = (
  db: Reader,
  channels: readonly Channel[] = ['kiosk', ...AHEAD_CHANNELS],
): SelectQueryBuilder<Tables, 'orders', object> =>
  db
    .selectFrom('orders')
    .where(IS_TO_COLLECT)
    .where('channel', 'in', channels)
    .where((eb) =>
      eb.or([eb('channel', '=', 'kiosk'), eb('fulfilment_status', 'in', PACKED_STATUSES)]),
    );

/** Those that staff could hand over, if their customers came. */
export const freeToCollect = (
  db: Reader,
  channels?: readonly Channel[],
): SelectQueryBuilder<Tables, 'orders', object> =>
  waitingAtCounter(db, channels)
    .where('is_cancelling', '=', 0)
    .where('is_disputed', '=', 0)
    .where('is_on_hold', '=', 0);

export async function listWaitingOrders(db: Reader, query: WaitingQuery): Promise<Page<Order>> {
  const channels = query.channel === 'web' ? AHEAD_CHANNELS : query.channel && [query.channel];
  const waiting = waitingAtCounter(db, channels).selectAll();
  const page = await fetchPage(waiting, OLDEST_FIRST, query);
  return { ...page, items: await viewOrders(db, page.items) };
}

export async function listUncollectedOrders(
  { db, now }: Context,
  query: PageQuery,
): Promise<Page<UncollectedOrder>> {
  const overdue = freeToCollect(db.read, AHEAD_CHANNELS)
    .selectAll()
    .select(WAITS_SINCE.as('uncollected_since'))
    .where(COLLECT_BY, '<', now());
  const page = await fetchPage(overdue, OLDEST_FIRST, query);
  const since = new Map(page.items.map((row) => [row.id, toMoment(row.uncollected_since)]));
  const orders = await viewOrders(db.read, page.items);
  const items = orders.map((order) => ({
    ...order,
    uncollectedSince: since.get(order._id) ?? order.createdAt,
  }));
  return { ...page, items };
}
