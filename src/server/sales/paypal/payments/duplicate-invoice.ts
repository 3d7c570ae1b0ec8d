import type { Context } from '@server/platform/context';
import { newId } from '@server/platform/db/ids/ids';
import { obstacleTo } from '@server/sales/orders/moves';
import { captureOf } from '../api/answers';
import type { Log, PayPalClient } from '../api/client';
import { PayPalFailure } from '../api/failure';
import { adviceOn } from '../case-reasons';
import type { PayPalAttemptRow as Attempt } from '../tables';
import { tellStaff } from '../tell-staff';
import { change, ensureNoRefundUnderWay, startPayment, withAttempt } from './attempts';
import { recordCapture } from './record-capture';

/** PayPal's refusal to be paid twice for one balance of an order. */
export const DUPLICATE = 'DUPLICATE_INVOICE_ID';

/** For an attempt that PayPal refused to make an order for. It has the shape of PayPal's ids. */
export const newAttemptId = (): string => newId().toUpperCase();

/**
 * PayPal has a payment for this order that the shop has not, as after a restore. Records it if an
 * earlier attempt leads to it, and otherwise keeps the order pending for staff. Gives the attempt
 * that says how things stand.
 */
export async function followDuplicate(
  shop: Context,
  log: Log,
  paypal: PayPalClient,
  refused: Attempt,
): Promise<Attempt> {
  const earlier = await shop.db.read
    .selectFrom('paypal_attempts')
    .selectAll()
    .where('order_id', '=', refused.order_id)
    .where('id', '!=', refused.id)
    .where('status', 'in', ['offered', 'given_up'])
    .where('capture_id', 'is', null)
    .execute();
  for (const attempt of earlier) {
    const found = await paypal.getOrder(attempt.id);
    if (found instanceof PayPalFailure && found.isPassing) break;
    const capture = found instanceof PayPalFailure ? undefined : captureOf(found);
    if (capture) return recordCapture(shop, log, attempt, capture);
  }

  return withAttempt(shop, refused, async (locked) => {
    const { tx, order, stamp } = locked;
    if (obstacleTo(order, 'start_payment')) return locked.attempt;
    await ensureNoRefundUnderWay(tx, order);
    await startPayment(tx, order, stamp);
    await tellStaff(tx, order, adviceOn(DUPLICATE), stamp.at);
    return change(locked, { status: 'held', problem: DUPLICATE });
  });
}
