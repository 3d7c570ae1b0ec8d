import { toMajor } from '@shared/money';
import type { BulkAnswer, BulkRequest } from '@shared/schemas/desk';
import { logActivity } from '../activity/activity-log';
import { nameOrders } from '../activity/wording';
import type { Author } from '../author';
import { newId } from '../db/ids';
import type { OrderRow } from '../db/tables';
import { lockOrders } from '../orders/moves';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { ACTIONS, type Action } from './bulk-actions';
import { inChunks, type OnProgress } from './in-chunks';
import { selectedIds } from './selection';

interface Sorted {
  done: OrderRow[];
  skipped: BulkAnswer['skipped'];
}

/**
 * Does one action to many orders, skipping those that cannot take it. Each chunk commits by itself,
 * so a run that is cut short is finished by sending it again.
 */
export async function runBulk(
  shop: Shop,
  request: BulkRequest & { device: string },
  author: Author,
  onProgress: OnProgress,
): Promise<BulkAnswer> {
  const { read } = shop.db;
  const action = ACTIONS[request.action];
  const stamp = { author, at: shop.now(), stepId: newId() };
  const all: Sorted = { done: [], skipped: [] };

  async function preview(ids: string[]): Promise<Sorted> {
    const orders = read.selectFrom('orders').selectAll().where('id', 'in', ids);
    return sortOut(ids, await orders.execute(), action);
  }

  const perform = (ids: string[]): Promise<Sorted> =>
    shop.db.write(async (tx) => {
      const chunk = sortOut(ids, await lockOrders(tx, ids), action);
      if (chunk.done.length === 0) return chunk;
      await action.apply(tx, chunk.done, stamp, request);

      const soFar = [...all.done, ...chunk.done];
      const summary = action.summary(nameOrders(soFar));
      const orderId = soFar.length === 1 ? soFar[0]?.id : undefined;
      const { isUndoable } = action;
      await logActivity(tx, { area: 'orders', summary, orderId, isUndoable }, stamp);
      return chunk;
    });

  await inChunks(await selectedIds(read, request), onProgress, async (ids) => {
    const { done, skipped } = await (request.dryRun ? preview(ids) : perform(ids));
    all.done.push(...done);
    all.skipped.push(...skipped);
  });

  const { currency } = await readSettings(read);
  const { done, skipped } = all;
  const total = done.reduce((sum, order) => sum + order.total_price, 0);
  const isChange = !request.dryRun && done.length > 0;
  return {
    batchId: request.dryRun ? null : stamp.stepId,
    message: isChange ? action.summary(nameOrders(done)) : 'Nothing was changed',
    canUndo: isChange && action.isUndoable,
    done: done.map((order) => order.id),
    skipped,
    unpaid: done.filter((order) => order.paid_at === null).map((order) => order.id),
    totalPrice: toMajor(total, currency),
  };
}

function sortOut(ids: string[], orders: OrderRow[], action: Action): Sorted {
  const byId = new Map(orders.map((order) => [order.id, order]));
  const sorted: Sorted = { done: [], skipped: [] };
  for (const id of ids) {
    const order = byId.get(id);
    const message = order ? action.obstacle(order) : 'Order not found';
    if (message) sorted.skipped.push({ id, message });
    else if (order) sorted.done.push(order);
  }
  return sorted;
}
