import { sql, type SelectQueryBuilder } from 'kysely';
import type { Order, OrderListQuery } from '@shared/schemas/orders';
import type { PageQuery, SortOrder } from '@shared/schemas/paging';
import type { Reader } from '../db/database';
import { byInteger, byStartOf, fetchPage, type Page, type SortKey } from '../db/paging';
import type { OrderRow, Tables } from '../db/tables';
import type { LinkHolder } from '../payments/pay-links';
import { notFound } from '../refusal';
import type { Account } from '../users/sessions';
import { orderCondition } from './order-filter';
import { viewOrders } from './order-view';

const SORT_KEYS: Record<OrderListQuery['sort'], SortKey> = {
  createdAt: byInteger('created_at'),
  user: byStartOf('search_text'),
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

export async function listAllOrders(db: Reader, list: OrderListQuery): Promise<Page<Order>> {
  const orders = db
    .selectFrom('orders')
    .selectAll()
    .where(await orderCondition(db, list));
  return pageOf(db, orders, list);
}

/** Those of the orders that exist, in the order asked for. */
export async function lookUpOrders(db: Reader, ids: string[]): Promise<Order[]> {
  const rows = await db.selectFrom('orders').selectAll().where('id', 'in', ids).execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return viewOrders(
    db,
    [...new Set(ids)].flatMap((id) => byId.get(id) ?? []),
  );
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
