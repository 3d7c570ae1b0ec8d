import type { Backorder, Shortage } from '@shared/api/catalogue/stock';
import { LIMITS } from '@shared/api/rules/limits';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { asList, msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { findShortages } from './shortages';

type OrderName = Shortage['order'];

/** The orders that wait for a backorder of any product, or of one of these, oldest first. */
export async function findWaitingOrders(
  db: Reader,
  productIds?: Set<string>,
): Promise<OrderName[]> {
  const waiting = await findShortages(db, { productIds, kind: 'backorder' });
  const orders = new Map(waiting.map(({ order }) => [order._id, order]));
  return [...orders.values()].sort((a, b) => a.number - b.number);
}

/** After the products' stock has changed: which of the orders wait for nothing now, and how many orders do. */
export async function findServed(
  db: Reader,
  waited: OrderName[],
  productIds: Set<string>,
): Promise<{ served: OrderName[]; stillWaiting: number }> {
  // A count can make orders wait that did not. One that waited may also lack another product.
  const concerned = new Set(
    [...waited, ...(await findWaitingOrders(db, productIds))].map(({ _id }) => _id),
  );
  const waiting = new Set(
    concerned.size > 0 ? (await findWaitingOrders(db)).map(({ _id }) => _id) : [],
  );
  const served = waited.filter(({ _id }) => !waiting.has(_id));
  return { served, stillWaiting: concerned.size - served.length };
}

const ORDERS_LISTED = 20;

/** A page of the products that orders wait for, the longest wait first. */
export async function listBackorders(db: Reader): Promise<Backorder[]> {
  const waiting = await findShortages(db, { kind: 'backorder' });
  waiting.sort((a, b) => a.order.number - b.order.number);
  const byProduct = [...groupBy(waiting, ({ product }) => product._id).values()];
  return byProduct.slice(0, LIMITS.pageSize).map((own) => {
    const { _id, name, expectedOn } = own[0].product;
    const orders = own
      .slice(0, ORDERS_LISTED)
      .map(({ order, missing }) => ({ ...order, quantity: missing }));
    return { _id, name, expectedOn, owed: sumOf(own, 'missing'), orderCount: own.length, orders };
  });
}

const NAMED = 5;

/** `orders 1001 and 1002 now have all their goods`, then `1 order is waiting for goods`. */
export function describeServed(served: OrderName[], stillWaiting: number): Phrase[] {
  const count = served.length;
  const numbers = asList(
    served.map(({ number }) => String(number)),
    'and',
  );
  const whole =
    count > NAMED
      ? msg('{count, number} orders now have all their goods', { count })
      : msg(
          '{count, plural, one {order {numbers} now has all its goods} other {orders {numbers} now have all their goods}}',
          { count, numbers },
        );
  const rest = msg('{count, plural, one {# order is} other {# orders are}} waiting for goods', {
    count: stillWaiting,
  });
  return [...(count > 0 ? [whole] : []), ...(stillWaiting > 0 ? [rest] : [])];
}
