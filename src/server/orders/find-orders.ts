import { sql, type SelectQueryBuilder } from 'kysely';
import { PAID_STATUSES } from '@shared/order-terms';
import type { Order, OrderListQuery } from '@shared/schemas/orders';
import type { PageQuery, SortOrder } from '@shared/schemas/paging';
import type { Reader } from '../db/database';
import { byInteger, byText, fetchPage, type Page, type SortKey } from '../db/paging';
import type { OrderRow, Tables } from '../db/tables';
import { hasEveryWord } from '../db/text-search';
import type { LinkHolder } from '../payments/pay-links';
import { notFound } from '../refusal';
import type { Account } from '../users/sessions';
import { viewOrders } from './order-view';

const SORT_KEYS: Record<OrderListQuery['sort'], SortKey> = {
  createdAt: byInteger('created_at'),
  user: byText('search_text'),
  totalPrice: byInteger('total_price'),
  paidAt: { type: 'integer', value: sql`coalesce(paid_at, 0)` },
  deliveredAt: { type: 'integer', value: sql`coalesce(delivered_at, 0)` },
};

export type Viewer = Account | LinkHolder;

/** An order for its customer, for staff or for its pay link. To anyone else it does not exist. */
export async function getOrderFor(db: Reader, id: string, viewer: Viewer): Promise<OrderRow> {
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  if (!order || !maySee(viewer, order)) throw notFound('Order');
  return order;
}

function maySee(viewer: Viewer, order: OrderRow): boolean {
  if (viewer.role === 'link_holder') return viewer.orderId === order.id;
  return viewer.role !== 'customer' || viewer.id === order.user_id;
}

export function listOwnOrders(db: Reader, userId: string, page: PageQuery): Promise<Page<Order>> {
  const orders = db.selectFrom('orders').selectAll().where('user_id', '=', userId);
  return pageOf(db, orders, { ...page, sort: 'createdAt', order: 'desc' });
}

export function listAllOrders(db: Reader, list: OrderListQuery): Promise<Page<Order>> {
  const { query, isPaid, isDelivered } = list;
  let orders = db.selectFrom('orders').selectAll();
  if (query) {
    const number = /^#?(\d{1,15})$/.exec(query)?.[1];
    orders = orders.where((eb) =>
      eb.or([
        hasEveryWord('search_text', query),
        number ? eb('number', '=', Number(number)) : eb('id', '=', query),
      ]),
    );
  }
  if (isPaid !== undefined) {
    orders = orders.where('payment_status', isPaid ? 'in' : 'not in', PAID_STATUSES);
  }
  if (isDelivered !== undefined) {
    orders = orders.where('fulfilment_status', isDelivered ? '=' : '!=', 'delivered');
  }
  return pageOf(db, orders, list);
}

async function pageOf(
  db: Reader,
  orders: SelectQueryBuilder<Tables, 'orders', OrderRow>,
  list: PageQuery & { sort: OrderListQuery['sort']; order: SortOrder },
): Promise<Page<Order>> {
  const sorting = { key: SORT_KEYS[list.sort], order: list.order, idColumn: 'id' };
  const page = await fetchPage(orders, sorting, list);
  return { ...page, items: await viewOrders(db, page.items) };
}
