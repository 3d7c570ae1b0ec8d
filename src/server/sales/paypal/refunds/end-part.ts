import { sumOf, sumOver } from '@shared/lists/sums';
import { asMoney, msg, toStoredWords, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { partsOfRefund, type RefundPart } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { tellStaff } from '@server/sales/paypal/tell-staff';
import { lookSoon } from '@server/sales/paypal/watches';
import { queueCall } from '@server/sales/refunds/open-refund';
import { completeRefund, failRefund } from '@server/sales/refunds/settle-refund';
import type { PayPalRefundRow } from '@server/sales/refunds/tables';

// A refund that draws on several payments is sent one part at a time, and booked when the last ends.

function splitAt(
  refund: RefundRow,
  captureId: string,
): Record<'done' | 'open' | 'byHand', RefundPart[]> {
  const parts = partsOfRefund(refund);
  const byPayPal = parts.filter(({ method }) => method === 'paypal');
  const at = Math.max(
    byPayPal.findIndex((part) => part.captureId === captureId),
    0,
  );
  return {
    done: byPayPal.slice(0, at),
    open: byPayPal.slice(at),
    byHand: parts.slice(byPayPal.length),
  };
}

async function store(
  tx: Transaction,
  refund: RefundRow,
  changes: Partial<RefundRow>,
): Promise<RefundRow> {
  await tx.updateTable('refunds').set(changes).where('id', '=', refund.id).execute();
  return { ...refund, ...changes };
}

const feesOf = (parts: RefundPart[]): number => sumOver(parts, ({ fee = 0 }) => fee);

async function dropCall(tx: Transaction, { id }: RefundRow): Promise<void> {
  await tx.deleteFrom('paypal_refunds').where('refund_id', '=', id).execute();
}

/** Notes that PayPal has paid out from a capture of a locked order. Gives the next call, if any. */
export async function completePart(
  tx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  captureId: string,
  stamp: Stamp,
): Promise<PayPalRefundRow | undefined> {
  const { done, open, byHand } = splitAt(refund, captureId);
  const [part, ...later] = open;
  const { reference, fee } = refund;
  if (part && done.length + later.length > 0) {
    done.push({ ...part, reference: reference ?? undefined, fee });
    const parts = JSON.stringify([...done, ...later, ...byHand]);
    const next = later[0]?.captureId;
    if (next) {
      await store(tx, refund, { parts, reference: null, fee: 0 });
      await dropCall(tx, refund);
      await tx.announce('orders');
      return queueCall(tx, refund.id, next, stamp.at);
    }
    await completeRefund(tx, order, await store(tx, refund, { parts, fee: feesOf(done) }), stamp);
  } else await completeRefund(tx, order, refund, stamp);
  await dropCall(tx, refund);
  return undefined;
}

/**
 * Notes that PayPal will not pay out from a capture of a locked order. If an earlier part has gone
 * out, the refund stands with that, and the order shows the rest as owed to the customer.
 */
export async function failPart(
  tx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  { captureId, problem }: { captureId: string; problem: Phrase },
  stamp: Stamp,
): Promise<void> {
  const { done, open, byHand } = splitAt(refund, captureId);
  if (done.length === 0) await failRefund(tx, order, refund, problem, stamp);
  else {
    const lack = sumOf(open, 'amount');
    const news = msg(
      'PayPal refunded {paid}, but not the other {lack}: {problem}. That is still to be paid back.',
      {
        paid: asMoney(sumOf(done, 'amount'), order.currency),
        lack: asMoney(lack, order.currency),
        problem,
      },
    );
    const shortened = await store(tx, refund, {
      amount: refund.amount - lack,
      overpaid: refund.overpaid - lack,
      parts: JSON.stringify([...done, ...byHand]),
      reference: done.at(-1)?.reference ?? null,
      fee: feesOf(done),
      problem: toStoredWords(news),
    });
    await completeRefund(tx, order, shortened, stamp);
    await tellStaff(tx, await lockOrder(tx, order.id), news, stamp.at);
  }
  await dropCall(tx, refund);
  // PayPal may have refused because the money was refunded there.
  await lookSoon(tx, order.id);
}
