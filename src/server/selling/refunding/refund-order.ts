import type { z } from 'zod';
import type { refundAnswerSchema } from '@shared/api/sales/orders';
import type { refundQuoteSchema, RefundRequest } from '@shared/api/sales/refunds';
import { sumOver } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { asMoney, fromStoredWords, msg } from '@shared/words/phrase';
import type { EnvContext } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile, markOf, readSeen, toSeen } from '@server/platform/requests/as-seen';
import type { Stamp } from '@server/platform/requests/author';
import { replaceAnswer } from '@server/platform/requests/idempotency';
import type { OrderBooks } from '@server/sales/books/order-books';
import { valueOf } from '@server/sales/books/portions';
import { amountBy, creditOf, holdsClaim } from '@server/sales/books/refund-rows';
import { describeHeld, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { sendRefundNow } from '@server/sales/paypal/refunds/send-refund';
import { openRefund } from '@server/sales/refunds/open-refund';
import {
  loadRefundable,
  planRefund,
  type RefundPlan,
  type Wanted,
} from '@server/sales/refunds/plan-refund';
import { givenUpBy, limitObstacle, type Refunder } from '@server/sales/refunds/refund-limit';
import { describeRefund } from '@server/sales/refunds/settle-refund';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { toAmounts } from '@server/sales/views/refund-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { logActivity } from '@server/store/activity/activity-log';
import { paypalAccountOf } from '@server/store/settings/paypal-account';
import { readSettings } from '@server/store/settings/stored-settings';
import type { Caller } from './caller';

export async function hasPayPal({ env }: EnvContext, db: Reader): Promise<boolean> {
  return paypalAccountOf(await readSettings(db), env) !== null;
}

/** With the refunds before it, since the second of two people means the same unit as the first. */
const markOfRefund = ({ order, refunds }: OrderBooks, plan: RefundPlan): string =>
  markOf(
    order.id,
    plan,
    refunds.filter(holdsClaim).map(({ id }) => id),
  );

/** What the units would have cost without the order's discount, less what goes back for them. */
function discountIn({ order, lines }: OrderBooks, plan: RefundPlan): number {
  return sumOver(plan.lines, ({ line_id, quantity, net, tax }) => {
    const line = lines.find(({ id }) => id === line_id);
    const paid = order.prices_include_tax ? net + tax : net;
    return line?.discount && quantity > 0 ? line.unit_price * quantity - paid : 0;
  });
}

export async function quoteRefund(
  shop: EnvContext,
  order: OrderRow,
  wanted: Wanted,
  refunder: Refunder,
): Promise<z.input<typeof refundQuoteSchema>> {
  const books = await loadRefundable(shop.db.read, order);
  const plan = planRefund(books, wanted, await hasPayPal(shop, shop.db.read));
  return {
    ...toAmounts(plan, books.lines, order.currency),
    discountAmount: toMajor(discountIn(books, plan), order.currency),
    cancelsOrder: plan.cancelsOrder,
    waivedAmount: toMajor(valueOf(plan.waived ?? []), order.currency),
    obstacle: limitObstacle(refunder, books, givenUpBy(plan)),
    seen: toSeen([markOfRefund(books, plan)]),
  };
}

export function refundOrder(
  shop: PayPalContext,
  orderId: string,
  request: RefundRequest,
  caller: Caller,
): Promise<z.input<typeof refundAnswerSchema>> {
  return withMoneyBack(shop, caller, async (tx, stamp) => {
    const order = await lockOrder(tx, orderId);
    await ensureOrderAsLoaded(tx, order, request);
    return claimRefund(shop, tx, order, request, caller, stamp);
  });
}

/** Refunds a locked order as far as that can be done without calling PayPal. */
export async function claimRefund(
  shop: EnvContext,
  tx: Transaction,
  locked: OrderRow,
  request: Omit<RefundRequest, 'dryRun'>,
  { account, device }: Caller,
  stamp: Stamp,
): Promise<z.input<typeof refundAnswerSchema>> {
  const books = await loadRefundable(tx, locked);
  const plan = planRefund(books, request, await hasPayPal(shop, tx));
  if (!readSeen(request.seen)(markOfRefund(books, plan))) {
    throw changedMeanwhile(msg('order {number}', { number: locked.number }));
  }
  if (request.unshipped && plan.lines.length === 0) {
    const problem = msg('Nothing was paid for the rest of order {number}. Cancel it instead', {
      number: locked.number,
    });
    throw new Refusal('move_not_allowed', problem);
  }
  const obstacle = limitObstacle(account, books, givenUpBy(plan));
  if (obstacle) throw new Refusal('over_refund_limit', obstacle);
  if (locked.is_disputed && !plan.captureId) {
    const message = msg('{hold}. Settle that first, or the customer may get the money twice.', {
      hold: describeHeld(locked),
    });
    throw new Refusal('move_not_allowed', message);
  }

  const { order, refundId } = await openRefund(tx, books, plan, { ...request, device }, stamp);
  const summary = plan.captureId
    ? msg('Asked PayPal to refund {amount} on order {number}', {
        amount: asMoney(amountBy('paypal', plan.parts), order.currency),
        number: order.number,
      })
    : describeRefund(locked, order, plan);
  const entry = { area: 'orders', summary, orderId: order.id } as const;
  await logActivity(tx, entry, { ...stamp, stepId: refundId });
  return answerFor(tx, order, refundId);
}

/**
 * Does the work once for a key, then sends PayPal the refund that the work left pending, if any.
 * The key is stored with the claim, so not even a crash lets a repeat refund a second time.
 * Work that `outlivesRefund` is answered, and keeps its key, even if PayPal refuses.
 */
export async function withMoneyBack(
  shop: PayPalContext,
  { account, repeatable, log }: Caller,
  work: (tx: Transaction, stamp: Stamp) => Promise<z.input<typeof refundAnswerSchema>>,
  { outlivesRefund = false } = {},
): Promise<z.input<typeof refundAnswerSchema>> {
  const stamp = { author: account, at: shop.now() };
  const { answer, isRepeat } = await shop.db.write(async (tx) => {
    let fresh: z.input<typeof refundAnswerSchema> | undefined;
    const given = await onceForOrder(
      tx,
      repeatable,
      stamp.at,
      async () => (fresh = await work(tx, stamp)),
    );
    return { answer: given, isRepeat: given !== fresh };
  });
  const { order, refund } = answer;
  if (isRepeat || refund?.status !== 'pending') return answer;

  await sendRefundNow(shop, log, refund._id);
  const isRefused = (settled: typeof answer): boolean =>
    settled.refund?.status === 'failed' && !outlivesRefund;
  const outcome = await shop.db.write(async (tx) => {
    const settled = await answerFor(tx, await lockOrder(tx, order._id), refund._id);
    await replaceAnswer(tx, repeatable, isRefused(settled) ? null : settled);
    return settled;
  });
  if (isRefused(outcome)) throw new Refusal('refund_failed', outcome.message);
  return outcome;
}

async function answerFor(
  db: Reader,
  row: OrderRow,
  refundId: string,
): Promise<z.input<typeof refundAnswerSchema>> {
  const { status, amount, overpaid, problem } = await db
    .selectFrom('refunds')
    .select(['status', 'amount', 'overpaid', 'problem'])
    .where('id', '=', refundId)
    .executeTakeFirstOrThrow();
  const money = asMoney(amount, row.currency);
  const isCancelled = row.fulfilment_status === 'cancelled';
  const credit = creditOf({ overpaid });
  const withoutMoney =
    credit > 0
      ? msg('Took {credit} off the balance', { credit: asMoney(credit, row.currency) })
      : msg('The items are back in stock');
  const done = amount > 0 ? msg('Refunded {amount}', { amount: money }) : withoutMoney;
  const completed = isCancelled ? msg('{done}. The order is cancelled.', { done }) : done;
  const messages = {
    pending: msg(
      'PayPal has yet to confirm the refund of {amount}. It will be recorded when it does.',
      { amount: money },
    ),
    // One of several payments at PayPal can fail alone.
    completed: problem ? fromStoredWords(problem) : completed,
    failed: msg('Nothing was refunded: {problem}. Try again later, or refund at the counter.', {
      problem: fromStoredWords(problem ?? ''),
    }),
  };
  const order = await viewOrder(db, row);
  const refund = order.refunds.find(({ _id }) => _id === refundId) ?? null;
  return { message: messages[status], order, refund };
}
