import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { isCountCut, MOST_COUNTED } from '@shared/api/rules/search-count';
import {
  DELIVERY_KINDS,
  ORDER_TABS,
  type DeliveryKind,
  type OrderTab,
} from '@shared/api/sales/order-terms';
import type { OrderFilter } from '@shared/api/sales/orders';
import type { OrderCounts } from '@shared/api/selling/desk';
import { sumOf, sumOver } from '@shared/lists/sums';
import type { Reader } from '@server/platform/db/database';
import { tallied } from '@server/platform/db/derived/tallies/read-tally';
import { planSearch } from '@server/platform/db/derived/text/search-rows';
import { unindexed } from '@server/platform/db/query/paging';
import { countNarrowed, narrowingOf } from './narrowing';
import { namedOrder, orderCondition } from './order-filter';
import { findBackordered, isInTab, TABS, UNPACKED } from './order-tabs';
import { ORDER_TALLY } from './order-tally';
import { termsWithPhoneOf } from '@server/platform/db/derived/text/phone-terms';

type Tab = OrderTab | 'all';

/** One for each kind of delivery that has orders. */
type Group = Record<Tab, number> & { kind: DeliveryKind };

const ALL_TABS: Tab[] = ['all', ...ORDER_TABS];

/** All that decides an order's tabs, and its kind. */
const COLUMNS = [
  'id',
  'fulfilment_status',
  'payment_status',
  'payment_method',
  'pays_on_delivery',
  'is_on_hold',
  'delivery_kind',
];

/** How many orders each tab has under the rest of the filter: what its own list would count. */
export async function countOrders(db: Reader, filter: OrderFilter): Promise<OrderCounts> {
  const backordered = await findBackordered(db);
  const groups = await countInOnePass(db, { ...filter, tab: undefined }, backordered);
  const byTab = recordOf(ALL_TABS, () => groups);
  // The search stopped counting, perhaps before it met any of a small tab's orders.
  if (isCountCut(sumOf(groups, 'all'), filter.query)) {
    for (const tab of ORDER_TABS.filter((tab) => sumOf(groups, tab) < MOST_COUNTED)) {
      await nextTurn();
      byTab[tab] = await countInOnePass(db, { ...filter, tab }, backordered);
    }
  }
  const countIn = (tab: Tab, kind: DeliveryKind): number =>
    sumOver(byTab[tab], (group) => (group.kind === kind ? group[tab] : 0));
  return {
    ...recordOf(ALL_TABS, (tab) => sumOf(byTab[tab], tab)),
    byKind: recordOf(DELIVERY_KINDS, (kind) => recordOf(ALL_TABS, (tab) => countIn(tab, kind))),
  };
}

const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

async function countInOnePass(
  db: Reader,
  filter: OrderFilter,
  backordered: string[],
): Promise<Group[]> {
  const countRowsOf = (rows: RawBuilder<unknown>): Promise<Group[]> =>
    sumByKind(db, sql`select *, 1 as count from (${rows}) as matches`, backordered);
  const countWhere = (condition: unknown): Promise<Group[]> =>
    countRowsOf(sql`select ${sql.raw(COLUMNS.join())} from orders where ${condition}`);

  if (await namedOrder(db, filter)) return countWhere(await orderCondition(db, filter));
  const narrowing = await narrowingOf(db, filter);
  if (filter.query) {
    const narrowed = narrowing && { ...narrowing, total: await countNarrowed(db, narrowing) };
    const search = await planSearch(db, 'orders', termsWithPhoneOf(filter.query), narrowed);
    return countRowsOf(search.select(COLUMNS, MOST_COUNTED));
  }
  if (narrowing && !narrowing.inTally) return countWhere(narrowing.condition);

  const { isOfKind = sql`1 = 1`, placed } = narrowing?.inTally ?? {};
  const tally = sql`select * from ${tallied(ORDER_TALLY, placed)} where ${isOfKind}`;
  const groups = await sumByKind(db, tally);
  if (backordered.length === 0) return groups;

  // The tally knows no stock, so it has the backordered orders in To pack.
  const isUnpacked = isInTab(db, UNPACKED);
  const unpacked = await countWhere(
    narrowing ? sql`${isUnpacked} and ${unindexed(narrowing.condition)}` : isUnpacked,
  );
  return groups.map((group) => {
    const { toPack = 0, waiting = 0 } = unpacked.find(({ kind }) => kind === group.kind) ?? {};
    return { ...group, toPack, waiting };
  });
}

async function sumByKind(
  db: Reader,
  rows: RawBuilder<unknown>,
  backordered?: string[],
): Promise<Group[]> {
  const sums = ORDER_TABS.map((tab) => {
    const isIn = isInTab(db, TABS[tab], backordered);
    return sql`sum(case when ${isIn} then count else 0 end) as ${sql.id(tab)}`;
  });
  const query = sql<Group>`select delivery_kind as kind, sum(count) as "all", ${sql.join(sums)}
    from (${rows}) as counted group by delivery_kind`;
  return (await query.execute(db)).rows;
}
