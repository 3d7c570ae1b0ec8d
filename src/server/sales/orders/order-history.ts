import type { z } from 'zod';
import type { OrderEventName } from '@shared/api/sales/order-terms';
import type { timelineSchema } from '@shared/api/selling/desk';
import { toMoment } from '@shared/time/dates';
import { fromStoredWords, toStoredWords, type Phrase, type Words } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { stampColumns, wordAuthor, type Stamp } from '@server/platform/requests/author';
import { publish } from './order-events';
import type { OrderEventRow, OrderRow } from './tables';

interface Entry {
  name: OrderEventName;
  detail?: Words | ((order: OrderRow) => Words);
}

interface Change extends Entry {
  columns: Partial<OrderRow>;
  /** The status that the change moves, if it moves one. */
  status?: 'payment_status' | 'fulfilment_status';
}

type Trail = Partial<Pick<OrderEventRow, 'from_status' | 'to_status' | 'previous_step_id'>>;

const updateOrders = compiledOnce((db, ids: string[], changes: Partial<OrderRow>) =>
  db.updateTable('orders').set(changes).where('id', 'in', ids),
);

/** The only way in which stored orders change. They must be locked. Gives the columns it set. */
export async function changeOrders(
  tx: Transaction,
  orders: OrderRow[],
  { columns, status, ...entry }: Change,
  stamp: Stamp,
): Promise<Partial<OrderRow>> {
  const { stepId = newId() } = stamp;
  const changes = { ...columns, last_step_id: stepId };
  const ids = orders.map((order) => order.id);
  await updateOrders(tx, ids, changes);
  await recordEvent(tx, orders, entry, { ...stamp, stepId }, (order) => ({
    from_status: status && order[status],
    to_status: status && columns[status],
    previous_step_id: order.last_step_id,
  }));
  return changes;
}

/** For orders whose last step has been undone, so that the one before it can be undone in turn. */
export async function forgetLastStep(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
): Promise<void> {
  const ids = orders.map((order) => order.id);
  await tx
    .updateTable('orders')
    .set((eb) => ({
      last_step_id: eb
        .selectFrom('order_events')
        .select('previous_step_id')
        .$narrowType<{ previous_step_id: string }>()
        .whereRef('order_id', '=', 'orders.id')
        .where('step_id', '=', stepId)
        .where('previous_step_id', '<>', stepId),
    }))
    .where('id', 'in', ids)
    .execute();
}

const detailColumns = (detail: Words): Pick<OrderEventRow, 'detail' | 'phrase'> =>
  typeof detail === 'string'
    ? { detail, phrase: null }
    : { detail: '', phrase: toStoredWords(detail) };

/** Adds an entry to each order's timeline, and tells the subscribers. */
export async function recordEvent(
  tx: Transaction,
  orders: OrderRow[],
  { name, detail = '' }: Entry,
  stamp: Stamp,
  trailOf: (order: OrderRow) => Trail = () => ({}),
): Promise<void> {
  const step = { move: name, step_id: stamp.stepId ?? newId(), ...stampColumns(stamp) };
  const rows = orders.map((order) => {
    const { from_status = null, to_status = null, previous_step_id = null } = trailOf(order);
    const said = detailColumns(typeof detail === 'function' ? detail(order) : detail);
    const trail = { from_status, to_status, previous_step_id };
    return { id: newId(), order_id: order.id, ...trail, ...said, ...step };
  });
  await tx.insertAll('order_events', rows);
  await publish(tx, { name, orders, stepId: step.step_id, at: stamp.at });
}

/** What the shop said of one move of a step. Null if it said nothing. */
export async function findDetail(
  db: Reader,
  orderId: string,
  move: OrderEventName,
  stepId: string | null,
): Promise<Phrase | null> {
  const event = await db
    .selectFrom('order_events')
    .select('phrase')
    .where('order_id', '=', orderId)
    .where('step_id', '=', stepId)
    .where('move', '=', move)
    .executeTakeFirst();
  const words = fromStoredWords(event?.phrase ?? '');
  return typeof words === 'string' ? null : words;
}

export async function getTimeline(
  db: Reader,
  orderId: string,
): Promise<z.input<typeof timelineSchema>> {
  const events = await db
    .selectFrom('order_events')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
  return events.map((event) => ({
    _id: event.id,
    event: event.move,
    detail: event.phrase === null ? event.detail : fromStoredWords(event.phrase),
    authorName: wordAuthor(event),
    createdAt: toMoment(event.created_at),
  }));
}
