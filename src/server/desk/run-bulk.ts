import { toMajor } from '@shared/money';
import type { BulkAnswer, BulkRequest } from '@shared/schemas/desk';
import { logActivity } from '../activity/activity-log';
import { nameOrders } from '../activity/wording';
import type { Reader } from '../db/database';
import { newId } from '../db/ids';
import type { OrderRow } from '../db/tables';
import { lockOrders } from '../orders/moves';
import type { Refunder } from '../refunds/refund-limit';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { ACTIONS, type Action } from './bulk-actions';
import { inChunks, type OnProgress } from '../db/in-chunks';
import { selectedIds } from './selection';

interface Sorted {
  done: OrderRow[];
  skipped: BulkAnswer['skipped'];
  refund: number;
}

/**
 * Does one action to many orders, skipping those that cannot take it. Each chunk commits by itself,
 * so a run that is cut short is finished by sending it again.
 */
export async function runBulk(
  shop: Shop,
  request: BulkRequest & { device: string },
  author: Refunder,
  onProgress: OnProgress,
): Promise<BulkAnswer> {
  const { read } = shop.db;
  const action = ACTIONS[request.action];
  const stamp = { author, at: shop.now(), stepId: newId() };
  const all: Sorted = { done: [], skipped: [], refund: 0 };

  async function examine(db: Reader, ids: string[], orders: OrderRow[]): Promise<Sorted> {
    const candidates = orders.filter((order) => !action.obstacle(order));
    const review = await action.review?.(db, candidates, { shop, account: author });
    const obstacleOf: Action['obstacle'] = (order) =>
      action.obstacle(order) ?? review?.obstacles.get(order.id) ?? null;
    return { ...sortOut(ids, orders, obstacleOf), refund: review?.refund ?? 0 };
  }

  async function preview(ids: string[]): Promise<Sorted> {
    const orders = read.selectFrom('orders').selectAll().where('id', 'in', ids);
    return examine(read, ids, await orders.execute());
  }

  const perform = (ids: string[]): Promise<Sorted> =>
    shop.db.write(async (tx) => {
      const chunk = await examine(tx, ids, await lockOrders(tx, ids));
      if (chunk.done.length === 0) return chunk;
      await action.apply(tx, chunk.done, stamp, request);

      const soFar = [...all.done, ...chunk.done];
      const summary = action.summary(nameOrders(soFar));
      const orderId = soFar.length === 1 ? soFar[0]?.id : undefined;
      const isUndoable = action.isUndoable(soFar);
      await logActivity(tx, { area: 'orders', summary, orderId, isUndoable }, stamp);
      return chunk;
    });

  async function work(ids: string[]): Promise<void> {
    const { done, skipped, refund } = await (request.dryRun ? preview(ids) : perform(ids));
    all.done.push(...done);
    all.skipped.push(...skipped);
    all.refund += refund;
  }
  await inChunks(await selectedIds(read, request), work, { size: action.chunkSize, onProgress });

  const { currency } = await readSettings(read);
  const { done, skipped } = all;
  const total = done.reduce((sum, order) => sum + order.total_price, 0);
  const isChange = !request.dryRun && done.length > 0;
  return {
    batchId: request.dryRun ? null : stamp.stepId,
    message: isChange ? action.summary(nameOrders(done)) : 'Nothing was changed',
    canUndo: isChange && action.isUndoable(done),
    done: done.map((order) => order.id),
    skipped,
    unpaid: done.filter((order) => order.paid_at === null).map((order) => order.id),
    totalPrice: toMajor(total, currency),
    refundPrice: toMajor(all.refund, currency),
  };
}

function sortOut(
  ids: string[],
  orders: OrderRow[],
  obstacleOf: Action['obstacle'],
): Omit<Sorted, 'refund'> {
  const byId = new Map(orders.map((order) => [order.id, order]));
  const sorted: Omit<Sorted, 'refund'> = { done: [], skipped: [] };
  for (const id of ids) {
    const order = byId.get(id);
    const message = order ? obstacleOf(order) : 'Order not found';
    if (message) sorted.skipped.push({ id, message });
    else if (order) sorted.done.push(order);
  }
  return sorted;
}
