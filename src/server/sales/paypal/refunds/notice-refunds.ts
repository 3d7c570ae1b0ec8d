import { sumOf } from '@shared/lists/sums';
import { asMoney, msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import {
  amountBy,
  amountFrom,
  holdsClaim,
  isPending,
  loadRefunds,
  partsOfRefund,
  type RefundPart,
} from '@server/sales/books/refund-rows';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { logActivity } from '@server/store/activity/activity-log';
import { captureOf, feeBackOf, minorOf, refundsOf, type ListedRefund } from '../api/answers';
import { paypalClientOf, type Log, type PayPalClient } from '../api/client';
import type { PayPalContext } from '../api/connection';
import { PayPalFailure } from '../api/failure';
import { BY_PAYPAL, tellStaff } from '../tell-staff';
import { dueWatches, takeLook, type Watch } from '../watches';
import { disputeIn, noteDispute } from './disputes';
import { recordMadeRefund } from './made-refund';

/**
 * Records the refunds that were made in the PayPal account, not through the shop, and holds orders
 * whose money PayPal has frozen or taken back. A refund is stored under PayPal's id for it, so it is
 * recorded once however often it is seen.
 */
export async function noticeRefunds(shop: PayPalContext, log: Log): Promise<void> {
  const due = await dueWatches(shop);
  const paypal = due.length > 0 && (await paypalClientOf(shop, log));
  if (!paypal) return;

  for (const watch of due) {
    if (shop.paypal.isHungUp) return;
    if (!(await takeLook(shop, watch))) continue;
    const failure = await look(shop, paypal, watch);
    // The others keep their turn until PayPal answers again.
    if (failure?.isPassing || failure?.facts.status === 401) return;
  }
}

/** Gives the failure if PayPal could not be asked. */
async function look(
  shop: Context,
  paypal: PayPalClient,
  watch: Watch,
): Promise<PayPalFailure | null> {
  const found = await paypal.getOrder(watch.attempt_id);
  if (found instanceof PayPalFailure && !found.isOrderGone) return found;
  const shown = found instanceof PayPalFailure ? { purchase_units: [] } : found;
  // A capture outlives its PayPal order, but says only that there were refunds, not which.
  const capture = captureOf(shown) ?? (await paypal.getCapture(watch.capture_id));
  if (capture instanceof PayPalFailure) return capture;

  const listed = refundsOf(shown).filter(({ status }) => ['COMPLETED', 'PENDING'].includes(status));
  await shop.db.write(async (tx) => {
    const stamp = { author: BY_PAYPAL, at: shop.now() };
    // Nothing can be booked while another payment is under way. The next look sees it all again.
    if ((await lockOrder(tx, watch.order_id)).payment_status === 'pending') return;
    for (const refund of listed.filter(({ status }) => status === 'COMPLETED')) {
      await record(tx, await lockOrder(tx, watch.order_id), watch.capture_id, refund, stamp);
    }
    const order = await lockOrder(tx, watch.order_id);
    const refunded = await refundedAtPayPal(tx, order, watch.capture_id, listed);
    await noteDispute(tx, order, watch.capture_id, disputeIn(capture, order, refunded), stamp.at);
  });
  return null;
}

/** By PayPal's list or by the shop's books, as either may be ahead of the other. */
async function refundedAtPayPal(
  tx: Transaction,
  order: OrderRow,
  captureId: string,
  listed: ListedRefund[],
): Promise<number> {
  const claims = (await loadRefunds(tx, [order.id])).filter(holdsClaim);
  const booked = amountFrom(captureId, claims.flatMap(partsOfRefund));
  const shown = listed.map(({ amount }) => ({ amount: minorOf(amount, order.currency) ?? 0 }));
  return Math.max(booked, sumOf(shown, 'amount'));
}

/** Gives PayPal's id to a refund that an admin settled without one, if there is such a refund. */
async function nameSettledByHand(
  tx: Transaction,
  { refunds }: OrderBooks,
  {
    captureId,
    amount,
    reference,
  }: Required<Pick<RefundPart, 'captureId' | 'amount' | 'reference'>>,
): Promise<boolean> {
  for (const own of refunds.filter(holdsClaim)) {
    const parts = partsOfRefund(own);
    const part = parts.find((one) => one.captureId === captureId && one.amount === amount);
    const isOnly = amount === amountBy('paypal', parts);
    if (!part || (isOnly ? own : part).reference) continue;
    const named = isOnly
      ? { reference }
      : { parts: JSON.stringify(parts.with(parts.indexOf(part), { ...part, reference })) };
    await tx.updateTable('refunds').set(named).where('id', '=', own.id).execute();
    return true;
  }
  return false;
}

async function record(
  tx: Transaction,
  order: OrderRow,
  captureId: string,
  refund: ListedRefund,
  stamp: Stamp,
): Promise<void> {
  const books = await loadBooks(tx, order);
  // It may be the shop's own, if the answer that names one is still to come.
  const mayBeOwn = books.refunds.some(
    (own) =>
      [own, ...partsOfRefund(own)].some(({ reference }) => reference === refund.id) ||
      (isPending(own) && !own.reference),
  );
  if (mayBeOwn) return;

  const amount = minorOf(refund.amount, order.currency) ?? 0;
  const made = { reference: refund.id, fee: feeBackOf(refund, order.currency) };
  if (await nameSettledByHand(tx, books, { captureId, amount, reference: refund.id })) return;

  const recorded = await recordMadeRefund(tx, books, { captureId, amount }, made, stamp);
  if (recorded > 0) {
    const summary = msg('Recorded a refund of {amount} that was made at PayPal on order {number}', {
      amount: asMoney(recorded, order.currency),
      number: order.number,
    });
    await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
    if (recorded === amount) return;
  }
  const detail =
    amount === 0
      ? msg("PayPal's refund {id} has no amount in {currency}. Look at it at PayPal.", {
          id: refund.id,
          currency: order.currency,
        })
      : msg(
          "PayPal's refund {id} of {amount} gave the customer {excess} more than was left to refund.",
          {
            id: refund.id,
            amount: asMoney(amount, order.currency),
            excess: asMoney(amount - recorded, order.currency),
          },
        );
  await tellStaff(tx, order, detail, stamp.at);
}
