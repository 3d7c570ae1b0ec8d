import { formatMinor, toMajor } from '@shared/money';
import type { RefundAnswer } from '@shared/schemas/orders';
import type { RefundQuote, RefundRequest } from '@shared/schemas/refunds';
import { logActivity } from '../activity/activity-log';
import type { Stamp } from '../author';
import type { Reader, Transaction } from '../db/database';
import type { OrderRow } from '../db/tables';
import { once, replaceAnswer, type Repeatable } from '../idempotency';
import { lockOrder } from '../orders/moves';
import { viewOrder } from '../orders/order-view';
import type { Log } from '../payments/paypal/client';
import { Refusal } from '../refusal';
import { paypalAccountOf } from '../settings/paypal-account';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { openRefund } from './open-refund';
import { loadBooks } from './order-books';
import { sendRefundNow } from './paypal/send-refund';
import { planRefund, type Wanted } from './plan-refund';
import { limitObstacle, type Refunder } from './refund-limit';
import { partsOfRefund } from './refund-rows';

/** Who asks for money back, and how. */
export interface Caller {
  account: Refunder;
  device: string;
  repeatable: Repeatable | null;
  log: Log;
}

export async function hasPayPal({ env }: Shop, db: Reader): Promise<boolean> {
  return paypalAccountOf(await readSettings(db), env) !== null;
}

export async function quoteRefund(
  shop: Shop,
  order: OrderRow,
  wanted: Wanted,
  refunder: Refunder,
): Promise<RefundQuote> {
  const books = await loadBooks(shop.db.read, order);
  const plan = planRefund(books, wanted, await hasPayPal(shop, shop.db.read));
  const major = (amount: number): number => toMajor(amount, order.currency);
  return {
    method: plan.method,
    parts: partsOfRefund(plan).map((part) => ({ ...part, amount: major(part.amount) })),
    amount: major(plan.amount),
    itemsAmount: major(plan.items_amount),
    shippingAmount: major(plan.shipping_amount),
    taxAmount: major(plan.tax_amount),
    cancelsOrder: plan.cancelsOrder,
    obstacle: limitObstacle(refunder, books, plan.amount),
  };
}

export function refundOrder(
  shop: Shop,
  orderId: string,
  request: RefundRequest,
  caller: Caller,
): Promise<RefundAnswer> {
  return withMoneyBack(shop, caller, async (tx, stamp) =>
    claimRefund(shop, tx, await lockOrder(tx, orderId), request, caller, stamp),
  );
}

/** Refunds a locked order as far as that can be done without calling PayPal. */
export async function claimRefund(
  shop: Shop,
  tx: Transaction,
  locked: OrderRow,
  request: Omit<RefundRequest, 'dryRun'>,
  { account, device }: Caller,
  stamp: Stamp,
): Promise<RefundAnswer> {
  const books = await loadBooks(tx, locked);
  const plan = planRefund(books, request, await hasPayPal(shop, tx));
  const obstacle = limitObstacle(account, books, plan.amount);
  if (obstacle) throw new Refusal('over_refund_limit', obstacle);

  const { order, refundId } = await openRefund(tx, books, plan, { ...request, device }, stamp);
  const money = formatMinor(plan.amount, order.currency);
  const summary = plan.cancelsOrder
    ? `Cancelled order ${order.number} with a refund of ${money}`
    : `Refunded ${money} on order ${order.number}`;
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
  return answerFor(tx, order, refundId);
}

/**
 * Does the work once for a key, then sends PayPal the refund that the work left pending, if any.
 * The key is stored with the claim, so not even a crash lets a repeat refund a second time.
 */
export async function withMoneyBack(
  shop: Shop,
  { account, repeatable, log }: Caller,
  work: (tx: Transaction, stamp: Stamp) => Promise<RefundAnswer>,
): Promise<RefundAnswer> {
  const stamp = { author: account, at: shop.now() };
  const { answer, isRepeat } = await shop.db.write(async (tx) => {
    let fresh: RefundAnswer | undefined;
    const given = await once(tx, repeatable, stamp.at, async () => (fresh = await work(tx, stamp)));
    return { answer: given, isRepeat: given !== fresh };
  });
  const { order, refund } = answer;
  if (isRepeat || refund?.status !== 'pending') return answer;

  await sendRefundNow(shop, log, refund._id);
  const outcome = await shop.db.write(async (tx) => {
    const settled = await answerFor(tx, await lockOrder(tx, order._id), refund._id);
    await replaceAnswer(tx, repeatable, settled.refund?.status === 'failed' ? null : settled);
    return settled;
  });
  if (outcome.refund?.status === 'failed') throw new Refusal('refund_failed', outcome.message);
  return outcome;
}

async function answerFor(db: Reader, row: OrderRow, refundId: string): Promise<RefundAnswer> {
  const { status, amount, problem } = await db
    .selectFrom('refunds')
    .select(['status', 'amount', 'problem'])
    .where('id', '=', refundId)
    .executeTakeFirstOrThrow();
  const money = formatMinor(amount, row.currency);
  const isCancelled = row.fulfilment_status === 'cancelled';
  const messages = {
    pending: `PayPal has yet to confirm the refund of ${money}. It will be recorded when it does.`,
    completed: `Refunded ${money}${isCancelled ? '. The order is cancelled.' : ''}`,
    failed: `Nothing was refunded: ${problem ?? ''}. Try again later, or refund at the counter.`,
  };
  const order = await viewOrder(db, row);
  const refund = order.refunds.find(({ _id }) => _id === refundId) ?? null;
  return { message: messages[status], order, refund };
}
