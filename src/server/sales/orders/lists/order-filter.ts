import { sql, type Expression, type SqlBool } from 'kysely';
import { LIMITS } from '@shared/api/rules/limits';
import type { Selection } from '@shared/api/rules/selection';
import type { OrderFilter } from '@shared/api/sales/orders';
import { orderNumberIn } from '@shared/orders/order-code';
import { msg } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { searchRows, type Matches } from '@server/platform/db/derived/text/search-rows';
import { countRows, unindexed } from '@server/platform/db/query/paging';
import { selectedIds } from '@server/platform/requests/selection';
import { countNarrowed, narrowingOf } from './narrowing';
import { termsWithPhoneOf } from '@server/platform/db/derived/text/phone-terms';

/** The one meaning of a filter, for lists, counts and bulk actions alike. */
export async function matchOrders(db: Reader, filter: OrderFilter): Promise<Matches> {
  const narrowing = await narrowingOf(db, filter);
  const condition = narrowing?.condition ?? sql<SqlBool>`1 = 1`;
  const isNamed = await namedOrder(db, filter);
  if (isNamed) {
    const both = sql<SqlBool>`${isNamed} and ${unindexed(condition)}`;
    return { condition: both, total: await countRows(db.selectFrom('orders').where(both)) };
  }

  const matches = { condition, total: await countNarrowed(db, narrowing) };
  return filter.query
    ? searchRows(db, 'orders', termsWithPhoneOf(filter.query), narrowing && matches)
    : matches;
}

export const orderCondition = async (
  db: Reader,
  filter: OrderFilter,
): Promise<Expression<SqlBool>> => (await matchOrders(db, filter)).condition;

/** A filter's matches come oldest first. */
export const selectedOrderIds = (
  db: Reader,
  selection: Selection<OrderFilter>,
): Promise<string[]> =>
  selectedIds(selection, {
    tooMany: (most) =>
      msg('Over {most, number} orders match. Narrow the filter, such as by date.', { most }),
    most: LIMITS.bulkOrders,
    findMatches: async (filter, limit) =>
      db
        .selectFrom('orders')
        .select('id')
        .where(await orderCondition(db, filter))
        .orderBy('number')
        .limit(limit)
        .execute(),
  });

/** The test for the one order that a search gives the number or the id of, if it does. */
export async function namedOrder(
  db: Reader,
  { query }: OrderFilter,
): Promise<Expression<SqlBool> | undefined> {
  if (!query) return undefined;
  const number = orderNumberIn(query);
  if (number !== null) return sql`number = ${number}`;
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('id', '=', query)
    .executeTakeFirst();
  return order && sql`id = ${order.id}`;
}
