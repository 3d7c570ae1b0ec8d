import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { protectionSchema } from '@shared/api/sales/payments';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { OrderRow } from '@server/sales/orders/tables';
import { shippingOf } from '@server/sales/paypal/api/shipping';
import type { PayPalAttemptRow } from '@server/sales/paypal/tables';
import { tellStaff } from '@server/sales/paypal/tell-staff';
import { readTrackers, type Tracker } from './tracker-rows';

const NO_ADDRESS = msg(
  "PayPal did not take this order's address, so its seller protection does not cover the order. Check the address before you send it.",
);

const OTHER_ADDRESS = msg(
  'PayPal was given another address when this order was paid, and its seller protection covers only that one. To be covered, refund the order and have the customer order again.',
);

/** Whether the order's address is no longer the one that it had when the attempt was made. */
export function isAddressOutdated(attempt: PayPalAttemptRow, order: OrderRow): boolean {
  const [then, now] = [attempt, order].map((one) => shippingOf(one, order.currency));
  return attempt.has_address === 1 && !isDeepStrictEqual(then, now);
}

function addressGapOf(attempt: PayPalAttemptRow, order: OrderRow): Phrase | null {
  if (attempt.shipping_address && !attempt.has_address) return NO_ADDRESS;
  return isAddressOutdated(attempt, order) ? OTHER_ADDRESS : null;
}

export function trackerGapOf({ status, number, problem }: Tracker): Phrase | null {
  if (!problem) return null;
  return status === 'refused'
    ? msg(
        'PayPal did not take the tracking number {number} ({problem}). Add it to the payment at paypal.com, or seller protection does not cover the parcel.',
        { number, problem },
      )
    : msg(
        'PayPal did not cancel the tracking number {number} ({problem}). Remove it from the payment at paypal.com.',
        { number, problem },
      );
}

async function findAddressGap(db: Reader, order: OrderRow): Promise<Phrase | null> {
  const paid = await db
    .selectFrom('paypal_attempts')
    .selectAll()
    .where('order_id', '=', order.id)
    .where('status', '=', 'paid')
    .orderBy('created_at')
    .execute();
  return paid.map((attempt) => addressGapOf(attempt, order)).find(Boolean) ?? null;
}

/** For a locked order that PayPal has paid. */
export async function tellOfAddressGap(
  tx: Transaction,
  order: OrderRow,
  at: number,
): Promise<void> {
  const gap = await findAddressGap(tx, order);
  if (gap) await tellStaff(tx, order, gap, at);
}

/** What PayPal knows of an order's parcels, and what it lacks to protect the shop. */
export async function getProtection(
  db: Reader,
  order: OrderRow,
): Promise<z.input<typeof protectionSchema>> {
  const trackers = await readTrackers(db, order.id);
  const gaps = [await findAddressGap(db, order), ...trackers.map(trackerGapOf)];
  const sent = trackers.filter(({ status }) => status === 'sent');
  return {
    trackingNumbers: [...new Set(sent.map(({ number }) => number))],
    warnings: gaps.filter((gap) => gap !== null),
  };
}
