import { toPayPalValue } from '@shared/money/paypal-currencies';
import { DAY_MS } from '@shared/time/durations';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { amountFrom, partsOfRefund } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { pauseAfter } from '@server/sales/payments/check-pauses';
import type { PayPalRefundRow } from '@server/sales/refunds/tables';
import { feeBackOf, type PayPalRefund } from '../api/answers';
import { paypalClientOf, type Log, type PayPalClient } from '../api/client';
import type { PayPalContext } from '../api/connection';
import { PayPalFailure } from '../api/failure';
import { IN_FLIGHT_MS, SENDING_MS } from '../payments/attempts';
import { noteDispute } from './disputes';
import { completePart, failPart } from './end-part';
import { problemOf, showsDispute } from './problems';

/** PayPal remembers a request id for 45 days. Sent after that, the refund could be paid twice. */
const REMEMBERED_MS = 44 * DAY_MS;
/** Longer than any call takes, so that a refund has one call at a time. */
const TURN_MS = SENDING_MS + 30_000;
const REFUNDS_A_RUN = 100;

/** The right to make one call about a pending refund. */
interface Turn {
  /** As it was before the turn. */
  call: PayPalRefundRow;
  refund: RefundRow;
  currency: string;
  isTest: boolean;
  at: number;
}

/** For someone who waits: if PayPal cannot be reached, the refund fails instead of queueing. */
export async function sendRefundNow(
  shop: PayPalContext,
  log: Log,
  refundId: string,
): Promise<void> {
  const call = await shop.db.read
    .selectFrom('paypal_refunds')
    .selectAll()
    .where('refund_id', '=', refundId)
    .where('called_at', 'is', null)
    .executeTakeFirst();
  if (call) await advance(shop, log, call, { isAwaited: true });
}

/** Sends the refunds that are queued or whose answer was lost, and follows those PayPal holds. */
export async function settleRefunds(shop: PayPalContext, log: Log): Promise<void> {
  const due = await shop.db.read
    .selectFrom('paypal_refunds')
    .selectAll()
    .where('check_at', '<=', shop.now())
    .orderBy('check_at')
    .limit(REFUNDS_A_RUN)
    .execute();
  for (const call of due) {
    if (!shop.paypal.isHungUp) await advance(shop, log, call, { isAwaited: false });
  }
}

async function advance(
  shop: PayPalContext,
  log: Log,
  call: PayPalRefundRow,
  { isAwaited }: { isAwaited: boolean },
): Promise<void> {
  const turn = await takeTurn(shop, call);
  if (!turn) return;
  const { order_id: orderId, author_id, author_name, created_at } = turn.refund;
  const paypal = await paypalClientOf(shop, log);
  // The live PayPal knows nothing of a test order, and there is no real money to send back.
  const isPretend = turn.isTest && !paypal?.isSandbox;
  const verdict = isPretend ? PRETEND : judge(turn, await ask(paypal, log, turn), isAwaited);

  const next = await shop.db.write(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const stamp = { author: { id: author_id, name: author_name }, at: shop.now() };
    // A turn that ran out, as when the machine slept, leaves the word to the one after it.
    const isStillMine = await tx
      .updateTable('paypal_refunds')
      .set({
        check_at: stamp.at + pauseAfter(stamp.at - created_at),
        called_at: verdict.mayHaveActed ? turn.at : call.called_at,
      })
      .where('refund_id', '=', call.refund_id)
      .where('request_id', '=', call.request_id)
      .where('check_at', '=', turn.at + TURN_MS)
      .returning('refund_id')
      .executeTakeFirst();
    return isStillMine && record(tx, order, turn, verdict, stamp);
  });
  // With a part paid out, the rest had better wait for PayPal than fail.
  if (next) await advance(shop, log, next, { isAwaited: false });
}

