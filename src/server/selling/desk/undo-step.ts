import type { z } from 'zod';
import type { OrderEventName } from '@shared/api/sales/order-terms';
import type { undoAnswerSchema } from '@shared/api/selling/desk';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { inChunks, type OnProgress } from '@server/platform/db/query/in-chunks';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import { forgetLastStep } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { releaseHolds, undoRelease } from '@server/sales/shipments/holds';
import { reclaimCalledOff } from '@server/sales/shipments/reclaim-called-off';
import { undoShipments } from '@server/sales/shipments/take-back';
import { cancelledRest } from '@server/selling/cancelling/cancel-order';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { nameOrders } from '@server/store/activity/wording';
import { ACTIONS, type Action } from './bulk-actions';

interface Undoable extends Pick<Action, 'summary' | 'reclaim' | 'chunkSize'> {
  /** For a step that changed no shipment. */
  revert?: typeof undoShipments;
}

const { ready, ship, deliver, cancel } = ACTIONS;
const UNDOABLE: Partial<Record<OrderEventName, Undoable>> = {
  ready,
  ship,
  deliver,
  cancel,
  cancel_rest: { ...cancel, summary: cancelledRest },
  expire: cancel,
  call_off: {
    summary: (orders) => msg('Called off a shipment of {orders}', { orders }),
    reclaim: reclaimCalledOff,
  },
  put_on_hold: {
    ...ACTIONS.hold,
    revert: (tx, orders, _stepId, stamp) => releaseHolds(tx, orders, stamp, 'undo_hold'),
  },
  release: { ...ACTIONS.release, revert: undoRelease },
};

/**
 * Takes a fulfilment step back, on the orders that nothing has changed since. Each is then as it was
 * before, so its earlier step can be undone in turn.
 */
export async function undoStep(
  shop: Context,
  stepId: string,
  author: Author,
  onProgress: OnProgress,
): Promise<z.input<typeof undoAnswerSchema>> {
  const events = await shop.db.read
    .selectFrom('order_events')
    .select(['order_id', 'move'])
    .where('step_id', '=', stepId)
    .orderBy('id')
    .execute();
  const action = events.map(({ move }) => UNDOABLE[move]).find(Boolean);
  if (!action) throw new Refusal('not_found', msg('There is no such step to undo'));

  const stamp = await beginStep(shop, author);
  const summaryOf = (orders: OrderRow[]): Phrase =>
    msg('Undid: {step}', { step: action.summary(nameOrders(orders)) });
  const done: OrderRow[] = [];
  const skipped: z.input<typeof undoAnswerSchema>['skipped'] = [];

  const undoChunk = async (ids: string[]): Promise<void> => {
    const { orders, obstacles } = await shop.db.write(async (tx) => {
      const locked = await lockOrders(tx, ids);
      const untouched = locked.filter((order) => order.last_step_id === stepId);
      const held = await action.reclaim?.(tx, untouched, stepId, stamp);
      const reverted = untouched.filter((order) => !held?.has(order.id));
      if (reverted.length > 0) {
        await (action.revert ?? undoShipments)(tx, reverted, stepId, stamp);
        await forgetLastStep(tx, reverted, stepId);
        const summary = summaryOf([...done, ...reverted]);
        await logActivity(tx, { area: 'orders', summary }, stamp);
      }
      return { orders: locked, obstacles: held };
    });
    for (const order of orders) {
      const { id, number, last_step_id } = order;
      const message =
        last_step_id === stepId
          ? obstacles?.get(id)
          : msg('Order {number} has changed since', { number });
      if (message) skipped.push({ id, message });
      else done.push(order);
    }
  };
  // Cancelling a paid order leaves several events.
  const orderIds = [...new Set(events.map((event) => event.order_id))];
  await inChunks(orderIds, undoChunk, { size: action.chunkSize, onProgress });

  // An order that was skipped may yet get its turn, once what changed it is undone too.
  if (skipped.length === 0) await shop.db.write((tx) => closeEntry(tx, stepId));
  const message = done.length > 0 ? summaryOf(done) : msg('Nothing was changed');
  return { message, done: done.map((order) => order.id), skipped };
}

async function closeEntry(tx: Transaction, stepId: string): Promise<void> {
  await tx.updateTable('activity').set({ is_undoable: 0 }).where('id', '=', stepId).execute();
  await tx.announce('activity');
}
