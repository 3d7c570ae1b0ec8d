import { sql, type Expression, type SqlBool } from 'kysely';
import { CHANNELS, PAID_STATUSES, PAYMENT_METHODS } from '@shared/api/sales/order-terms';
import { orderFilterSchema, type OrderFilter } from '@shared/api/sales/orders';
import type { Reader } from '@server/platform/db/database';
import {
  ALL_TIME,
  tallied,
  TOTAL_COUNT,
  type TimeRange,
} from '@server/platform/db/derived/tallies/read-tally';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { countRows, unindexed } from '@server/platform/db/query/paging';
import { endOfDay, startOfDay } from '@server/store/settings/shop-days';
import { readSettings } from '@server/store/settings/stored-settings';
import { EVERY_ORDER, findBackordered, isInTab, STOCK_TABS, TABS } from './order-tabs';
import { ORDER_TALLY } from './order-tally';

type Test = Expression<SqlBool>;

/** Finding orders by date reads their rows, each as dear as this many entries of the statuses' index. */
const ROW_COST = 4;

/** What a tally can be asked. */
interface TallyFilter {
  isOfKind: Test;
  placed: TimeRange;
}

/** A filter without its search. */
export interface Narrowing {
  condition: Test;
  /** The same for the tally. Missing if it turns on a customer, slots, balances or backorders, whose few orders are counted. */
  inTally?: TallyFilter;
}

const NARROWING_FIELDS = orderFilterSchema.keyof().exclude(['query']).options;

/** Whether the filter, apart from its search, may leave out an order. */
export const isNarrowed = (filter: OrderFilter): boolean =>
  NARROWING_FIELDS.some((field) => filter[field] !== undefined);

const allOf = (tests: Test[]): Test => sql`${sql.join(tests, sql` and `)}`;

/** Undefined if the filter leaves out no order. */
export async function narrowingOf(db: Reader, filter: OrderFilter): Promise<Narrowing | undefined> {
  if (!isNarrowed(filter)) return undefined;
  const { tab, from, to } = filter;
  const backordered = tab && STOCK_TABS.includes(tab) ? await findBackordered(db) : [];
  const isOfKind = kindTest(db, filter, backordered);
  const placed = await rangeOfDays(db, from, to);
  const inDays = from || to ? [isWithin('created_at', placed)] : [];

  const ofCustomer = filter.customerId ? [sql<SqlBool>`customer_id = ${filter.customerId}`] : [];
  const narrow = [...ofCustomer, ...(await slotTests(db, filter)), ...overpaidTests(filter)];
  if (narrow.length > 0) {
    return { condition: allOf([...narrow, unindexed(allOf([isOfKind, ...inDays]))]) };
  }
  if (backordered.length > 0) return { condition: allOf([isOfKind, ...inDays]) };

  const inTally = { isOfKind, placed };
  const goesByDate = inDays.length > 0 && (await areDaysNarrower(db, inTally));
  return { inTally, condition: allOf([goesByDate ? unindexed(isOfKind) : isOfKind, ...inDays]) };
}

function kindTest(db: Reader, filter: OrderFilter, backordered: string[]): Test {
  const { tab, channel, paymentMethod, paymentStatus, isPaid, isDelivered } = filter;
  const inTab = tab ? TABS[tab] : EVERY_ORDER;
  const rule = {
    ...inTab,
    fulfilment: inTab.fulfilment.filter((status) => isDelivered !== (status !== 'delivered')),
    payment: inTab.payment.filter(
      (status) =>
        status === (paymentStatus ?? status) && isPaid !== !PAID_STATUSES.includes(status),
    ),
  };
  const delivery = {
    delivery_kind: filter.deliveryKind,
    delivery_method_id: filter.deliveryMethodId,
    delivery_zone_id: filter.zoneId,
  };
  return allOf([
    isInTab(db, rule, backordered),
    // These list their values, even if that is all of them, so that the statuses' index can be used.
    isOneOf('channel', channel ? [channel] : CHANNELS),
    isOneOf('payment_method', paymentMethod ? [paymentMethod] : PAYMENT_METHODS),
    ...Object.entries(delivery).flatMap(([column, value]) =>
      value ? sql<SqlBool>`${sql.ref(column)} = ${value}` : [],
    ),
  ]);
}

async function slotTests(db: Reader, { slotDay, slotStart }: OrderFilter): Promise<Test[]> {
  return [
    ...(slotDay ? [isWithin('slot_start', await rangeOfDays(db, slotDay, slotDay))] : []),
    ...(slotStart ? [sql<SqlBool>`slot_start = ${Date.parse(slotStart)}`] : []),
  ];
}

/** With a literal, so that the partial index is used. */
export const IS_OVERPAID = sql<SqlBool>`balance < 0`;

const overpaidTests = ({ isOverpaid }: OrderFilter): Test[] =>
  isOverpaid === undefined ? [] : [isOverpaid ? IS_OVERPAID : sql`not ${IS_OVERPAID}`];

const isWithin = (column: string, { start, end }: TimeRange): Test =>
  sql`${sql.ref(column)} >= ${start} and ${sql.ref(column)} < ${end}`;

async function rangeOfDays(db: Reader, from?: string, to?: string): Promise<TimeRange> {
  if (!from && !to) return ALL_TIME;
  const { timeZone } = await readSettings(db);
  return {
    start: from ? startOfDay(from, timeZone) : ALL_TIME.start,
    end: to ? endOfDay(to, timeZone) : ALL_TIME.end,
  };
}

async function areDaysNarrower(db: Reader, { isOfKind, placed }: TallyFilter): Promise<boolean> {
  const inDays = await countTallied(db, { isOfKind: sql`1 = 1`, placed });
  return inDays * ROW_COST < (await countTallied(db, { isOfKind, placed: ALL_TIME }));
}

const countEvery = compiledOnce((db) => db.selectFrom(tallied(ORDER_TALLY)).select(TOTAL_COUNT));

export async function countTallied(db: Reader, filter?: TallyFilter): Promise<number> {
  const [row] = await (filter
    ? db
        .selectFrom(tallied(ORDER_TALLY, filter.placed))
        .select(TOTAL_COUNT)
        .where(filter.isOfKind)
        .execute()
    : countEvery(db));
  return row?.count ?? 0;
}

export const countNarrowed = (db: Reader, narrowing?: Narrowing): Promise<number> =>
  narrowing && !narrowing.inTally
    ? countRows(db.selectFrom('orders').where(narrowing.condition))
    : countTallied(db, narrowing?.inTally);
