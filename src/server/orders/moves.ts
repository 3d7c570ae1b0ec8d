import type { FulfilmentStatus, PaymentStatus } from '@shared/order-terms';
import { stampColumns, type Stamp } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { OrderEventRow, OrderRow } from '../db/tables';
import { notFound, Refusal } from '../refusal';

type Move =
  | { changes: 'payment_status'; from: PaymentStatus[]; to: PaymentStatus }
  | { changes: 'fulfilment_status'; from: FulfilmentStatus[]; to: FulfilmentStatus };

/** Every way in which an order can change. */
const MOVES = {
  pay_at_counter: { changes: 'payment_status', from: ['unpaid'], to: 'paid' },
  start_payment: { changes: 'payment_status', from: ['unpaid'], to: 'pending' },
  confirm_payment: { changes: 'payment_status', from: ['pending'], to: 'paid' },
  release_payment: { changes: 'payment_status', from: ['pending'], to: 'unpaid' },
  deliver: { changes: 'fulfilment_status', from: ['open', 'ready', 'shipped'], to: 'delivered' },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

type Status = PaymentStatus | FulfilmentStatus;

/** Why an order in each status stands in the way of a move. */
const OBSTACLES: Record<Status, string> = {
  unpaid: 'is not paid',
  pending: 'has a payment under way',
  paid: 'is already paid',
  partly_refunded: 'was paid and partly refunded',
  refunded: 'was refunded',
  open: 'is still open',
  ready: 'is already ready',
  shipped: 'is already shipped',
  delivered: 'is already delivered',
  cancelled: 'was cancelled',
};

/** The order, which nobody else can change until the transaction ends. */
export function lockOrder(tx: Transaction, id: string): Promise<OrderRow> {
  return tx
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('Order'));
}

export function ensureMoveAllowed(order: OrderRow, name: MoveName): void {
  const { changes, from }: { changes: Move['changes']; from: Status[] } = MOVES[name];
  const status = order.fulfilment_status === 'cancelled' ? 'cancelled' : order[changes];
  if (!from.includes(status)) {
    throw new Refusal('move_not_allowed', `Order ${order.number} ${OBSTACLES[status]}`);
  }
}

/** Makes a move on a locked order, records it, and gives the order as it now is. */
export async function applyMove(
  tx: Transaction,
  order: OrderRow,
  name: MoveName,
  stamp: Stamp,
): Promise<OrderRow> {
  ensureMoveAllowed(order, name);
  const { changes, to }: Move = MOVES[name];
  await recordEvent(
    tx,
    { order_id: order.id, move: name, from_status: order[changes], to_status: to },
    stamp,
  );
  return tx
    .updateTable('orders')
    .set({
      [changes]: to,
      ...(to === 'paid' && { paid_at: stamp.at }),
      ...(to === 'delivered' && { delivered_at: stamp.at }),
    })
    .where('id', '=', order.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function recordEvent(
  tx: Transaction,
  event: Pick<OrderEventRow, 'order_id' | 'move' | 'from_status' | 'to_status'>,
  stamp: Stamp,
): Promise<void> {
  await tx
    .insertInto('order_events')
    .values({ id: newId(), ...event, ...stampColumns(stamp) })
    .execute();
}
