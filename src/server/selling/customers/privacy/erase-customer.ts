import { z } from 'zod';
import { erasureSchema, type ErasureRequest } from '@shared/api/people/customers';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { isStanding } from '@shared/api/sales/return-terms';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { countRows } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile, markOf, readSeen } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { describeHeld, describeOrder, describeRefunding } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { logActivity } from '@server/store/activity/activity-log';
import { eraseTraces } from './erase-traces';
import { lockTraces, type Traces } from './traces';

export function eraseCustomer(
  shop: Context,
  id: string,
  request: ErasureRequest,
  author: Author,
): Promise<z.input<typeof erasureSchema>> {
  return shop.db.write(async (tx) => {
    const traces = await lockTraces(tx, id);
    const plan = await planErasure(tx, traces);
    if (request.dryRun) return plan;
    const [obstacle] = plan.obstacles;
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);
    if (!readSeen(request.seen)(plan.seen)) throw changedMeanwhile(msg('this customer'));

    const stamp = { author, at: shop.now() };
    await eraseTraces(tx, traces, stamp);
    const summary = msg(
      'Erased a customer with {count, plural, =0 {no orders} one {# order} other {# orders}}',
      { count: plan.orders },
    );
    await logActivity(tx, { area: 'customers', summary }, stamp);
    return plan;
  });
}

async function planErasure(db: Reader, traces: Traces): Promise<z.input<typeof erasureSchema>> {
  const { customer, account, orders, orderIds } = traces;
  const ofOrders = isAmong(db, 'order_id', orderIds);
  const refunds = db.selectFrom('refunds').select('order_id').where(ofOrders);
  const refunding = await refunds.where('status', '=', 'pending').execute();
  const obstacles = orders.flatMap((order) =>
    refunding.some(({ order_id }) => order_id === order.id)
      ? describeRefunding(order)
      : (obstacleIn(order) ?? []),
  );
  const requests = db.selectFrom('return_requests').select(['order_id', 'status']).where(ofOrders);
  const returning = new Set(
    (await requests.execute()).filter(isStanding).map((one) => one.order_id),
  );
  for (const { number } of orders.filter(({ id }) => returning.has(id))) {
    obstacles.push(msg('Order {number} has a return request that is not closed', { number }));
  }
  if (account && account.role !== 'customer') {
    obstacles.unshift(
      msg('{name} works here. Delete their account under Users first', { name: account.name }),
    );
  }

  const counts = {
    orders: orders.length,
    invoices: await countRows(db.selectFrom('invoices').where(ofOrders)),
    reviews: await countRows(db.selectFrom('reviews').where('user_id', '=', account?.id ?? '')),
    hasAccount: account !== undefined,
  };
  return { ...counts, obstacles, seen: markOf(customer?.name, customer?.email, counts) };
}

/** The shop needs to know whose an order is until goods and money have both arrived. */
function obstacleIn(order: OrderRow): Phrase | null {
  const { number, balance, currency, fulfilment_status: status } = order;
  const amount = asMoney(Math.abs(balance), currency);
  if (order.is_disputed) return describeHeld(order);
  if (order.payment_status === 'pending') return describeOrder(order, 'pending');
  if (balance > 0) return msg('Order {number} has {amount} left to pay', { number, amount });
  if (balance < 0) return msg('Order {number} has {amount} to be paid back', { number, amount });
  const isOnVan = status === 'shipped' && order.delivery_kind === 'local';
  return TO_SEND_STATUSES.includes(status) || isOnVan
    ? msg('Order {number} has goods that have yet to reach them', { number })
    : null;
}
