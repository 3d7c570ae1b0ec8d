import type { z } from 'zod';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import type { refundAnswerSchema } from '@shared/api/sales/orders';
import type { CancelRequest } from '@shared/api/sales/refunds';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile } from '@server/platform/requests/as-seen';
import { ensureMoveAllowed, isPartlySent, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { cancelUnpaid, cancelUnpaidRest } from '@server/sales/refunds/cancel-unpaid';
import { loadRefundable, planRefund } from '@server/sales/refunds/plan-refund';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import type { Caller } from '@server/selling/refunding/caller';
import { claimRefund, withMoneyBack } from '@server/selling/refunding/refund-order';
import { logActivity } from '@server/store/activity/activity-log';
import { nameOrders } from '@server/store/activity/wording';

/** An order that a discount made free counts as paid, with nothing to give back. */
export const needsRefund = (order: OrderRow): boolean =>
  order.payment_status === 'partly_paid' ||
  order.balance < 0 ||
  (PAID_STATUSES.includes(order.payment_status) && order.total_price > 0);

export const cancelledAll = (orders: Phrase): Phrase => msg('Cancelled {orders}', { orders });

export const cancelledRest = (orders: Phrase): Phrase =>
  msg('Cancelled the rest of {orders}', { orders });

async function takesMoneyBack(db: Reader, order: OrderRow): Promise<boolean> {
  if (!isPartlySent(order)) return needsRefund(order);
  const wanted = { unshipped: true, method: 'cash' } as const;
  return planRefund(await loadRefundable(db, order), wanted, false).lines.length > 0;
}

/** Cancels an order that the caller may see, or what has yet to leave of it. Cancelling twice changes nothing more. */
export function cancelOrder(
  shop: PayPalContext,
  orderId: string,
  request: CancelRequest,
  caller: Caller,
): Promise<z.input<typeof refundAnswerSchema>> {
  const isCustomer = caller.account.role === 'customer';
  return withMoneyBack(shop, caller, async (tx, stamp) => {
    let order = await lockOrder(tx, orderId);
    const { number } = order;
    const unshipped = isPartlySent(order);
    let batchId: string | undefined;
    // Before the rest, or two cashiers would both be told to hand the money back.
    if (!isCustomer) await ensureOrderAsLoaded(tx, order, request);

    if (order.fulfilment_status !== 'cancelled') {
      ensureMoveAllowed(order, 'cancel');
      if (unshipped && isCustomer) {
        const message = msg(
          'Order {number} is partly shipped. Please ask the shop to cancel the rest.',
          { number },
        );
        throw new Refusal('move_not_allowed', message);
      }
      if (await takesMoneyBack(tx, order)) {
        if (isCustomer) {
          const message =
            order.balance > 0
              ? msg('Order {number} is partly paid. Please ask the shop to cancel it.', { number })
              : msg('Order {number} is already paid. Please ask the shop to cancel it.', {
                  number,
                });
          throw new Refusal('move_not_allowed', message);
        }
        return claimRefund(
          shop,
          tx,
          order,
          { ...request, unshipped, restock: true },
          caller,
          stamp,
        );
      }

      // Only a refund has a preview, so the payment has been voided since.
      if (request.seen !== undefined) throw changedMeanwhile(msg('order {number}', { number }));

      const step = { ...stamp, stepId: newId() };
      [order = order] = unshipped
        ? [await cancelUnpaidRest(tx, await loadRefundable(tx, order), step, request.reason)]
        : await cancelUnpaid(tx, [order], 'cancel', step, request.reason);
      if (!isCustomer) {
        const summary = (unshipped ? cancelledRest : cancelledAll)(nameOrders([order]));
        // A deposit that has come to pay for the order is in the day's sales.
        const isUndoable = !unshipped || order.paid_at === null;
        await logActivity(tx, { area: 'orders', summary, orderId, isUndoable }, step);
        if (isUndoable) batchId = step.stepId;
      }
    }
    const message = unshipped
      ? msg('The rest of the order is cancelled')
      : msg('Order is cancelled');
    return { message, order: await viewOrder(tx, order), refund: null, batchId };
  });
}
