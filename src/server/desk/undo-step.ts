import type { UndoAnswer } from '@shared/schemas/desk';
import { logActivity } from '../activity/activity-log';
import { nameOrders } from '../activity/wording';
import type { Author, Stamp } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { OrderEventRow, OrderRow } from '../db/tables';
import { applyMoves, lockOrders } from '../orders/moves';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { ACTIONS } from './bulk-actions';
import { inChunks, type OnProgress } from './in-chunks';

const WAYS_BACK = {
  open: 'undo_to_open',
  ready: 'undo_to_ready',
  shipped: 'undo_to_shipped',
} as const;

type StepEvent = Pick<OrderEventRow, 'order_id' | 'move' | 'from_status'>;

/**
 * Takes a fulfilment step back, on the orders that nothing has changed since. Each is then as it was
 * before, so its earlier step can be undone in turn.
 */
export async function undoStep(
  shop: Shop,
  stepId: string,
  author: Author,
  onProgress: OnProgress,
): Promise<UndoAnswer> {
  const events = await shop.db.read
    .selectFrom('order_events')
    .select(['order_id', 'move', 'from_status'])
    .where('step_id', '=', stepId)
    .orderBy('id')
    .execute();
  const action = Object.entries(ACTIONS).find(([name]) => name === events[0]?.move)?.[1];
  if (!action?.isUndoable) throw new Refusal('not_found', 'There is no such step to undo');

  const stamp = { author, at: shop.now(), stepId: newId() };
  const summaryOf = (orders: OrderRow[]): string => `Undid: ${action.summary(nameOrders(orders))}`;
  const done: OrderRow[] = [];
  const skipped: UndoAnswer['skipped'] = [];

  await inChunks(events, onProgress, async (chunk) => {
    const ids = chunk.map((event) => event.order_id);
    const orders = await shop.db.write(async (tx) => {
      const locked = await lockOrders(tx, ids);
      const untouched = locked.filter((order) => order.last_step_id === stepId);
      if (untouched.length > 0) {
        await revert(tx, untouched, stepId, chunk, stamp);
        const summary = summaryOf([...done, ...untouched]);
        await logActivity(tx, { area: 'orders', summary }, stamp);
      }
      return locked;
    });
    for (const order of orders) {
      if (order.last_step_id === stepId) done.push(order);
      else skipped.push({ id: order.id, message: `Order ${order.number} has changed since` });
    }
  });

  // An order that was skipped may yet get its turn, once what changed it is undone too.
  if (skipped.length === 0) await shop.db.write((tx) => closeEntry(tx, stepId));
  const message = done.length > 0 ? summaryOf(done) : 'Nothing was changed';
  return { message, done: done.map((order) => order.id), skipped };
}

async function revert(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
  events: StepEvent[],
  stamp: Stamp,
): Promise<void> {
  const statusBefore = new Map(events.map((event) => [event.order_id, event.from_status]));
  for (const [status, move] of Object.entries(WAYS_BACK)) {
    const group = orders.filter((order) => statusBefore.get(order.id) === status);
    if (group.length > 0) await applyMoves(tx, group, move, stamp);
  }

  const ids = orders.map((order) => order.id);
  await tx
    .updateTable('orders')
    .set((eb) => ({
      last_step_id: eb
        .selectFrom('order_events')
        .select('previous_step_id')
        .$narrowType<{ previous_step_id: string }>()
        .whereRef('order_id', '=', 'orders.id')
        .where('step_id', '=', stepId),
    }))
    .where('id', 'in', ids)
    .execute();
}

async function closeEntry(tx: Transaction, stepId: string): Promise<void> {
  await tx.updateTable('activity').set({ is_undoable: 0 }).where('id', '=', stepId).execute();
  await tx.announce('activity');
}
