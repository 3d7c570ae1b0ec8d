import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import { isPretend } from '@server/sales/books/entries';
import { valueOf } from '@server/sales/books/portions';
import { holdsClaim, isCompleted } from '@server/sales/books/refund-rows';
import { cancelledOf, returnedOf, standingOf } from '@server/sales/books/standing';
import { differs } from './order-rule';
import type { Books } from './read-books';
import { nameTender } from './stored-terms';

/** With their voids. */
const paymentsOf = ({ money }: Books): Books['money'] =>
  money.filter(({ kind }) => kind !== 'refund');

export function* balanceFollows(order: Books): Iterable<Phrase> {
  const { balance } = standingOf({ ...order, order });
  yield* differs(order, msg('its balance'), order.balance, balance);
  if (balance < 0 && !order.is_changed)
    yield msg('it holds {amount} more than it sold', { amount: asMoney(-balance, order.currency) });
}

export function* paymentsAddUp(order: Books): Iterable<Phrase> {
  const payments = paymentsOf(order);
  for (const { voided_move_id, method, amount } of payments.filter(({ kind }) => kind === 'void')) {
    const voided = payments.filter(
      (part) => part.move_id === voided_move_id && part.method === method,
    );
    if (voided.some((part) => part.amount === -amount)) continue;
    yield msg('{amount} by {tender} is voided, but was not paid', {
      amount: asMoney(-amount, order.currency),
      tender: nameTender(method),
    });
  }

  const captured = order.attempts.filter(({ status }) => status === 'paid');
  for (const { capture_id } of captured) {
    if (payments.some(({ reference }) => reference === capture_id)) continue;
    yield msg("PayPal's capture {id} has no payment", { id: capture_id ?? '' });
  }
}

/** A sandbox order may hold both kinds: staff can have taken real money for it first. */
export function* onlyRealMoneyCounts(order: Books): Iterable<Phrase> {
  const pretend = order.money.filter(({ is_pretend }) => is_pretend);
  if (!isPretend(order) && pretend.length > 0)
    yield msg('the reports leave out money that it moved');
  if (order.is_sample && pretend.length < order.money.length) {
    yield msg('it is a sample, but the reports count its money');
  }
}

export function* refundsAddUp(order: Books): Iterable<Phrase> {
  const paidBack = order.money.filter(({ kind }) => kind === 'refund');
  for (const refund of order.refunds) {
    const { id, amount, status, lines } = refund;
    const sum = asMoney(amount, order.currency);
    if (lines.length > 0)
      yield* differs(
        order,
        msg('the lines of the refund of {sum}', { sum }),
        valueOf(lines) + refund.overpaid,
        amount,
      );
    const own = paidBack.filter(({ move_id }) => move_id === id);
    const due = isCompleted(refund) ? amount : 0;
    yield* differs(
      order,
      msg('the money paid back for the refund of {sum}', { sum }),
      0 - sumOf(own, 'amount'),
      due,
    );
    if (status === 'pending' && !order.awaited.some(({ refund_id }) => refund_id === id)) {
      yield msg('the refund of {sum} is pending, and nothing will settle it', { sum });
    }
  }
  if (paidBack.some(({ move_id }) => !order.refunds.some(({ id }) => id === move_id))) {
    yield msg('money was paid back without a refund');
  }
}

export function* refundsStayWithinPayment(order: Books): Iterable<Phrase> {
  const claims = order.refunds.filter(holdsClaim);
  const failed = order.refunds.filter((one) => !holdsClaim(one)).flatMap(({ lines }) => lines);
  function* exceeds(what: Phrase, refunded: number, paid: number): Iterable<Phrase> {
    if (refunded <= Math.max(paid, 0)) return;
    yield msg('{refunded} is refunded {what}, but {paid} was paid', {
      refunded: asMoney(refunded, order.currency),
      what,
      paid: asMoney(paid, order.currency),
    });
  }
  yield* exceeds(
    msg('in all|refunded'),
    sumOf(claims, 'amount'),
    sumOf(paymentsOf(order), 'amount'),
  );

  for (const { id, name, quantity, net, tax } of order.lines) {
    const refunded = claims.flatMap(({ lines }) => lines).filter(({ line_id }) => line_id === id);
    const units = sumOf(refunded, 'quantity');
    const [netBack, taxBack] = [sumOf(refunded, 'net'), sumOf(refunded, 'tax')];
    if (units > quantity)
      yield msg('{units} of {name} are refunded, but it sold {quantity}', {
        units,
        name,
        quantity,
      });
    const cancelled = [...cancelledOf(order.sales), ...returnedOf(order.sales)].filter(
      ({ line_id }) => line_id === id,
    );
    // Units that were refunded while goodwill was pending left its share on the line.
    const hasFailedGoodwill = failed.some((line) => line.line_id === id && line.quantity === 0);
    if (units > 0 && units === quantity - sumOf(cancelled, 'quantity') && !hasFailedGoodwill) {
      yield* differs(
        order,
        msg('the full refund of {name}', { name }),
        netBack + taxBack,
        net + tax - valueOf(cancelled),
      );
    }
    yield* exceeds(msg('for {name}|refunded', { name }), netBack, net);
    yield* exceeds(msg('for the tax on {name}|refunded', { name }), taxBack, tax);
  }
}
