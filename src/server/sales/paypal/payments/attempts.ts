import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@shared/time/durations';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { loadBooks } from '@server/sales/books/order-books';
import { loadRefunds } from '@server/sales/books/refund-rows';
import { ensureNoRefundPending, followBooks } from '@server/sales/books/standing';
import { applyPaymentMove, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { FIRST_CHECK_MS } from '@server/sales/payments/check-pauses';
import type { PayPalAttemptRow as Attempt } from '../tables';

/** A capture is sent within this time of being claimed, retries included, or not at all. */
export const SENDING_MS = 90 * 1000;
/** After this long, a capture that PayPal does not show is taken never to have reached it. */
export const IN_FLIGHT_MS = 5 * MINUTE_MS;

export const keepsOrderPending = ({ status }: Pick<Attempt, 'status'>): boolean =>
  status === 'capturing' || status === 'held';

export const isSettled = (attempt: Attempt): boolean =>
  !['offered', 'given_up'].includes(attempt.status) && !keepsOrderPending(attempt);

/** An attempt and its order as they are now, which nobody else can change meanwhile. */
export interface Locked {
  tx: Transaction;
  attempt: Attempt;
  order: OrderRow;
  /** In the payer's name, also when a job does the work. */
  stamp: Stamp;
}

export const startPayment = (tx: Transaction, order: OrderRow, stamp: Stamp): Promise<OrderRow> =>
  applyPaymentMove(tx, order, 'start_payment', { payment_status: 'pending' }, stamp);

/** Only a changed order can owe money while PayPal refunds some. */
export async function ensureNoRefundUnderWay(db: Reader, order: OrderRow): Promise<void> {
  if (!order.is_changed || order.balance <= 0) return;
  ensureNoRefundPending({ order, refunds: await loadRefunds(db, [order.id]) });
}

export async function releasePayment(
  tx: Transaction,
  order: OrderRow,
  stamp: Stamp,
): Promise<void> {
  await followBooks(tx, await loadBooks(tx, order), 'release_payment', stamp);
}

export const readAttempt = (tx: Transaction, id: string): Promise<Attempt> =>
  tx.selectFrom('paypal_attempts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** Every change to an attempt goes through here. The order's lock guards its attempts too. */
export function withAttempt<Result>(
  shop: Context,
  { id, order_id }: Attempt,
  work: (locked: Locked) => Promise<Result>,
): Promise<Result> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, order_id);
    const attempt = await readAttempt(tx, id);
    const author = { id: attempt.author_id, name: attempt.author_name };
    return work({ tx, attempt, order, stamp: { author, at: shop.now() } });
  });
}

export function change({ tx, attempt }: Locked, changes: Partial<Attempt>): Promise<Attempt> {
  return tx
    .updateTable('paypal_attempts')
    .set(changes)
    .where('id', '=', attempt.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Takes the right to send one capture call, unless the attempt has a capture by now.
 * While the outcome is unknown, calls share a request id, so PayPal acts on only one of them.
 */
export async function claimCapture(locked: Locked, account: string): Promise<Attempt> {
  const { tx, attempt, order, stamp } = locked;
  const call = { called_at: stamp.at, check_at: stamp.at + FIRST_CHECK_MS };
  if (attempt.status === 'capturing') {
    return change(locked, { ...call, open_calls: attempt.open_calls + 1 });
  }
  if (attempt.status !== 'offered') return attempt;

  await ensureNoRefundUnderWay(tx, order);
  await startPayment(tx, order, stamp);
  const claim = { status: 'capturing', account, request_id: randomUUID(), problem: null } as const;
  return change(locked, { ...call, ...claim, open_calls: 1 });
}

/** Notes that one call moved no money. The order is free again once that holds for every call. */
export async function noteRefusal(locked: Locked, claim: Attempt, issue: string): Promise<Attempt> {
  const { attempt } = locked;
  if (attempt.status !== 'capturing' || attempt.request_id !== claim.request_id) return attempt;
  if (attempt.open_calls > 1) return change(locked, { open_calls: attempt.open_calls - 1 });
  return release(locked, { status: 'offered', problem: issue });
}

/** Notes that PayPal showed no capture when asked. That frees the order if none can be in flight. */
export async function noteNoCapture(locked: Locked, askedAt: number): Promise<Attempt> {
  const { attempt } = locked;
  if (askedAt < attempt.called_at + IN_FLIGHT_MS) return attempt;
  if (attempt.status === 'given_up') return change(locked, { check_at: null });
  if (attempt.status !== 'capturing') return attempt;
  return release(locked, { status: 'offered', problem: 'NEVER_CAPTURED' });
}

/** Ends an attempt that did not pay its order. */
export async function release(
  locked: Locked,
  ending: Pick<Attempt, 'status' | 'problem'> & Partial<Attempt>,
): Promise<Attempt> {
  const { tx, attempt, order, stamp } = locked;
  if (keepsOrderPending(attempt)) await releasePayment(tx, order, stamp);
  return change(locked, { ...ending, open_calls: 0, check_at: null });
}
