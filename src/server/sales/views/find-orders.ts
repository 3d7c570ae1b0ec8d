import { sql } from 'kysely';
import { LIMITS } from '@shared/api/rules/limits';
import type { PageQuery } from '@shared/api/rules/paging';
import type { ListedOrder, Order, OrderListQuery } from '@shared/api/sales/orders';
import type { Viewer } from '@server/platform/access/callers';
import type { Reader } from '@server/platform/db/database';
import type { Matches } from '@server/platform/db/derived/text/search-rows';
import { asLimit, compiledOnce } from '@server/platform/db/query/compiled-once';
import { dialectOf } from '@server/platform/db/query/dialect-of';
import {
  areFew,
  byInteger,
  byStartOf,
  cutPage,
  fetchPage,
  unindexed,
} from '@server/platform/db/query/paging';
import type { Page, SortKey } from '@server/platform/db/query/paging';
import { countWithin, type PageInPieces } from '@server/platform/db/query/pieces';
import { notFound } from '@server/platform/errors/refusal';
import { countTallied, isNarrowed } from '@server/sales/orders/lists/narrowing';
import { matchOrders } from '@server/sales/orders/lists/order-filter';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrders } from './order-view';

/** The order in which they were placed, whatever the clock said. */
const IN_TURN = byInteger('number');

const SORT_KEYS: Record<OrderListQuery['sort'], SortKey> = {
  createdAt: IN_TURN,
  user: byStartOf('search_text'),
  totalPrice: byInteger('total_price'),
  paidAt: { type: 'integer', value: sql`coalesce(paid_at, 0)` },
  deliveredAt: { type: 'integer', value: sql`coalesce(delivered_at, 0)` },
  // Soonest first, and then those with none.
  slot: { type: 'integer', value: sql`coalesce(slot_start, ${sql.lit(Number.MAX_SAFE_INTEGER)})` },
};

/** The index of the statuses holds every sort's key but the customer's. */
const INDEX_SPEED_UP = 20;

/** These change too often for an index of their own, or most orders have none. */
const UNINDEXED_SORTS: OrderListQuery['sort'][] = ['paidAt', 'deliveredAt', 'slot'];

const selectOrders = compiledOnce((db, ids: string[]) =>
  db.selectFrom('orders').selectAll().where('id', 'in', ids),
);

/** An order for its customer, for staff or for a link to it. To anyone else it does not exist. */
export async function getOrderFor(db: Reader, id: string, viewer: Viewer): Promise<OrderRow> {
  const [order] = await selectOrders(db, [id]);
  if (!order || !maySee(viewer, order)) throw notFound('order');
  return order;
}

export function maySee(viewer: Viewer, order: OrderRow): boolean {
  if (viewer.role === 'link_holder') return viewer.orderId === order.id;
  return viewer.role !== 'customer' || viewer.id === order.user_id;
}

export async function listOwnOrders(
  db: Reader,
  userId: string,
  paging: PageQuery,
): Promise<PageInPieces<string>> {
  const orders = db.selectFrom('orders').select('id').where('user_id', '=', userId);
  const page = await fetchPage(orders, { key: IN_TURN, order: 'desc', idColumn: 'id' }, paging);
  return {
    ...page,
    items: page.items.map(({ id }) => id),
    countPiece: (ids) => countOrderPiece(db, ids.slice(0, ORDERS_TO_A_PIECE)),
    read: (ids) => lookUpOrders(db, ids),
  };
}

const ORDERS_TO_A_PIECE = 25;

const countLines = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('order_lines')
    .select(({ fn }) => ['order_id', fn.countAll<number>().as('count')])
    .where('order_id', 'in', ids)
    .groupBy('order_id'),
);

/** A piece has no more lines than the longest order. */
async function countOrderPiece(db: Reader, ids: string[]): Promise<number> {
  if (ids.length < 2) return ids.length;
  const rows = await countLines(db, ids);
  const lines = ids.map((id) => rows.find((row) => row.order_id === id)?.count ?? 0);
  return countWithin(LIMITS.orderLines, lines);
}

