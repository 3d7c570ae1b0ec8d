import { ONLINE } from '@shared/api/people/device-terms';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { dated } from '@server/sales/books/book-day';
import { bookPayment } from '@server/sales/books/book-payment';
import { followBooks } from '@server/sales/books/standing';
import { obstacleTo } from '@server/sales/orders/moves';
import { changeOrders } from '@server/sales/orders/order-history';
import { FIRST_CHECK_MS } from '@server/sales/payments/check-pauses';
import { trackSoon } from '@server/sales/paypal/protection/follow-orders';
import { tellOfAddressGap } from '@server/sales/paypal/protection/gaps';
import { feeOf, hasFailed, isFor, type Capture } from '../api/answers';
import type { Log } from '../api/client';
import { adviceOn, explain } from '../case-reasons';
import type { PayPalAttemptRow as Attempt } from '../tables';
import { tellStaff } from '../tell-staff';
import { watchPayment, type Watch } from '../watches';
import {
  change,
  isSettled,
  keepsOrderPending,
  release,
  startPayment,
  withAttempt,
  type Locked,
} from './attempts';

const FAULTS = {
  NOT_AWAITED: msg('the order was no longer waiting for it'),
  NOT_AS_ASKED: msg('not the amount, currency or order that was asked for'),
  PARTIALLY_REFUNDED: msg('partly refunded before it was recorded'),
  USED_BEFORE: msg('this capture has paid an order before'),
};
type Fault = keyof typeof FAULTS;

/** The only way in which PayPal's word pays an order. Recording a capture again changes nothing. */
export async function recordCapture(
  shop: Context,
  log: Log,
  attempt: Attempt,
  capture: Capture,
): Promise<Attempt> {
  const after = await withAttempt(shop, attempt, (locked) => judge(locked, capture));
  if (after.status === 'unapplied') {
    log.error(
      { orderId: after.order_id, captureId: capture.id, problem: after.problem },
      'PayPal took money that does not pay its order. Look at it in the PayPal account.',
    );
  }
  return after;
}

async function judge(locked: Locked, capture: Capture): Promise<Attempt> {
  const { tx, attempt, order, stamp } = locked;
  if (isSettled(attempt)) return attempt;

  const capture_id = capture.id;
  if (hasFailed(capture)) {
    return release(locked, { status: 'failed', capture_id, problem: capture.status });
  }
  if (attempt.status === 'given_up' && capture.status === 'PENDING') {
    return change(locked, { capture_id });
  }
  const fault = await faultOf(locked, capture);
  if (fault) {
    const { value, currency_code: currency } = capture.amount;
    const detail = msg('PayPal took {value} {currency}: {fault}. Refund capture {id} at PayPal.', {
      value,
      currency,
      fault: FAULTS[fault],
      id: capture_id,
    });
    await tellStaff(tx, order, detail, stamp.at);
    const problem = `${value} ${currency}: ${fault}`;
    return release(locked, { status: 'unapplied', capture_id, problem });
  }

  // A capture can turn up after its attempt was given up.
  const pending = keepsOrderPending(attempt) ? order : await startPayment(tx, order, stamp);
  if (capture.status !== 'COMPLETED') return noteHeld(locked, capture);
  const payment = { capture_id, fee: feeOf(capture, order.currency), dispute: null };
  return payOrder({ ...locked, order: pending }, payment);
}

async function noteHeld(locked: Locked, capture: Capture): Promise<Attempt> {
  const { tx, attempt, order, stamp } = locked;
  const problem = capture.status_details?.reason ?? 'OTHER';
  if (explain(problem).needsStaff) await tellStaff(tx, order, adviceOn(problem), stamp.at);
  if (problem !== attempt.problem) await tx.announce('orders');
  const check_at = attempt.check_at ?? stamp.at + FIRST_CHECK_MS;
  return change(locked, { status: 'held', capture_id: capture.id, problem, check_at });
}

/** Pays a pending order with a capture, and keeps an eye on that from here on. */
export async function payOrder(
  locked: Locked,
  { capture_id, fee, dispute }: Pick<Watch, 'capture_id' | 'dispute'> & { fee: number },
): Promise<Attempt> {
  const { tx, attempt, order, stamp } = locked;
  const payment = { amount: order.balance, fee, reference: capture_id, device: ONLINE };
  const books = await bookPayment(
    tx,
    { ...order, is_test: attempt.is_test },
    [{ ...payment, method: 'paypal' }],
    await dated(tx, stamp),
  );
  const paid = await followBooks(tx, books, 'confirm_payment', stamp);
  if (attempt.is_test && !order.is_test) {
    await changeOrders(tx, [paid], { name: 'mark_test', columns: { is_test: 1 } }, stamp);
  }
  await watchPayment(tx, {
    order_id: order.id,
    attempt_id: attempt.id,
    capture_id,
    dispute,
    paid_at: stamp.at,
  });
  const settled = await change(locked, {
    status: 'paid',
    capture_id,
    problem: null,
    open_calls: 0,
    check_at: null,
  });
  await tellOfAddressGap(tx, paid, stamp.at);
  // It may have left before it was paid.
  await trackSoon(tx, [paid], stamp.at);
  return settled;
}

export async function hasPaidBefore(tx: Transaction, captureId: string): Promise<boolean> {
  const earlier = tx.selectFrom('money_entries').select('id').where('reference', '=', captureId);
  return (await earlier.executeTakeFirst()) !== undefined;
}

/** Why this money can never pay the order, or null if it can. */
async function faultOf({ tx, attempt, order }: Locked, capture: Capture): Promise<Fault | null> {
  if (!keepsOrderPending(attempt) && obstacleTo(order, 'start_payment')) {
    return 'NOT_AWAITED';
  }
  if (!isFor(order, capture)) return 'NOT_AS_ASKED';
  if (capture.status === 'PARTIALLY_REFUNDED') return 'PARTIALLY_REFUNDED';

  return (await hasPaidBefore(tx, capture.id)) ? 'USED_BEFORE' : null;
}
