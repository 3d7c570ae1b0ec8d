import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import { orderNumberIn } from '@shared/order-code';
import { ORDER_TABS, PAID_STATUSES, TAB_STATUSES } from '@shared/order-terms';
import type { OrderCounts } from '@shared/schemas/desk';
import type { OrderFilter } from '@shared/schemas/orders';
import type { Reader } from '../db/database';
import type { Tables } from '../db/tables';
import { hasEveryWord } from '../db/text-search';
import { readSettings } from '../settings/stored-settings';
import { endOfDay, startOfDay } from '../shop-days';

const eb = expressionBuilder<Tables, 'orders'>();

/** The one meaning of a filter, for lists, counts and bulk actions alike. */
export async function orderCondition(
  db: Reader,
  filter: OrderFilter,
): Promise<Expression<SqlBool>> {
  const { query, tab, from, to, channel, paymentMethod, paymentStatus, isPaid, isDelivered } =
    filter;
  const { timeZone } = await readSettings(db);
  const tests = [
    query && matchesQuery(query),
    tab && eb('payment_status', 'in', TAB_STATUSES[tab].payment),
    tab && eb('fulfilment_status', 'in', TAB_STATUSES[tab].fulfilment),
    from && eb('created_at', '>=', startOfDay(from, timeZone)),
    to && eb('created_at', '<', endOfDay(to, timeZone)),
    channel && eb('channel', '=', channel),
    paymentMethod && eb('payment_method', '=', paymentMethod),
    paymentStatus && eb('payment_status', '=', paymentStatus),
    isPaid !== undefined && eb('payment_status', isPaid ? 'in' : 'not in', PAID_STATUSES),
    isDelivered !== undefined && eb('fulfilment_status', isDelivered ? '=' : '!=', 'delivered'),
  ];
  return eb.and(tests.filter((test) => typeof test === 'object'));
}

function matchesQuery(query: string): Expression<SqlBool> {
  const number = orderNumberIn(query);
  if (number !== null) return eb('number', '=', number);
  return eb.or([hasEveryWord('search_text', query), eb('id', '=', query)]);
}

/** How many orders each tab has under the rest of the filter. */
export async function countOrders(db: Reader, filter: OrderFilter): Promise<OrderCounts> {
  const groups = await db
    .selectFrom('orders')
    .select(['fulfilment_status', 'payment_status', eb.fn.countAll<number>().as('count')])
    .where(await orderCondition(db, { ...filter, tab: undefined }))
    .groupBy(['fulfilment_status', 'payment_status'])
    .execute();

  const counts = { all: 0, toPay: 0, toPack: 0, readyOrShipped: 0, delivered: 0, cancelled: 0 };
  for (const { fulfilment_status, payment_status, count } of groups) {
    counts.all += count;
    for (const tab of ORDER_TABS) {
      const { payment, fulfilment } = TAB_STATUSES[tab];
      if (payment.includes(payment_status) && fulfilment.includes(fulfilment_status)) {
        counts[tab] += count;
      }
    }
  }
  return counts;
}
