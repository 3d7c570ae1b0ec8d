import { sql, type Expression, type SqlBool } from 'kysely';
import {
  FULFILMENT_STATUSES,
  IN_SHOP_STATUSES,
  PACKED_STATUSES,
  PAID_STATUSES,
  PAYMENT_STATUSES,
  type FulfilmentStatus,
  type OrderTab,
  type PaymentStatus,
} from '@shared/api/sales/order-terms';
import { findWaitingOrders } from '@server/catalogue/stock/holding/waiting-orders';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';

type Test = Expression<SqlBool>;

export interface TabRule {
  payment: readonly PaymentStatus[];
  fulfilment: readonly FulfilmentStatus[];
  /** What else must hold, given the test for an order that waits for goods. */
  also?: (isBackordered: Test) => Test;
}

export const EVERY_ORDER: TabRule = { payment: PAYMENT_STATUSES, fulfilment: FULFILMENT_STATUSES };

const OWING: PaymentStatus[] = ['unpaid', 'pending', 'partly_paid'];

/** Free goods can be left to send when a return has taken all the money back. */
const SETTLED: PaymentStatus[] = [...PAID_STATUSES, 'refunded'];

const IS_CLEARED = sql`(${isOneOf('payment_status', SETTLED)}
  or pays_on_delivery = 1 or payment_method = 'Account')`;

/** To pack and Waiting share these between them. */
export const UNPACKED: TabRule = {
  payment: [...OWING, ...SETTLED],
  fulfilment: ['open', 'partly_shipped'],
};

/** What each tab of the desk holds. An order that left unpaid is in two: it is still to pay. */
export const TABS: Record<OrderTab, TabRule> = {
  toPay: {
    payment: OWING,
    fulfilment: FULFILMENT_STATUSES.filter((status) => status !== 'cancelled'),
    also: () =>
      sql`not (pays_on_delivery = 1 and ${isOneOf('fulfilment_status', IN_SHOP_STATUSES)})`,
  },
  toPack: {
    ...UNPACKED,
    also: (isBackordered) => sql`${IS_CLEARED} and not (is_on_hold = 1 or ${isBackordered})`,
  },
  waiting: {
    ...UNPACKED,
    also: (isBackordered) => sql`${IS_CLEARED} and (is_on_hold = 1 or ${isBackordered})`,
  },
  readyOrShipped: { ...EVERY_ORDER, fulfilment: [...PACKED_STATUSES, 'shipped'] },
  delivered: { ...EVERY_ORDER, fulfilment: ['delivered'] },
  cancelled: { ...EVERY_ORDER, fulfilment: ['cancelled'] },
};

/** The tabs that an order moves between as goods come. */
export const STOCK_TABS: readonly OrderTab[] = ['toPack', 'waiting'];

/** With no backordered orders, it holds for orders and for their tally alike. */
export function isInTab(db: Reader, rule: TabRule, backordered: string[] = []): Test {
  const isBackordered =
    backordered.length > 0 ? isAmong(db, 'id', backordered) : sql<SqlBool>`1 = 0`;
  const tests = [
    isOneOf('fulfilment_status', rule.fulfilment),
    isOneOf('payment_status', rule.payment),
    ...(rule.also ? [unindexed(rule.also(isBackordered))] : []),
  ];
  return sql`${sql.join(tests, sql` and `)}`;
}

/** The ids of the orders that wait for goods. It is never stored, so it follows the stock at once. */
export async function findBackordered(db: Reader): Promise<string[]> {
  return (await findWaitingOrders(db)).map(({ _id }) => _id);
}