export async function listAllOrders(db: Reader, list: OrderListQuery): Promise<Page<ListedOrder>> {
  const page = await (isNewestOfAll(list) ? pageOfNewest(db, list) : pageOfMatches(db, list));
  const ids = page.items.map(({ id }) => id);
  return { ...page, items: await lookUpForStaff(db, ids) };
}

// Only ids are sorted and skipped, which an index alone can give.
type PageOfIds = Page<{ id: string }>;

const isNewestOfAll = (list: OrderListQuery): boolean =>
  list.sort === 'createdAt' &&
  list.order === 'desc' &&
  !(list.cursor || list.query || isNarrowed(list));

const selectNewest = compiledOnce((db, limit: number, offset: number) =>
  db
    .selectFrom('orders')
    .select(['id', 'number'])
    .orderBy('number', 'desc')
    .limit(asLimit(limit))
    .offset(offset),
);

/** The list as it opens, which each sale has every open desk ask for again. */
async function pageOfNewest(db: Reader, { page, pageSize }: PageQuery): Promise<PageOfIds> {
  const rows = await selectNewest(db, pageSize + 1, (page - 1) * pageSize);
  const total = await countTallied(db);
  return { total, ...cutPage(rows, pageSize, (last) => [last.number, last.id]) };
}

async function pageOfMatches(db: Reader, list: OrderListQuery): Promise<PageOfIds> {
  const { condition, ...extent } = await chooseIndex(db, await matchOrders(db, list), list);
  const ids = db.selectFrom('orders').select('id').where(condition);
  // A list of certain days goes by the date, so that one index serves its filter and its sort.
  const isByDate = list.sort === 'createdAt' && !!(list.from ?? list.to);
  const key = isByDate ? byInteger('created_at') : SORT_KEYS[list.sort];
  const sorting = { key, order: list.order, idColumn: 'id' };
  return fetchPage(ids, sorting, list, extent);
}

/** Decides between sorting a filter's orders and walking the sort's index. A search has done so already. */
async function chooseIndex(db: Reader, matches: Matches, list: OrderListQuery): Promise<Matches> {
  const { query, sort } = list;
  if (query || UNINDEXED_SORTS.includes(sort)) return matches;
  // SQLite reads only the first few of each status, since an index has them in this order.
  if (sort === 'createdAt' && dialectOf(db) === 'sqlite') return matches;
  const speedUp = sort === 'user' ? 1 : INDEX_SPEED_UP;
  if (areFew(matches.total, await countTallied(db), list, speedUp))
    return { ...matches, isFew: true };
  return sort === 'createdAt' ? matches : { ...matches, condition: unindexed(matches.condition) };
}

const selectNotes = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('order_events')
    .select(['order_id', 'detail'])
    .where('order_id', 'in', ids)
    .where('move', '=', 'note')
    .orderBy('order_id')
    .orderBy('id'),
);

/** Orders, each with its latest note and the reason for its hold. */
export async function lookUpForStaff(db: Reader, ids: string[]): Promise<ListedOrder[]> {
  if (ids.length === 0) return [];
  const notes = new Map((await selectNotes(db, ids)).map((note) => [note.order_id, note.detail]));
  const rows = await selectInTurn(db, ids);
  const held = new Map(
    rows.filter((row) => row.is_on_hold).map((row) => [row.id, row.hold_reason]),
  );
  return (await viewOrders(db, rows)).map((order) =>
    Object.assign(order, {
      latestNote: notes.get(order._id),
      holdReason: held.get(order._id) ?? undefined,
    }),
  );
}

/** Those of the orders that exist, in the order asked for. */
export async function lookUpOrders(db: Reader, ids: string[]): Promise<Order[]> {
  return ids.length > 0 ? viewOrders(db, await selectInTurn(db, ids)) : [];
}

async function selectInTurn(db: Reader, ids: string[]): Promise<OrderRow[]> {
  const byId = new Map((await selectOrders(db, ids)).map((row) => [row.id, row]));
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}
