import { ONLINE } from '@shared/devices';
import type { PayPalAttemptRow as Attempt } from '../../db/tables';
import { applyMove } from '../../orders/moves';
import { watchPayment } from '../../refunds/paypal/watches';
import type { Shop } from '../../shop';
import { insertPayment } from '../payment-rows';
import { feeOf, hasFailed, isFor, type Capture } from './answers';
import {
  change,
  FIRST_CHECK_MS,
  isSettled,
  keepsOrderPending,
  release,
  withAttempt,
  type Locked,
} from './attempts';
import type { Log } from './client';
import { tellStaff } from './tell-staff';

/** The only way in which PayPal's word pays an order. Recording a capture again changes nothing. */
export async function recordCapture(
  shop: Shop,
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
  const fault = await faultOf(locked, capture);
  if (fault) {
    const { value, currency_code } = capture.amount;
    const problem = `${value} ${currency_code}: ${fault}`;
    const detail = `PayPal took ${problem}. Refund capture ${capture_id} at PayPal.`;
    await tellStaff(tx, order, detail, stamp.at);
    return release(locked, { status: 'unapplied', capture_id, problem });
  }

  // A capture can turn up after its attempt was given up.
  const pending = keepsOrderPending(attempt)
    ? order
    : await applyMove(tx, order, 'start_payment', stamp);
  if (capture.status !== 'COMPLETED') {
    const check_at = attempt.check_at ?? stamp.at + FIRST_CHECK_MS;
    return change(locked, { status: 'held', capture_id, check_at });
  }

  await applyMove(tx, pending, 'confirm_payment', stamp);
  await insertPayment(
    tx,
    [
      {
        order_id: order.id,
        method: 'paypal',
        amount: order.total_price,
        fee: feeOf(capture, order.currency),
        reference: capture_id,
        device: ONLINE,
      },
    ],
    stamp,
  );
  await watchPayment(tx, {
    order_id: order.id,
    attempt_id: attempt.id,
    capture_id,
    paid_at: stamp.at,
  });
  return change(locked, { status: 'paid', capture_id, open_calls: 0, check_at: null });
}

/** Why this money can never pay the order, or null if it can. */
async function faultOf({ tx, attempt, order }: Locked, capture: Capture): Promise<string | null> {
  if (!isFor(order, capture)) return 'not the amount, currency or order that was asked for';
  if (capture.status === 'PARTIALLY_REFUNDED') return 'partly refunded before it was recorded';

  const isPayable = order.payment_status === 'unpaid' && order.fulfilment_status !== 'cancelled';
  if (!keepsOrderPending(attempt) && !isPayable) return 'the order was no longer waiting for it';

  const earlier = tx.selectFrom('payments').select('id').where('reference', '=', capture.id);
  return (await earlier.executeTakeFirst()) ? 'this capture has paid an order before' : null;
}
