import type { z } from 'zod';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import { asMoney, msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureMoveAllowed } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import type { PayPalOrder } from '@server/sales/paypal/api/answers';
import { invoiceIdOf } from '@server/sales/paypal/api/order-request';
import { goesElsewhere, shippingOf } from '@server/sales/paypal/api/shipping';
import { isAddressOutdated } from '@server/sales/paypal/protection/gaps';
import { viewOrder } from '@server/sales/views/order-view';
import { captureOf, isFor } from '../api/answers';
import { paypalClientOf, type Log, type PayPalClient } from '../api/client';
import type { PayPalContext } from '../api/connection';
import { PayPalFailure } from '../api/failure';
import type { PayPalAttemptRow as Attempt } from '../tables';
import {
  change,
  claimCapture,
  isSettled,
  keepsOrderPending,
  noteRefusal,
  SENDING_MS,
  withAttempt,
} from './attempts';
import { countCaptures } from './create-order';
import { DUPLICATE, followDuplicate } from './duplicate-invoice';
import { reconcile } from './reconcile';
import { recordCapture } from './record-capture';
import { addressChanged, notSetUp, notThisOrders, refusalAfter, refusalOf } from './refusals';

/** Captures a PayPal order that the shopper approved. Asking again never charges again. */
export async function takePayment(
  shop: PayPalContext,
  log: Log,
  order: OrderRow,
  paypalOrderId: string,
): Promise<z.input<typeof orderAnswerSchema>> {
  const { read } = shop.db;
  const attempt = await read
    .selectFrom('paypal_attempts')
    .selectAll()
    .where('id', '=', paypalOrderId)
    .where('order_id', '=', order.id)
    .executeTakeFirstOrThrow(notThisOrders);

  const after = isSettled(attempt) ? attempt : await advance(shop, log, order, attempt);
  if (after.status !== 'paid') throw refusalAfter(after);

  const paid = read.selectFrom('orders').selectAll().where('id', '=', order.id);
  return {
    message: msg('Order is paid'),
    order: await viewOrder(read, await paid.executeTakeFirstOrThrow()),
  };
}

async function advance(
  shop: PayPalContext,
  log: Log,
  order: OrderRow,
  attempt: Attempt,
): Promise<Attempt> {
  const isUnderWay = keepsOrderPending(attempt);
  const paypal = await paypalClientOf(shop, log);
  if (!paypal) {
    if (isUnderWay) return attempt;
    throw notSetUp();
  }
  if (attempt.status === 'held') return reconcile(shop, log, paypal, attempt);

  // Look before charging: there may be a capture already, and a browser can alter a PayPal order.
  const found = await paypal.getOrder(attempt.id);
  if (found instanceof PayPalFailure) {
    if (isUnderWay) return attempt;
    throw refusalOf(found);
  }
  const earlier = captureOf(found);
  if (earlier) return recordCapture(shop, log, attempt, earlier);
  if (found.purchase_units.length !== 1 || !isFor(order, found.purchase_units[0])) {
    if (isUnderWay) return attempt;
    ensureMoveAllowed(order, 'start_payment');
    throw order.balance < order.total_price || order.is_changed
      ? balanceChanged(order)
      : notThisOrders();
  }
  if (!isUnderWay && (await isForEarlierBalance(shop.db.read, order, found))) {
    ensureMoveAllowed(order, 'start_payment');
    throw balanceChanged(order);
  }
  const sent = shippingOf(attempt, order.currency);
  if (sent && goesElsewhere(found, sent)) {
    await withAttempt(shop, attempt, (locked) => change(locked, { has_address: 0 }));
  }
  return capture(shop, log, paypal, attempt, order.balance);
}

/** Its amount may happen to match, but PayPal would take it for a second payment of that balance. */
async function isForEarlierBalance(
  db: Reader,
  order: OrderRow,
  found: PayPalOrder,
): Promise<boolean> {
  const invoiceId = found.purchase_units[0]?.invoice_id;
  if (!order.is_changed || invoiceId === undefined) return false;
  return invoiceId !== invoiceIdOf({ order, earlierCaptures: await countCaptures(db, order) });
}

function balanceChanged({ balance, currency }: OrderRow): Refusal {
  const message = msg(
    'Nothing was charged: the amount to pay is now {balance}. Please pay again.',
    { balance: asMoney(balance, currency) },
  );
  return new Refusal('price_changed', message);
}

async function capture(
  shop: Context,
  log: Log,
  paypal: PayPalClient,
  attempt: Attempt,
  approved: number,
): Promise<Attempt> {
  const claim = await withAttempt(shop, attempt, (locked) => {
    // Staff may have taken a payment or made a change while PayPal was asked.
    if (locked.attempt.status === 'offered' && locked.order.balance !== approved) {
      ensureMoveAllowed(locked.order, 'start_payment');
      throw balanceChanged(locked.order);
    }
    if (locked.attempt.status === 'offered' && isAddressOutdated(locked.attempt, locked.order)) {
      ensureMoveAllowed(locked.order, 'start_payment');
      throw addressChanged();
    }
    return claimCapture(locked, paypal.accountName);
  });
  if (claim.status !== 'capturing' || !claim.request_id) return claim;

  const answer = await paypal.captureOrder(
    claim.id,
    claim.request_id,
    claim.called_at + SENDING_MS,
  );
  if (!(answer instanceof PayPalFailure)) {
    const made = captureOf(answer);
    return made ? recordCapture(shop, log, claim, made) : reconcile(shop, log, paypal, claim);
  }

  const { issue, mayHaveActed } = answer.facts;
  if (mayHaveActed || issue === 'ORDER_ALREADY_CAPTURED')
    return reconcile(shop, log, paypal, claim);

  const after = await withAttempt(shop, claim, (locked) => noteRefusal(locked, claim, issue));
  if (after.status !== 'offered') return after;
  if (issue === DUPLICATE) return followDuplicate(shop, log, paypal, after);
  throw refusalOf(answer);
}
