import type { z } from 'zod';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import type { stepRefundsSchema } from '@shared/api/selling/desk';
import { groupBy } from '@shared/lists/group-by';
import { fromStoredWords, msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { inSentences, nameOrders } from '@server/store/activity/wording';

export const waitingForPayPal = (orders: Phrase): Phrase =>
  msg('Waiting for PayPal to refund {orders}', { orders });

/** What has become of the orders that a cancelling step left waiting for PayPal. */
export async function followRefunds(
  db: Reader,
  stepId: string,
): Promise<z.input<typeof stepRefundsSchema>> {
  const orders = await db
    .selectFrom('order_events')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['orders.id', 'number', 'fulfilment_status', 'is_cancelling'])
    .select((eb) =>
      eb
        .selectFrom('refunds')
        .select('problem')
        .whereRef('refunds.order_id', '=', 'orders.id')
        .where('status', '=', 'failed')
        .orderBy('refunds.id', 'desc')
        .limit(1)
        .as('problem'),
    )
    .select((eb) =>
      eb
        .selectFrom('refunds')
        .select('status')
        .whereRef('refunds.order_id', '=', 'orders.id')
        .orderBy('refunds.id', 'desc')
        .limit(1)
        .as('refund_status'),
    )
    .where('step_id', '=', stepId)
    .where('move', '=', 'start_refund')
    .orderBy('number')
    .execute();
  const byOutcome = groupBy(
    orders,
    ({ fulfilment_status: status, is_cancelling, refund_status }) => {
      if (status === 'cancelled') return 'completed';
      if (IN_SHOP_STATUSES.includes(status)) return is_cancelling ? 'pending' : 'failed';
      // Only its rest was cancelled.
      return refund_status;
    },
  );
  const done = byOutcome.get('completed') ?? [];
  const waiting = byOutcome.get('pending') ?? [];
  const failed = byOutcome.get('failed') ?? [];

  const sentences = [
    failed.length > 0 && msg('PayPal did not refund {orders}', { orders: nameOrders(failed) }),
    done.length > 0 && msg('Refunded and cancelled {orders}', { orders: nameOrders(done) }),
    waiting.length > 0 && waitingForPayPal(nameOrders(waiting)),
  ];
  return {
    message: inSentences(sentences) ?? msg('Nothing waits for PayPal'),
    done: done.map(({ id }) => id),
    waiting: waiting.map(({ id }) => id),
    skipped: failed.map(({ id, number, problem }) => ({
      id,
      message:
        problem === null
          ? msg('Order {number} is not cancelled: its refund did not go through', { number })
          : msg('Order {number} is not cancelled: {problem}', {
              number,
              problem: fromStoredWords(problem),
            }),
    })),
  };
}
