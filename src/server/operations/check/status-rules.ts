import { IN_SHOP_STATUSES, type PaymentStatus } from '@shared/api/sales/order-terms';
import { msg, type Phrase } from '@shared/words/phrase';
import { unitsOfGoods } from '@server/sales/books/portions';
import { soldAndKept, standingOf } from '@server/sales/books/standing';
import { keepsOrderPending } from '@server/sales/paypal/payments/attempts';
import type { Books } from './read-books';
import { nameStatus } from './stored-terms';

function paymentStatusOf(order: Books): PaymentStatus {
  const { payment_status } = standingOf({ ...order, order });
  return order.balance > 0 && order.attempts.some(keepsOrderPending) ? 'pending' : payment_status;
}

function wasFullyPaid({ payment_status, refunds, is_changed, paid_at }: Books): boolean {
  // It may have been paid, and then come to owe more or less.
  if (payment_status === 'refunded' && is_changed) return paid_at !== null;
  // The refund of a deposit has no lines.
  if (payment_status === 'refunded') return refunds.some(({ lines }) => lines.length > 0);
  return payment_status === 'paid' || payment_status === 'partly_refunded';
}

export function* paymentStatusFollows(order: Books): Iterable<Phrase> {
  const due = paymentStatusOf(order);
  if (order.payment_status !== due) {
    yield msg('it is marked {status}, but by its money it is {due}', {
      status: nameStatus(order.payment_status),
      due: nameStatus(due),
    });
  } else if ((order.paid_at !== null) !== wasFullyPaid(order)) {
    yield order.paid_at === null
      ? msg('it is {status}, but has no time of payment', { status: nameStatus(due) })
      : msg('it is {status}, but has a time of payment', { status: nameStatus(due) });
  }
}

export function* fulfilmentFollows(order: Books): Iterable<Phrase> {
  const status = order.fulfilment_status;
  if (order.lines.length === 0) return;

  const isInShop = IN_SHOP_STATUSES.includes(status);
  const isAllRefunded = unitsOfGoods(order.lines, order.sales) === 0;
  if (isInShop && isAllRefunded)
    yield msg('all its goods are refunded, but it is still {status}', {
      status: nameStatus(status),
    });
  if (status === 'cancelled' && !isAllRefunded) {
    yield msg('it is cancelled, but its books still sell its goods');
  }

  const mustBeHeld = isInShop && unitsOfGoods(order.lines, soldAndKept(order)) === 0;
  if (order.is_cancelling && !mustBeHeld)
    yield msg('it is held back for a refund that does not exist');
  if (!order.is_cancelling && mustBeHeld && !isAllRefunded) {
    yield msg('all its goods are being refunded, but it is not held back');
  }
}

/**
 * Each status must have been left as often as it was reached, except the present two. Counting
 * needs no order of events, which servers whose clocks differ could not promise.
 */
export function* historyLeadsHere(order: Books): Iterable<Phrase> {
  const stays = new Map<string, number>([['unpaid', 1]]);
  const count = (status: string | null, change: number): void => {
    if (status) stays.set(status, (stays.get(status) ?? 0) + change);
  };
  for (const { from_status, to_status } of order.events) {
    count(from_status, -1);
    count(to_status, 1);
  }
  count(order.payment_status, -1);
  count(order.fulfilment_status, -1);
  if ([...stays.values()].every((left) => left === 0)) return;
  yield msg('its history does not lead to {payment} and {fulfilment}', {
    payment: nameStatus(order.payment_status),
    fulfilment: nameStatus(order.fulfilment_status),
  });
}