/** Of several servers or requests, one wins. The call counts as made from here on, crash or not. */
function takeTurn(shop: Context, call: PayPalRefundRow): Promise<Turn | undefined> {
  return shop.db.write(async (tx) => {
    const at = shop.now();
    const won = await tx
      .updateTable('paypal_refunds')
      .set({ called_at: at, check_at: at + TURN_MS })
      .where('refund_id', '=', call.refund_id)
      .where('request_id', '=', call.request_id)
      .where('check_at', '=', call.check_at)
      .returning('refund_id')
      .executeTakeFirst();
    if (!won) return undefined;

    const { currency, is_test, ...refund } = await tx
      .selectFrom('refunds')
      .innerJoin('orders', 'orders.id', 'order_id')
      .selectAll('refunds')
      .select(['currency', 'is_test'])
      .where('refunds.id', '=', call.refund_id)
      .executeTakeFirstOrThrow();
    return { call, refund, currency, isTest: is_test === 1, at };
  });
}

type Answer = PayPalRefund | PayPalFailure | null;

/** Gives null if no call can safely be made. */
async function ask(paypal: PayPalClient | null, log: Log, turn: Turn): Promise<Answer> {
  const { call, refund, currency, at } = turn;
  if (paypal && refund.reference) return paypal.getRefund(refund.reference);

  const value = toPayPalValue(amountFrom(call.capture_id, partsOfRefund(refund)), currency);
  const mayBeForgotten = call.called_at !== null && at > refund.created_at + REMEMBERED_MS;
  if (!paypal || value === null || mayBeForgotten) {
    log.warn({ orderId: refund.order_id }, 'A refund cannot be settled, except by hand.');
    return null;
  }
  const request = { amount: { currency_code: currency, value }, custom_id: refund.id };
  return paypal.refundCapture(call.capture_id, request, call.request_id, at + SENDING_MS);
}

interface Verdict {
  mayHaveActed: boolean;
  /** PayPal's own record of the refund. */
  made?: Pick<RefundRow, 'reference' | 'fee'>;
  isCompleted?: boolean;
  /** Set if the money is sure never to move. */
  problem?: Phrase;
  isDisputed?: boolean;
}

const PRETEND: Verdict = { mayHaveActed: false, isCompleted: true };

function judge({ call, refund, currency, at }: Turn, answer: Answer, isAwaited: boolean): Verdict {
  if (!answer) return { mayHaveActed: false };
  if (!(answer instanceof PayPalFailure)) {
    const hasFailed = ['FAILED', 'CANCELLED'].includes(answer.status);
    return {
      mayHaveActed: true,
      made: { reference: answer.id, fee: feeBackOf(answer, currency) },
      isCompleted: answer.status === 'COMPLETED',
      problem: hasFailed ? msg('PayPal could not pay it out') : undefined,
    };
  }

  const { mayHaveActed, status } = answer.facts;
  if (mayHaveActed || refund.reference) return { mayHaveActed };
  // Had a lost call made the refund, PayPal would have answered its request id with that refund. So
  // a "no" on the merits is final once no such call can be in flight. Any other "no" proves nothing.
  const isFinal =
    call.called_at === null
      ? isAwaited || !answer.isPassing
      : status === 422 && at > call.called_at + IN_FLIGHT_MS;
  if (!isFinal) return { mayHaveActed };
  return { mayHaveActed, problem: problemOf(answer), isDisputed: showsDispute(answer) };
}

/** Gives the call for the refund's next part, if it is now that one's turn. */
async function record(
  tx: Transaction,
  order: OrderRow,
  { refund, call: { capture_id: captureId } }: Turn,
  { made, isCompleted, problem, isDisputed }: Verdict,
  stamp: Stamp,
): Promise<PayPalRefundRow | undefined> {
  if (made) await tx.updateTable('refunds').set(made).where('id', '=', refund.id).execute();
  if (isCompleted) return completePart(tx, order, { ...refund, ...made }, captureId, stamp);
  if (problem) await failPart(tx, order, refund, { captureId, problem }, stamp);
  if (isDisputed) {
    await noteDispute(tx, await lockOrder(tx, order.id), captureId, 'BUYER_COMPLAINT', stamp.at);
  }
  return undefined;
}
