import type { z } from 'zod';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import type { PayPalCase, Settlement } from '@shared/api/sales/payments';
import { toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import { changedMeanwhile, ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { lockOrder } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import { viewOrder } from '@server/sales/views/order-view';
import { logActivity } from '@server/store/activity/activity-log';
import { withNote } from '@server/store/activity/wording';
import { paypalClientOf, type Log } from '../api/client';
import type { PayPalContext } from '../api/connection';
import { settleDispute } from '../refunds/disputes';
import { settleRefund } from '../refunds/settle-by-hand';
import { findCases } from './find-cases';
import { settlePayment } from './settle-payment';

type Outcomes = Record<PayPalCase['kind'], Record<Settlement['moneyIsWith'], Phrase>>;

const outcomesOf = (amount: Value): Outcomes => ({
  payment: {
    shop: msg('The payment of {amount} arrived', { amount }),
    customer: msg('The payment of {amount} did not arrive', { amount }),
  },
  refund: {
    shop: msg('The refund of {amount} was not paid out', { amount }),
    customer: msg('The refund of {amount} was paid out', { amount }),
  },
  dispute: {
    shop: msg('The disputed payment of {amount} stays with the shop', { amount }),
    customer: msg('The disputed payment of {amount} went back to the customer', { amount }),
  },
});

/** Takes an admin's word for how a case ended at PayPal. It moves no money there. */
export async function settleCase(
  shop: PayPalContext,
  log: Log,
  { id, caseId }: { id: string; caseId: string },
  settlement: Settlement,
  author: Author,
): Promise<z.input<typeof orderAnswerSchema>> {
  const { moneyIsWith, transactionId, note } = settlement;
  const paypal = await paypalClientOf(shop, log);
  const lookedUp = transactionId ? await paypal?.getCapture(transactionId) : undefined;

  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, id);
    const what = msg('the PayPal payment of order {number}', { number: order.number });
    const open = (await findCases(shop, tx, id)).find(({ _id }) => _id === caseId);
    if (!open) throw changedMeanwhile(what);
    ensureAsLoaded(what, open, settlement);

    const stamp = { author, at: shop.now() };
    const amount = asMoney(toMinor(open.amount, order.currency), order.currency);
    const outcome = outcomesOf(amount)[open.kind][moneyIsWith];
    const detail = withNote(outcome, note);
    await recordEvent(tx, [order], { name: 'settle_by_hand', detail }, stamp);
    const summary = msg('Settled order {number} by hand. {detail}', {
      number: order.number,
      detail,
    });
    await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);

    if (open.kind === 'payment') {
      await settlePayment({ tx, order, stamp }, open, settlement, lookedUp);
    } else if (open.kind === 'refund') await settleRefund(tx, order, caseId, settlement, stamp);
    else await settleDispute(tx, order, caseId, settlement, stamp);
    return { message: outcome, order: await viewOrder(tx, await lockOrder(tx, id)) };
  });
}
