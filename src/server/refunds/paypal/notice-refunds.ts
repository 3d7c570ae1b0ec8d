import { formatMinor } from '@shared/money';
import { logActivity } from '../../activity/activity-log';
import type { Stamp } from '../../author';
import type { Transaction } from '../../db/database';
import type { OrderRow } from '../../db/tables';
import { lockOrder } from '../../orders/moves';
import { feeBackOf, minorOf, refundsOf, type ListedRefund } from '../../payments/paypal/answers';
import { paypalClientOf, type Log, type PayPalClient } from '../../payments/paypal/client';
import { PayPalFailure } from '../../payments/paypal/failure';
import { BY_PAYPAL, tellStaff } from '../../payments/paypal/tell-staff';
import type { Shop } from '../../shop';
import { openRefund } from '../open-refund';
import { loadBooks } from '../order-books';
import { planRefundOf } from '../plan-amount';
import { dueWatches, takeLook, type Watch } from './watches';

/**
 * Records the refunds that were made in the PayPal account, not through the shop. Each is stored
 * under PayPal's id for it, so it is recorded once however often it is seen.
 */
export async function noticeRefunds(shop: Shop, log: Log): Promise<void> {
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
async function look(shop: Shop, paypal: PayPalClient, watch: Watch): Promise<PayPalFailure | null> {
  const found = await paypal.getOrder(watch.attempt_id);
  if (found instanceof PayPalFailure) {
    return found.isOrderGone ? lookAtCapture(shop, paypal, watch) : found;
  }
  for (const refund of refundsOf(found).filter(({ status }) => status === 'COMPLETED')) {
    await withOrder(shop, watch, (tx, order, stamp) => record(tx, order, refund, stamp));
  }
  return null;
}

/** A capture outlives its PayPal order, but says only that there were refunds, not which. */
async function lookAtCapture(
  shop: Shop,
  paypal: PayPalClient,
  watch: Watch,
): Promise<PayPalFailure | null> {
  const capture = await paypal.getCapture(watch.capture_id);
  if (capture instanceof PayPalFailure) return capture;
  if (!['REFUNDED', 'PARTIALLY_REFUNDED'].includes(capture.status)) return null;

  await withOrder(shop, watch, async (tx, order, stamp) => {
    const { refunds } = await loadBooks(tx, order);
    const known = refunds.filter(
      ({ method, status }) => method === 'paypal' && status !== 'failed',
    );
    const amount = known.reduce((sum, refund) => sum + refund.amount, 0);
    if (capture.status === 'REFUNDED' ? amount === order.total_price : amount > 0) return;
    const detail = `PayPal shows a refund of capture ${capture.id} that the shop cannot read. Look at it at PayPal before you refund or send this order.`;
    await tellStaff(tx, order, detail, stamp.at);
  });
  return null;
}

function withOrder(
  shop: Shop,
  { order_id }: Watch,
  work: (tx: Transaction, order: OrderRow, stamp: Stamp) => Promise<void>,
): Promise<void> {
  return shop.db.write(async (tx) =>
    work(tx, await lockOrder(tx, order_id), { author: BY_PAYPAL, at: shop.now() }),
  );
}

async function record(
  tx: Transaction,
  order: OrderRow,
  refund: ListedRefund,
  stamp: Stamp,
): Promise<void> {
  const books = await loadBooks(tx, order);
  // It may be the shop's own, if the answer that names one is still to come.
  const mayBeOwn = books.refunds.some(({ status, reference }) =>
    reference ? reference === refund.id : status === 'pending',
  );
  if (mayBeOwn) return;

  const amount = minorOf(refund.amount, order.currency) ?? 0;
  const plan = planRefundOf(books, amount);
  if (plan) {
    const made = { reference: refund.id, fee: feeBackOf(refund, order.currency) };
    // Goods go back into stock only if they never left the shop.
    const terms = { restock: plan.cancelsOrder, reason: '', device: '', made };
    await openRefund(tx, books, plan, terms, stamp);
    const summary = `Recorded a refund of ${formatMinor(plan.amount, order.currency)} that was made at PayPal on order ${order.number}`;
    await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
  }
  if (plan?.amount === amount) return;
  const detail =
    amount === 0
      ? `PayPal's refund ${refund.id} has no amount in ${order.currency}. Look at it at PayPal.`
      : `PayPal's refund ${refund.id} of ${formatMinor(amount, order.currency)} gave the customer ${formatMinor(amount - (plan?.amount ?? 0), order.currency)} more than was left to refund.`;
  await tellStaff(tx, order, detail, stamp.at);
}
